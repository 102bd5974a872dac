const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout, terminal: false });
const lines = [];
rl.on("line", (line) => lines.push(line)).on("close", () => {
  console.log(lines);
  process.exit();
});
