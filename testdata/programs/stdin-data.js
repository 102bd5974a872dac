process.stdin.resume();
process.stdin.setEncoding("utf-8");
let text = "";
process.stdin.on("data", (chunk) => (text += chunk));
process.stdin.on("end", () => console.log(text.split("\n").reverse().join("|")));
