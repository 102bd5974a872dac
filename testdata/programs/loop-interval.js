const began = Date.now();
let count = 0;
const timer = setInterval(async () => {
  if (++count < 3) return;
  clearInterval(timer);
  await require("timers/promises").setTimeout(30);
  console.log(count, new Date() - began >= 50, process.hrtime.bigint() > 0n, performance.now() > 50);
}, 10);
setInterval(() => console.log("never"), 100000).unref();
