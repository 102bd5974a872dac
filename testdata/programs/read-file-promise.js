const { readFile } = require("fs/promises");
readFile("/dev/stdin", "utf8").then((text) => console.log(text.length)).then(() => readFile("in.txt")).catch((e) => console.log(e.code));
