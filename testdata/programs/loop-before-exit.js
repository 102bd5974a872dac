let rounds = 0;
process.on("beforeExit", () => rounds++ < 2 && setImmediate(() => console.log("again")));
process.on("exit", (code) => console.log("exit", code, rounds));
