console.log(typeof seen, typeof cache, process.env.SEEN, require("fs").seen, require("events").seen, Buffer.prototype.seen);
seen = globalThis.cache = process.env.SEEN = require("fs").seen = require("events").seen = Buffer.prototype.seen = "yes";
console.log = () => {};
Map = JSON = null;
