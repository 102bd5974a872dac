const fs = require("fs");
const bytes = Buffer.from("棋盘\n");
console.log(fs.writeSync(1, "señor\n"));
fs.writeSync(1, bytes, 0, 2);
fs.writeSync(1, bytes, 2);
fs.writeFileSync(1, "end\n");
fs.writeSync(2, "debug\n");
