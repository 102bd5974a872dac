const parts = [];
const write = process.stdout.write.bind(process.stdout);
process.stdout.write = (text) => parts.push(text);
console.log(1, 2);
process.on("exit", () => write(`[${parts}]`));
