// Node's own modules, from npm, with what they have missed since they were ported. Every run shares them.
import buffer from "buffer/index.js";
import EventEmitter from "events/events.js";
import path from "path-browserify";
import processOfPorts from "process/browser.js";
import readable from "readable-stream";
import stringDecoder from "string_decoder/lib/string_decoder.js";
import { current, lackFunctions } from "./run.js";

export { buffer, EventEmitter, path, stringDecoder };
export const { Buffer } = buffer;
export const { Stream, Readable, Writable } = readable;

/** @type {(callback: Function, ...values: unknown[]) => void} */
processOfPorts.nextTick = (callback, ...values) => current.loop.nextTick(callback, values);

// A pipe leaves these two open.
Object.defineProperties(processOfPorts, {
  stdout: { get: () => current.files.standardStream(1) },
  stderr: { get: () => current.files.standardStream(2) },
});

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const slowToString = Buffer.prototype.toString;
/** @this {Uint8Array} @param {any[]} values */
Buffer.prototype.toString = function (...values) {
  const whole = values.length < 2 && /^utf-?8$/.test(values[0] ?? "utf8");
  return whole ? decoder.decode(this) : slowToString.apply(this, values);
};
for (const encoding of ["ascii", "latin1", "utf8"]) {
  /** @type {(from: number, to: number) => string} */
  Buffer.prototype[`${encoding}Slice`] = function (from, to) {
    return slowToString.call(this, encoding, from, to);
  };
  /** @type {(text: string, at?: number, length?: number) => number} */
  Buffer.prototype[`${encoding}Write`] = function (text, at = 0, length = undefined) {
    return Buffer.prototype.write.call(this, text, at, length, encoding);
  };
}
buffer.constants = { MAX_LENGTH: 2 ** 32, MAX_STRING_LENGTH: 2 ** 29 - 24 };
lackFunctions(buffer, "buffer", "transcode isUtf8 isAscii atob btoa Blob File");
lackFunctions(Buffer, "Buffer", "copyBytesFrom");
lackFunctions(EventEmitter, "events", "addAbortListener getEventListeners getMaxListeners setMaxListeners");

/** The port of `path` asks for the working folder only if it is given none. */
const { resolve } = path;
path.resolve = (/** @type {string[]} */ ...parts) => resolve("/judge", ...parts);

/**
 * Gives each `event`, from now until the event `last`.
 * @type {(emitter: any, event: string, last: string | undefined, pick: (values: any[]) => unknown) => AsyncIterableIterator<unknown>}
 */
export function iterateEvents(emitter, event, last, pick) {
  /** @type {unknown[]} */
  const unread = [];
  /** @type {{resolve(result: IteratorResult<unknown>): void, reject(error: unknown): void}[]} */
  const waiting = [];
  let [read, done] = [0, false];
  const take = (/** @type {unknown[]} */ ...values) =>
    waiting.length > 0 ? waiting.shift()?.resolve({ value: pick(values), done: false }) : unread.push(pick(values));
  const finish = () => {
    done = true;
    emitter.off(event, take);
    for (const { resolve } of waiting.splice(0)) resolve({ value: undefined, done: true });
    return Promise.resolve({ value: undefined, done: /** @type {const} */ (true) });
  };
  emitter.on(event, take);
  if (last) emitter.on(last, finish);
  return {
    next() {
      if (read < unread.length) return Promise.resolve({ value: unread[read++], done: false });
      return done ? finish() : new Promise((resolve, reject) => waiting.push({ resolve, reject }));
    },
    return: finish,
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}

/** @type {(emitter: unknown, event: string, options?: {close?: string[]}) => unknown} */
EventEmitter.on = (emitter, event, options) => iterateEvents(emitter, event, options?.close?.[0], (values) => values);
