import fs, { readFileSync as read } from "fs";
import * as path from "node:path";
export const first = read(0, "utf8").split("\n")[0];
export default function main() {
  console.log(first, typeof fs.readSync, path.basename("a/b"), typeof require, this, typeof import.meta.url);
}
process.nextTick(() => console.log("tick"));
Promise.resolve().then(() => console.log("promise"));
main();
