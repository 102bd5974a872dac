require("fs").readFile(process.stdin.fd, { encoding: "utf-8" }, (error, text) => console.log(error, text.trim().split(/\s+/)));
console.log("first");
