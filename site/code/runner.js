// Runs programs in sandboxes, and keeps one ready for each language. docs/code.md says what a sandbox stops.
import { deadline, startSandbox } from "./sandbox.js";

/** @typedef {import("./sandbox.js").Sandbox} Sandbox */
/** @typedef {{language: string, source: string, input: string, limit: number, lines: number, keep: number}} Order */

/** The build fills in, for each language that needs a runtime, its folder and the packed size of each file. */
const runtimes = RUNTIMES;

/** @type {Record<string, Promise<Record<string, ArrayBuffer>>>} */
const downloaded = {};
/** @type {Record<string, (percent: number) => void>} */
const showProgress = {};

/** @param {string} language The page fetches its files, so that the service worker keeps them and the sandbox needs no network. */
async function downloadRuntime(language) {
  const { folder, sizes } = runtimes[language] ?? { sizes: {} };
  const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
  let arrived = 0;
  const download = async (/** @type {string} */ name) => {
    const { ok, status, body } = await fetch(new URL(`../../${folder}/${name}.bin`, import.meta.url));
    if (!ok || !body) throw new Error(`${name}: HTTP status ${status}`);
    const counter = new TransformStream({
      transform(chunk, output) {
        arrived += chunk.length;
        showProgress[language]?.(Math.floor((100 * arrived) / total));
        output.enqueue(chunk);
      },
    });
    return [
      name,
      await new Response(body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
    ];
  };
  return Object.fromEntries(await Promise.all(Object.keys(sizes).map(download)));
}

/** @param {string} language */
async function start(language) {
  downloaded[language] ??= downloadRuntime(language);
  return startSandbox(await downloaded[language]);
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

/** @type {(language: string, onProgress: (percent: number) => void) => Promise<void>} */
export async function prepare(language, onProgress) {
  showProgress[language] = onProgress;
  await sandboxFor(language).finally(() => delete showProgress[language]);
}

let stopRun = () => {};

/** Ends the run that is under way. Its promise then gives the end "stopped". */
export function stop() {
  stopRun();
}

/**
 * Gives what came of a run. The sandbox's word is only ever taken as text.
 * @param {Order} order
 */
export async function run(order) {
  stop();
  const stopped = new Promise((resolve) => {
    stopRun = () => resolve({ end: "stopped" });
  });
  const sandbox = await Promise.race([stopped, sandboxFor(order.language).catch(() => ({ end: "unloaded" }))]);
  const began = performance.now();
  const said = sandbox.end
    ? sandbox
    : await Promise.race([stopped, sandbox.ask(order), deadline(order.limit, { end: "time" })]);
  const outcome = { end: "", time: Math.round(performance.now() - began) };
  for (const field of ["end", "status", "output", "errors", "traceback", "line", "lines"]) {
    Object.assign(outcome, { [field]: typeof said?.[field] === "string" ? said[field].slice(0, 4 << 20) : "" });
  }
  if (!sandbox.end) {
    const queue = ready[order.language] ?? [];
    if (said?.reusable !== true) {
      sandbox.close();
      queue.shift();
    }
    if (queue.length < 2) queue.push(start(order.language));
    queue.at(-1)?.catch(() => {}); // sandboxFor reports it, if it is ever needed
  }
  return outcome;
}
