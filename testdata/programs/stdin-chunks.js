const chunks = [];
process.stdin.on("data", (chunk) => chunks.push(chunk)).on("end", () => console.log(Buffer.isBuffer(chunks[0]), Buffer.concat(chunks).length));
