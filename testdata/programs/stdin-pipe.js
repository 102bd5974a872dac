const { Transform } = require("stream");
const lower = new Transform({ transform: (chunk, _, done) => done(null, String(chunk).toLowerCase()) });
process.stdin.pipe(lower).pipe(process.stdout);
lower.on("end", () => console.log("over"));
