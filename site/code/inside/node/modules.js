// What require and import give.
import { inspect } from "node-inspect-extracted";
import { makeAssert } from "./assert.js";
import { makeConsole } from "./console.js";
import { Files } from "./files.js";
import { makeFs } from "./fs.js";
import { Buffer, buffer, EventEmitter, path, Stream, stringDecoder } from "./ports.js";
import { filename, folder, makeProcess, processPrototype } from "./process.js";
import { makeReadline } from "./readline.js";
import { lack, lackFunctions, nodeError } from "./run.js";
import { makeTimers } from "./timers.js";
import { makeUtil } from "./util.js";

const lacking = (
  "async_hooks child_process cluster constants crypto dgram diagnostics_channel dns dns/promises domain http http2 " +
  "https inspector inspector/promises net path/win32 punycode querystring repl stream/web sys test tls trace_events " +
  "util/types v8 vm wasi worker_threads zlib"
).split(" ");

/** What outlasts a run, and so must be restored after it. */
export const sharedModules = {
  ...{ buffer, EventEmitter, path, Stream, stringDecoder, processPrototype, inspect },
  streamPromises: Stream.promises,
  inspectOptions: inspect.defaultOptions,
};

/** @param {AsyncIterable<unknown>} stream */
async function readAll(stream) {
  const chunks = [];
  for await (const chunk of stream) chunks.push(Buffer.from(chunk));
  return Buffer.concat(chunks);
}

/** @type {Record<string, (run: import("./run.js").Run, require: (name: string) => any) => unknown>} */
const makers = {
  assert: makeAssert,
  "assert/strict": (_, load) => load("assert").strict,
  buffer: () => buffer,
  console: makeConsole,
  events: () => EventEmitter,
  fs: makeFs,
  "fs/promises": (_, load) => load("fs").promises,
  module: (_, require) => lackFunctions({ createRequire: () => require }, "module", "Module isBuiltin"),
  os: () =>
    lackFunctions(
      { EOL: "\n", platform: () => "linux", type: () => "Linux", arch: () => "x64", endianness: () => "LE" },
      "os",
      "availableParallelism cpus freemem homedir hostname loadavg release tmpdir totalmem uptime userInfo version machine",
    ),
  path: () => path,
  "path/posix": () => path,
  perf_hooks({ loop }) {
    const clock = { now: () => loop.now(), timeOrigin: Date.now() - loop.now() };
    const performance = lackFunctions(clock, "performance", "mark measure timerify getEntries getEntriesByName");
    return lackFunctions({ performance }, "perf_hooks", "PerformanceObserver monitorEventLoopDelay createHistogram");
  },
  process: makeProcess,
  readline: makeReadline,
  "readline/promises": (_, load) => load("readline").promises,
  stream: () => Stream,
  "stream/consumers"() {
    const text = async (/** @type {any} */ stream) => String(await readAll(stream));
    const json = async (/** @type {any} */ stream) => JSON.parse(await text(stream));
    return lackFunctions({ buffer: readAll, text, json }, "stream/consumers", "arrayBuffer blob");
  },
  "stream/promises": () => Stream.promises,
  string_decoder: () => stringDecoder,
  timers: makeTimers,
  "timers/promises": (_, load) => load("timers").promises,
  tty: () => lackFunctions({ isatty: () => false }, "tty", "ReadStream WriteStream"),
  url() {
    const fileURLToPath = (/** @type {string} */ url) => decodeURIComponent(new URL(url).pathname);
    const pathToFileURL = (/** @type {string} */ file) => new URL(`file://${path.resolve(file)}`);
    return lackFunctions({ URL, URLSearchParams, fileURLToPath, pathToFileURL }, "url", "parse format resolve Url");
  },
  util: makeUtil,
};

/** Each module is made when the program first asks for it. @param {import("./run.js").Run} run */
export function makeModules(run) {
  run.files = new Files(run);
  const made = Object.create(null);
  /** @type {(id: string) => any} */
  const require = (id) => {
    const name = id.replace(/^node:/, "");
    if (Object.hasOwn(makers, name)) made[name] ??= makers[name]?.(run, require);
    else if (lacking.includes(name) && id !== "test") lack(`the module ${name}`);
    else throw nodeError("MODULE_NOT_FOUND", `Cannot find module '${id}'`);
    return made[name];
  };
  const module = { id: ".", path: folder, exports: {}, filename, parent: null, children: [], paths: [], require };
  lackFunctions(Object.assign(require, { main: module, cache: {} }), "require", "resolve");
  /** @type {(id: string, names: string[]) => object} */
  const link = (id, names) => {
    const exports = require(id);
    const absent = names.find((name) => name !== "default" && !(name in exports));
    if (absent) throw new SyntaxError(`The requested module '${id}' does not provide an export named '${absent}'`);
    return new Proxy({}, { get: (_, name) => (name === "default" ? exports : exports[name]) });
  };
  /** compile.js has the program call these. */
  const hooks = {
    link,
    import: async (/** @type {string} */ id) => link(id, []),
    meta: { url: `file://${filename}`, filename, dirname: folder },
    caught: (/** @type {unknown} */ error) => run.caught(error),
    at: (/** @type {number} */ line) => run.streams.isDue() && run.streams.report(line),
  };
  return { process: Object.assign(require("node:process"), { mainModule: module }), require, hooks, module };
}
