const { once } = require("events");
(async () => {
  const rl = require("readline").Interface(process.stdin);
  let count = 0;
  rl.on("line", () => count++);
  await once(rl, "close");
  console.log(count);
})();
