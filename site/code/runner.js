// Runs programs in sandboxes, and keeps one ready for each language. docs/code.md says what a sandbox stops.
import { compile, compileLimit, startCompiler } from "./compile.js";
import { download, showProgress } from "./download.js";
import { deadline, inBackground, startSandbox, untilIdle } from "./sandbox.js";

/** @typedef {import("./sandbox.js").Sandbox} Sandbox */
/**
 * @typedef {{language: string, source: string, input: string, environment: Record<string, string>,
 *   limit: number, lines: number, keep: number, alone: boolean, quiet: boolean}} Order
 */

/** A program that has been silent for so many milliseconds has left the line that it last told of. */
const staleAfter = 2000;

const isCompiled = (/** @type {string} */ language) => language === "cpp";

/** @type {Record<string, Promise<Record<string, ArrayBuffer>>>} */
const downloaded = {};

/** @param {string} language */
async function start(language) {
  if (isCompiled(language)) return startSandbox(language); // Its files are the compiler's.
  downloaded[language] ??= download(language);
  return inBackground(startSandbox(language, await downloaded[language]));
}

/**
 * For each language, the sandbox in use and then a spare, so that a stop does not cost a start.
 * @typedef {Record<string, Promise<Sandbox>[]>} Pool
 */

/** @type {Pool} */
const shared = {};
/** For orders that are alone. No sandbox passes from one pool to the other. @type {Pool} */
const apart = {};
/** Ends the one of those that is in use. */
let retire = () => {};

/** @type {(queue: Promise<Sandbox>[], language: string) => Promise<Sandbox>} */
async function firstOf(queue, language) {
  queue[0] ??= start(language);
  const [first] = queue;
  try {
    return await first;
  } catch (error) {
    if (queue[0] === first) queue.shift();
    delete downloaded[language];
    throw error;
  }
}

/** @type {(pool: Pool, language: string) => Promise<Sandbox>[]} */
function queueOf(pool, language) {
  pool[language] ??= [];
  return pool[language];
}

/** @type {(language: string, onProgress: (percent: number, bytes: number) => void) => Promise<void>} */
export async function prepare(language, onProgress) {
  showProgress[language] = onProgress;
  const started = Promise.all([firstOf(queueOf(shared, language), language), isCompiled(language) && startCompiler()]);
  await started.finally(() => delete showProgress[language]);
}

/** The compiled program that each sandbox holds @type {WeakMap<Sandbox, BufferSource>} */
const loaded = new WeakMap();

let stopRun = () => {};

/** Ends the run that is under way. Its promise then gives the end "stopped", with what the program has printed. */
export function stop() {
  stopRun();
  retire();
}

/** What came of a run. The sandbox's word is only ever taken as text or as a number. */
class Outcome {
  /** @type {Record<string, string | number | boolean>} */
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
    reusable: false,
  };

  /** The streams come in parts. @param {any} said */
  hear = (said) => {
    for (const [field, old] of Object.entries(this.fields)) {
      const value = said?.[field];
      if (typeof value !== typeof old || (typeof value === "number" && !Number.isSafeInteger(value))) continue;
      const whole = ["output", "errors", "lines"].includes(field) ? `${old}${value}` : value;
      this.fields[field] = typeof whole === "string" ? whole.slice(0, 4 << 20) : whole;
    }
    return this.fields;
  };
}

/** These ends say that nothing is known of the program, so they are the page's alone to give. @param {any} said */
const asAnswer = (said) => (["stopped", "unloaded"].includes(said?.end) ? { end: "crash" } : said);

/** When the browser last woke the tab */
let wokenAt = 0;
document.addEventListener("resume", () => {
  wokenAt = performance.now();
});

/** A hidden tab's deadline comes a second late. By so many milliseconds, it shows that the computer slept. */
const overslept = 5000;

/** @param {Order} order */
export async function run(order) {
  const began = performance.now();
  const outcome = await runOnce(order);
  const slept = wokenAt > began || Number(outcome.time) > order.limit + overslept;
  if (!slept || outcome.end === "stopped") return outcome;
  retire();
  return runOnce(order);
}

/** @type {(order: Order) => Promise<Outcome["fields"]>} */
async function runOnce(order) {
  stopRun();
  /** @type {Promise<any>} */
  const stopped = new Promise((resolve) => {
    stopRun = () => resolve({ end: "stopped" });
  });
  const { hear } = new Outcome();
  const early = order.quiet && (await Promise.race([stopped, untilIdle()]));
  if (early) return hear(early);
  const {
    binary,
    said: compiler,
    end,
  } = isCompiled(order.language) ? await Promise.race([stopped, compile(order.source)]) : {};
  if (end) return hear({ end, compiler });
  const queue = queueOf(order.alone ? apart : shared, order.language);
  const starting = firstOf(queue, order.language).catch(() => ({ end: "unloaded" }));
  const sandbox = await Promise.race([stopped, starting]);
  if (sandbox.end) return hear(sandbox);

  const [held] = queue;
  const discard = () => {
    if (queue[0] !== held) return;
    sandbox.close();
    queue.shift();
  };
  if (order.alone) retire = discard;
  const alive = await Promise.race([stopped, sandbox.isAlive()]);
  if (alive.end) return hear(alive);
  if (!alive) {
    discard();
    return runOnce(order);
  }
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
  const answered = sandbox.ask(order, hearPart).then(asAnswer);
  const said = await Promise.race([stopped, answered, deadline(order.limit, { end: "time" })]);
  const time = Math.round(performance.now() - began);
  if (performance.now() - heardAt > staleAfter) hear({ line: "" });
  if (said?.reusable !== true) discard();
  if (queue.length < 2) queue.push(start(order.language));
  queue.at(-1)?.catch(() => {}); // firstOf reports it, if it is ever needed
  const ended = time > order.limit && said?.end === "done" ? "time" : String(said?.end);
  return hear({ ...said, end: ended, compiler: compiler ?? "", time });
}
