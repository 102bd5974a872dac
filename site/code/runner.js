// Runs programs in sandboxes, and keeps one ready for each language. docs/code.md says what a sandbox stops.
import { compile, compileLimit, startCompiler } from "./compile.js";
import { download, showProgress } from "./download.js";
import { deadline, startSandbox } from "./sandbox.js";

/** @typedef {import("./sandbox.js").Sandbox} Sandbox */
/** @typedef {{language: string, source: string, input: string, environment: Record<string, string>, limit: number, lines: number, keep: number}} Order */

/** A program that has been silent for so many milliseconds has left the line that it last told of. */
const staleAfter = 2000;

const isCompiled = (/** @type {string} */ language) => language === "cpp";

/** @type {Record<string, Promise<Record<string, ArrayBuffer>>>} */
const downloaded = {};

/** @param {string} language */
async function start(language) {
  if (isCompiled(language)) return startSandbox(language); // Its files are the compiler's.
  downloaded[language] ??= download(language);
  return startSandbox(language, await downloaded[language]);
}

/** For each language, the sandbox in use and then a spare, so that a stop does not cost a start. @type {Record<string, Promise<Sandbox>[]>} */
const ready = {};

/** @param {string} language */
async function sandboxFor(language) {
  ready[language] ??= [];
  const queue = ready[language];
  queue[0] ??= start(language);
  try {
    return await queue[0];
  } catch (error) {
    queue.shift();
    delete downloaded[language];
    throw error;
  }
}

/** @type {(language: string, onProgress: (percent: number, bytes: number) => void) => Promise<void>} */
export async function prepare(language, onProgress) {
  showProgress[language] = onProgress;
  const started = Promise.all([sandboxFor(language), isCompiled(language) && startCompiler()]);
  await started.finally(() => delete showProgress[language]);
}

/** The compiled program that each sandbox holds @type {WeakMap<Sandbox, BufferSource>} */
const loaded = new WeakMap();

let stopRun = () => {};

/** Ends the run that is under way. Its promise then gives the end "stopped", with what the program has printed. */
export function stop() {
  stopRun();
}

/** What came of a run. The sandbox's word is only ever taken as text or as a number. */
class Outcome {
  /** @type {Record<string, string | number>} */
  fields = {
    end: "",
    status: "",
    line: "",
    doubt: "",
    traceback: "",
    compiler: "",
    output: "",
    errors: "",
    lines: "",
    time: 0,
    errLines: 0,
  };

  /** The streams come in parts. @param {any} said */
  hear = (said) => {
    for (const [field, old] of Object.entries(this.fields)) {
      const value = said?.[field];
      if (typeof value !== typeof old || (typeof value === "number" && !Number.isSafeInteger(value))) continue;
      const whole = ["output", "errors", "lines"].includes(field) ? old + value : value;
      this.fields[field] = typeof whole === "string" ? whole.slice(0, 4 << 20) : whole;
    }
    return this.fields;
  };
}

/** @param {Order} order */
export async function run(order) {
  stop();
  /** @type {Promise<any>} */
  const stopped = new Promise((resolve) => {
    stopRun = () => resolve({ end: "stopped" });
  });
  const { hear } = new Outcome();
  const {
    binary,
    said: compiler,
    end,
  } = isCompiled(order.language) ? await Promise.race([stopped, compile(order.source)]) : {};
  if (end) return hear({ end, compiler });
  const sandbox = await Promise.race([stopped, sandboxFor(order.language).catch(() => ({ end: "unloaded" }))]);
  if (sandbox.end) return hear(sandbox);

  const queue = ready[order.language] ?? [];
  const discard = () => {
    sandbox.close();
    queue.shift();
  };
  // The browser may take long over this while it is busy with the compiler's own code, so it is not the program's time.
  if (binary && loaded.get(sandbox) !== binary) {
    const said = await Promise.race([
      stopped,
      sandbox.ask({ ...order, binary }),
      deadline(compileLimit, { end: "compiler" }),
    ]);
    if (said?.end !== "loaded") {
      discard();
      return hear(said);
    }
    loaded.set(sandbox, binary);
  }

  const began = performance.now();
  let heardAt = began;
  const hearPart = (/** @type {unknown} */ part) => {
    heardAt = performance.now();
    hear(part);
  };
  const said = await Promise.race([stopped, sandbox.ask(order, hearPart), deadline(order.limit, { end: "time" })]);
  const time = Math.round(performance.now() - began);
  if (performance.now() - heardAt > staleAfter) hear({ line: "" });
  if (said?.reusable !== true) discard();
  if (queue.length < 2) queue.push(start(order.language));
  queue.at(-1)?.catch(() => {}); // sandboxFor reports it, if it is ever needed
  return hear({ ...said, compiler, time });
}
