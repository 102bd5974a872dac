setInterval(() => console.log("left over"), 50);
process.stdin.on("data", () => console.log("left over"));
Promise.reject(new Error("left over"));
console.log("only this");
process.exit();
