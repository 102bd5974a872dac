const fs = require("fs");
const local = require("path").join(__dirname, "input.txt");
console.log(fs.existsSync(local), process.env.LOCAL, process.argv.length, process.platform);
let text;
try { text = fs.readFileSync("input.txt", "utf8"); } catch (e) { console.log(e.message); text = fs.readFileSync(0, "ascii"); }
console.log(text.slice(0, 9));
