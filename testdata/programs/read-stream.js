const input = require("fs").createReadStream("/dev/stdin", { highWaterMark: 3 });
require("readline").createInterface({ input, crlfDelay: Infinity }).on("line", (line) => console.log([line]));
