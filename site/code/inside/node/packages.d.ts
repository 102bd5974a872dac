// These ports of Node's modules come without types.
declare module "buffer/index.js";
declare module "events/events.js";
declare module "path-browserify";
declare module "process/browser.js";
declare module "readable-stream";
declare module "string_decoder/lib/string_decoder.js";
