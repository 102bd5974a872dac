const memory = new Map();
console.log(memory.get(1).length);
