const rl = require("readline/promises").createInterface({ input: process.stdin });
(async () => {
  console.log(await rl.question(""));
  console.log(await rl.question(""));
  console.log("never");
})();
