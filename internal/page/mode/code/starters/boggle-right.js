const jump = (a, b) => Math.max(Math.abs(a.r - b.r), Math.abs(a.c - b.c));

function fewestSteps(board, word) {
  const all = board.flatMap((row, r) => [...row].map((letter, c) => ({ r, c, letter })));
  const tiles = [...word].map((letter) => all.filter((tile) => tile.letter === letter));
  if (tiles.some((some, i) => some.length < word.split(word[i]).length - 1)) return "IMPOSSIBLE";

  // rest: {code.note.bound}
  const rest = tiles.map((some) => some.map(() => 0));
  for (let i = word.length - 2; i >= 0; i--) {
    rest[i] = tiles[i].map((a) =>
      Math.min(...tiles[i + 1].map((b, n) => (a === b ? Infinity : jump(a, b) + rest[i + 1][n]))));
  }

  // {code.note.backtrack}
  let best = Infinity;
  function extend(path, steps) {
    const i = path.length;
    if (i === word.length) {
      console.error("path", ...path.flatMap(({ r, c }) => [r + 1, c + 1]));
      best = steps;
      return;
    }
    const options = tiles[i]
      .map((tile, n) => ({ tile, bound: rest[i][n], sum: steps + (i ? jump(path[i - 1], tile) : 0) }))
      .filter(({ tile }) => !path.includes(tile))
      .sort((a, b) => a.sum + a.bound - b.sum - b.bound);
    for (const { tile, bound, sum } of options) {
      if (sum + bound >= best) break;
      console.error("visit", tile.r + 1, tile.c + 1, sum + bound);
      extend([...path, tile], sum);
    }
  }
  extend([], 0);
  return best;
}

const [size, ...rest] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const board = rest.slice(0, Number(size));
for (const word of rest.slice(Number(size) + 1)) console.log(fewestSteps(board, word));
