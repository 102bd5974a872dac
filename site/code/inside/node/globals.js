// Makes the worker's globals those of Node 20. This is for the verdict's sake: it is not what confines a program.
import { catchStrays } from "./loop.js";
import { Buffer } from "./ports.js";
import { checkCallback, current, defineLazy, lackFunctions, lackValues } from "./run.js";

/** @type {any} */
const global = globalThis;
const words = (/** @type {string} */ text) => text.split(/\s+/);

const alsoInNode = words(`Object Function Array Number parseFloat parseInt Infinity NaN undefined Boolean String Symbol
  Date Promise RegExp Error AggregateError EvalError RangeError ReferenceError SyntaxError TypeError URIError globalThis
  JSON Math Intl ArrayBuffer Uint8Array Int8Array Uint16Array Int16Array Uint32Array Int32Array Float32Array Float64Array
  Uint8ClampedArray BigUint64Array BigInt64Array DataView Map BigInt Set WeakMap WeakSet Proxy Reflect WeakRef Atomics
  decodeURI decodeURIComponent encodeURI encodeURIComponent escape unescape eval isFinite isNaN WebAssembly constructor
  URL URLSearchParams AbortController AbortSignal TextEncoder TextDecoder structuredClone atob btoa`);

/** The tests of the sandbox's guards must meet the real ones. */
const guarded = words("origin indexedDB caches importScripts XMLHttpRequest WebSocket EventSource Worker FontFace");

/** Most of these act later, out of the loop's sight, and so might act in another run. */
const lacking = `FinalizationRegistry BroadcastChannel MessageChannel MessagePort MessageEvent Blob File \
Event EventTarget CustomEvent DOMException TransformStream WritableStream ReadableStream TextEncoderStream \
TextDecoderStream CompressionStream DecompressionStream PerformanceObserver FormData Headers Request Response crypto`;

/** A program that uses one of these crashes at a judge. */
function removeNewerMethods() {
  const iterator = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  /** @type {[object, string][]} */
  const newer = [
    [Object, "groupBy"],
    [Map, "groupBy"],
    [Map.prototype, "getOrInsert getOrInsertComputed"],
    [WeakMap.prototype, "getOrInsert getOrInsertComputed"],
    [Set.prototype, "union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom"],
    [Array, "fromAsync"],
    [ArrayBuffer.prototype, "transfer transferToFixedLength detached"],
    [Uint8Array, "fromBase64 fromHex"],
    [Uint8Array.prototype, "toBase64 toHex setFromBase64 setFromHex"],
    [Promise, "withResolvers try"],
    [Math, "sumPrecise f16round"],
    [RegExp, "escape"],
    [Error, "isError"],
    [JSON, "rawJSON isRawJSON"],
    [iterator, Object.getOwnPropertyNames(iterator).join(" ")],
  ];
  for (const [object, names] of newer) for (const name of words(names)) Reflect.deleteProperty(object, name);
}

/** A Date that shows the time which timers have skipped. */
function skippingDate() {
  const RealDate = Date;
  const { now: realNow, parse, UTC } = RealDate;
  const now = () => realNow() + Math.ceil(current.loop.skipped);
  /** @param {unknown[]} values */
  function SkippingDate(...values) {
    return new.target ? Reflect.construct(RealDate, values.length > 0 ? values : [now()], new.target) : RealDate();
  }
  Object.defineProperty(SkippingDate, "name", { value: "Date" });
  RealDate.prototype.constructor = SkippingDate;
  return Object.assign(SkippingDate, { prototype: RealDate.prototype, now, parse, UTC });
}

/** Our own frames would each hold the whole bundle, as its address. @type {(error: Error, frames: any[]) => string} */
function writeStack(error, frames) {
  const own = frames.filter((frame) => frame.getScriptNameOrSourceURL() === "program.js");
  return [Error.prototype.toString.call(error), ...own].join("\n    at ");
}

/** As compile.js does for a catch clause. */
function watchPromiseCatch() {
  Object.assign(Promise.prototype, {
    /** @this {Promise<unknown>} @param {any} handler */
    catch(handler) {
      const run = current;
      /** @param {unknown} error */
      const watched = (error) => {
        run.caught(error);
        return handler(error);
      };
      return this.then(undefined, typeof handler === "function" ? watched : handler);
    },
  });
}

export function hideBrowser() {
  catchStrays();
  watchPromiseCatch();
  const { fetch, queueMicrotask, WebAssembly } = global;
  const kept = new Set([...alsoInNode, ...guarded]);
  const last = EventTarget.prototype;
  for (let scope = global; scope !== last && scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) if (!kept.has(name)) Reflect.deleteProperty(scope, name);
  }
  removeNewerMethods();
  /** @type {(start: Function) => (...values: unknown[]) => Promise<unknown>} */
  const awaited =
    (start) =>
    (...values) =>
      current.loop.waitFor(start(...values));
  for (const name of WebAssembly ? ["compile", "instantiate"] : []) WebAssembly[name] = awaited(WebAssembly[name]);
  lackValues(global, "globalThis", lacking);
  lackFunctions(global, "globalThis", "SharedArrayBuffer"); // The ports test values against it.
  lackValues(AbortSignal, "AbortSignal", "timeout");
  lackValues(Atomics, "Atomics", "waitAsync");
  Object.assign(global, { global, Buffer, Date: skippingDate(), fetch: awaited(fetch) });
  global.queueMicrotask = (/** @type {() => void} */ callback) => {
    const { loop } = current;
    checkCallback(callback);
    queueMicrotask(() => loop.attempt(callback));
  };
  Object.assign(Error, { prepareStackTrace: writeStack });
  global.Error.captureStackTrace ??= () => {};
  for (const name of ["process", "console"]) defineLazy(global, name, () => load(name));
  defineLazy(global, "performance", () => load("perf_hooks").performance);
  for (const name of words("setTimeout setInterval setImmediate clearTimeout clearInterval clearImmediate")) {
    defineLazy(global, name, () => load("timers")[name]);
  }
}

/** @type {(name: string) => any} */
let load;

/** Names the run whose modules the globals will be. @param {typeof load} require */
export function giveGlobals(require) {
  load = require;
}
