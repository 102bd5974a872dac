console.log([1, 2, [3, [4, [5]]]], { a: 1n, b: "x" }, new Map([[1, new Set([2])]]), -0, null, undefined, 1e21);
console.log(Array.from({ length: 120 }, (_, i) => i * 3), new Int32Array(3), [, 1], class A {}, () => {});
console.log(-0);
console.log();
console.log(2n ** 70n);
