console.log([].sum, [].last, "".rev, {}.tap, [10, 9].sort(), Math.max(1, 2));
Array.prototype.sum = function () { return this.reduce((a, b) => a + b, 0); };
Object.defineProperty(Array.prototype, "last", { get() { return this[this.length - 1]; } });
Object.defineProperties(String.prototype, { rev: { value() { return [...this].reverse().join(""); } } });
Object.prototype.tap = function () { return this; };
const sort = Array.prototype.sort;
Array.prototype.sort = function () { return sort.call(this, (a, b) => a - b); };
Math.max = (a, b) => (a < b ? a : b);
require("readline").createInterface({ input: process.stdin }).on("close", () => console.log([1, 2].sum(), [1, 2].last, "ab".rev()));
