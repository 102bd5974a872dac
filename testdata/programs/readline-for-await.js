async function main() {
  for await (const line of require("readline").createInterface({ input: process.stdin })) {
    if (line === "--") break;
    console.log(line.length);
  }
  console.log("after");
}
main();
