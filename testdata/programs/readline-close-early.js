const rl = require("readline").createInterface(process.stdin, process.stdout);
rl.on("line", (line) => {
  console.log("line", line);
  if (line === "" || line === "--") rl.close();
});
rl.on("close", () => console.log("closed"));
