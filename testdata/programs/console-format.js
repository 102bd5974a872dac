console.log("%d %s %i%% %j %f", 1.5, "a", 2.7, { a: 1 }, "3.50", "more");
console.log("100%", 5);
console.log(require("util").format("Case #%d: %s", 1, 7n));
console.group("g");
console.info("a\nb");
console.groupEnd();
console.count();
console.assert(false, "to standard error");
new console.Console(process.stdout).log({ deep: { a: { b: { c: 1 } } } });
