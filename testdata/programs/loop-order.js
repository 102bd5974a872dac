setTimeout(() => {
  console.log("timer");
  setTimeout(() => console.log("inner timer"), 40);
  setImmediate(() => console.log("immediate"));
  Promise.resolve().then(() => {
    process.nextTick(() => console.log("late tick"));
    queueMicrotask(() => console.log("microtask"));
  });
  process.nextTick((word) => console.log(word), "tick");
}, 5);
setTimeout(() => console.log("last"), 600);
clearTimeout(setTimeout(() => console.log("never"), 1));
Promise.resolve().then(() => console.log("promise"));
process.nextTick(() => console.log("first tick"));
