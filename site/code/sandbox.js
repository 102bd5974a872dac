// One sandbox: a worker, in a frame without an origin, in sandbox.html, whose policy allows no connection.

/**
 * ask gives the answer to a message. Parts of it that come ahead go to onPart.
 * An idle one may no longer be alive, since a program that fills the memory can end the process that all sandboxes share.
 * @typedef {{ask(message: unknown, onPart?: (part: any) => void): Promise<any>, isAlive(): Promise<boolean>, close(): void}} Sandbox
 */

/** The build fills in the bundle of inside/worker.js. @type {string} */
const workerSource = WORKER_SOURCE;

/** @type {<T>(milliseconds: number, value: T) => Promise<T>} */
export const deadline = (milliseconds, value) => new Promise((resolve) => setTimeout(resolve, milliseconds, value));

/** In Chromium, a worker that has been ended may go on computing for two seconds. */
const dyingTime = 2200;

/** The work that may be using a core, beside a run @type {Set<Promise<unknown>>} */
const background = new Set();

/** @type {<T>(work: Promise<T>) => Promise<T>} */
export function inBackground(work) {
  const forget = () => background.delete(work);
  background.add(work);
  work.then(forget, forget);
  return work;
}

/** Waits until no sandbox is starting, compiling or dying. */
export async function untilIdle() {
  while (background.size > 0) await Promise.allSettled(background);
}

/**
 * @param {string} runtime one of those in inside/worker.js
 * @param {Record<string, ArrayBuffer>} [files]
 * @returns {Promise<Sandbox>}
 */
export async function startSandbox(runtime, files) {
  const frame = Object.assign(document.createElement("iframe"), {
    hidden: true,
    src: new URL("../../../sandbox.html", import.meta.url),
  });
  const { port1: port, port2: theirs } = new MessageChannel();
  const close = () => {
    port.close();
    inBackground(deadline(dyingTime, 0));
    frame.contentWindow?.frames[0]?.postMessage("stop", "*");
    setTimeout(() => frame.remove(), 100); // Not every browser ends a busy worker when its frame goes.
  };
  /** @type {(message: any) => void} */
  let hear = () => {};
  let hearPong = () => {};
  port.onmessage = ({ data }) => (data === "pong" ? hearPong() : hear(data));
  /** @type {Sandbox["ask"]} */
  const ask = (message, onPart) =>
    new Promise((resolve) => {
      hear = (data) => (data?.partial ? onPart?.(data) : resolve(data));
      port.postMessage(message);
    });
  /** @type {Sandbox["isAlive"]} */
  const isAlive = () =>
    new Promise((resolve) => {
      hearPong = () => resolve(true);
      setTimeout(resolve, 5000, false);
      port.postMessage("ping");
    });
  await new Promise((resolve) => document.body.append(Object.assign(frame, { onload: resolve })));
  const inner = frame.contentWindow?.frames[0];
  inner?.postMessage(workerSource, "*", [theirs]);
  const started = inner && (await Promise.race([ask({ runtime, files }), deadline(90_000, "no answer")]));
  if (started === true) return { ask, isAlive, close };
  close();
  throw new Error(`the sandbox did not start: ${started}`);
}
