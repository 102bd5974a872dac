const lines = [];
require("readline").createInterface({ input: process.stdin }).on("line", (line) => lines.push(line));
setTimeout(() => console.log(lines.length), 400);
