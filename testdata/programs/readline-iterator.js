const rl = require("readline").createInterface({ input: process.stdin });
const lines = rl[Symbol.asyncIterator]();
const readline = async () => (await lines.next()).value;
void (async function () {
  for (let line; (line = await readline()) !== undefined; ) console.log(line.split(" "));
  console.log(await lines.next());
})();
