#!/usr/bin/env node
"use strict";
const process = require("process");
const console = require("console");
console.log(this === module.exports, require.main === module, typeof __filename, !module.parent, arguments.length);
if (process.argv.length === 2) return;
console.log("never");
