const fs = require("fs");
const fd = fs.openSync("/dev/stdin", "r");
const bytes = new Uint8Array(fs.fstatSync(fd).size);
console.log(fs.readSync(fd, bytes), new TextDecoder().decode(bytes));
fs.closeSync(fd);
