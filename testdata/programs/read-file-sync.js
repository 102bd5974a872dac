const lines = require("fs").readFileSync("/dev/stdin", "utf8").split("\n");
const [a, b] = lines[0].split(" ").map(Number);
console.log(a * b, lines.length, lines[4]);
