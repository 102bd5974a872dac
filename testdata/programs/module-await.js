import { createInterface } from "node:readline";
import { stdin as input } from "node:process";
for await (const line of createInterface({ input })) console.log(line.trim());
const { EOL } = await import("os");
console.log([EOL]);
