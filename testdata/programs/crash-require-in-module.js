import fs from "fs";
console.log(require("os").EOL);
