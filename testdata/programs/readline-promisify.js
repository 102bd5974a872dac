const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout });
require("util").promisify(rl.question).bind(rl)("? ").then(console.log);
