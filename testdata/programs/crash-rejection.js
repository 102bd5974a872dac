process.on("exit", (code) => console.log(code));
setTimeout(() => console.log("never"), 200);
(async () => {
  await 0;
  null.length;
})();
