const fs = require("node:fs");
const chunk = Buffer.alloc(5);
const parts = [];
for (let n; (n = fs.readSync(0, chunk, 0, chunk.length, null)) > 0; ) parts.push(Buffer.from(chunk.subarray(0, n)));
console.log(Buffer.concat(parts).toString());
