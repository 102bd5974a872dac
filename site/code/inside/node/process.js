// The module process.
import { EventEmitter } from "./ports.js";
import { defineLazy, lackFunctions, lackValues, nodeError, wrongType } from "./run.js";

export const folder = "/judge";
export const filename = `${folder}/program.js`;

const common = Object.create(EventEmitter.prototype, { [Symbol.toStringTag]: { value: "process" } });
lackFunctions(
  common,
  "process",
  "binding dlopen chdir kill abort umask getuid getgid resourceUsage availableMemory constrainedMemory loadEnvFile " +
    "setUncaughtExceptionCaptureCallback getActiveResourcesInfo _rawDebug",
);

export { common as processPrototype };

/** @type {(run: import("./run.js").Run, require: (name: string) => any) => any} */
export function makeProcess(run, require) {
  const process = Object.create(common);
  EventEmitter.call(process);
  const nanoseconds = () => Math.round(run.loop.now() * 1e6);
  /** @param {[number, number]} since */
  const hrtime = ([seconds, rest] = [0, 0]) => {
    const passed = nanoseconds() - seconds * 1e9 - rest;
    return [Math.floor(passed / 1e9), passed % 1e9];
  };
  // No browser tells a worker its memory, so these are the figures of a Node that has just started.
  const memoryUsage = () => ({ rss: 4e7, heapTotal: 6e6, heapUsed: 4e6, external: 1e6, arrayBuffers: 1e4 });
  Object.assign(process, {
    title: "node",
    version: "v20.20.2",
    versions: { node: "20.20.2", v8: "11.3.244.8" },
    release: { name: "node" },
    platform: "linux",
    arch: "x64",
    pid: 2,
    ppid: 1,
    argv: ["/usr/bin/node", filename],
    argv0: "node",
    execArgv: [],
    execPath: "/usr/bin/node",
    env: { PATH: "/usr/bin", LANG: "C.UTF-8", ...run.order.environment },
    cwd: () => folder,
    exit: (/** @type {unknown} */ code) => run.loop.exit(code),
    reallyExit: (/** @type {number} */ code) => run.end({ status: code & 255 }),
    /** @type {(callback: Function, ...values: unknown[]) => void} */
    nextTick: (callback, ...values) => run.loop.nextTick(callback, values),
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
    uptime: () => run.loop.now() / 1000,
    cpuUsage: ({ user } = { user: 0 }) => ({ user: Math.round(run.loop.now() * 1000) - user, system: 0 }),
    memoryUsage: Object.assign(memoryUsage, { rss: () => memoryUsage().rss }),
    emitWarning: (/** @type {unknown} */ warning) => run.write(2, `Warning: ${warning}\n`),
    openStdin: () => process.stdin.resume(),
    getBuiltinModule: require,
  });
  /** @type {unknown} */
  let exitCode;
  Object.defineProperty(process, "exitCode", {
    get: () => exitCode,
    set(code) {
      if (code != null && !Number.isInteger(typeof code === "string" && code ? Number(code) : code)) {
        if (typeof code !== "number") throw wrongType("code", "number", code);
        throw nodeError("ERR_OUT_OF_RANGE", `The value of "code" must be an integer. Received ${code}`, RangeError);
      }
      exitCode = code;
    },
  });
  defineLazy(process, "stdin", () => run.files.readStream(0));
  defineLazy(process, "stdout", () => run.files.standardStream(1));
  defineLazy(process, "stderr", () => run.files.standardStream(2));
  return lackValues(process, "process", "config features report");
}
