function fewestSteps(board, word) {
  // {code.note.letters}
  // {code.note.jump}
  // {code.note.mark}
  //   console.error("visit", r + 1, c + 1);
  return "IMPOSSIBLE";
}

const [size, ...rest] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const board = rest.slice(0, Number(size));
for (const word of rest.slice(Number(size) + 1)) console.log(fewestSteps(board, word));
