const assert = require("assert");
assert(true);
assert.equal(1, "1");
assert.deepStrictEqual({ a: [new Set([1, 2])] }, { a: [new Set([2, 1])] });
assert.throws(() => assert.strict.equal(1, "1"), assert.AssertionError);
console.log("so far");
assert.deepStrictEqual([1], ["1"]);
