// What one run has printed and how it ended, and the ways to say that the sandbox lacks something.

/** The run under way. @type {Run} */
export let current;

/** Thrown to leave the program's frames once the run is over. */
export const over = Symbol("exit");

/** Firefox names it an InternalError. @param {any} error */
export const isOverflow = (error) =>
  error instanceof Error &&
  (error instanceof RangeError || error.name === "InternalError") &&
  /^Maximum call stack size exceeded|^too much recursion/.test(error.message);

export class Run {
  /** @type {{status: number, thrown?: {error: any}, lacks?: boolean} | undefined} */
  result;
  /** @type {import("./loop.js").Loop} */
  loop = /** @type {any} */ (null);
  /** @type {import("./files.js").Files} */
  files = /** @type {any} */ (null);
  /** A character may be split between two writes of bytes. @type {TextDecoder[]} */
  decoders = [];

  /**
   * @param {import("../worker.js").Order} order
   * @param {import("../streams.js").Streams} streams
   */
  constructor(order, streams) {
    this.order = order;
    this.streams = streams;
    current = this;
  }

  /** @type {(descriptor: number, data: string | Uint8Array) => void} */
  write(descriptor, data) {
    if (this.result) return;
    if (typeof data !== "string") {
      this.decoders[descriptor] ??= new TextDecoder("utf-8", { ignoreBOM: true });
      this.write(descriptor, this.decoders[descriptor].decode(data, { stream: true }));
    } else if (descriptor === 1) this.streams.out(/** @type {any} */ (data).toWellFormed?.() ?? data);
    else this.streams.err(data);
  }

  /** Only the first end counts. @type {(result: Run["result"]) => never} */
  end(result) {
    this.result ??= result;
    throw over;
  }

  /**
   * Sees each error that the program catches: it can catch neither its exit nor a limit of the browser.
   * @param {unknown} error
   */
  caught(error) {
    if (this.result || isOverflow(error)) this.end({ status: 1, thrown: { error } });
  }
}

/** @type {(name: string) => never} */
export function lack(name) {
  const error = Object.assign(new Error(name), { name: "Not in the sandbox", code: "LACKS" });
  return current.end({ status: 1, thrown: { error }, lacks: true });
}

/** A template may name such a function, so only a call ends the run. @type {<T>(object: T, owner: string, names: string) => T} */
export function lackFunctions(object, owner, names) {
  for (const name of names.split(" ")) {
    /** @type {any} */ (object)[name] ??= function lacking() {
      lack(`${owner}.${name}`);
    };
  }
  return object;
}

/** Defines a property that is made at its first use. @type {(object: object, name: string, make: () => unknown) => void} */
export function defineLazy(object, name, make) {
  /** @param {unknown} value */
  const set = (value) => {
    Object.defineProperty(object, name, plain({ value, writable: true, configurable: true }));
    return value;
  };
  Object.defineProperty(object, name, plain({ get: () => set(make()), set, configurable: true }));
}

/** Keeps what a program adds to Object.prototype out of a descriptor. @type {<T extends object>(object: T) => T} */
export const plain = (object) => Object.setPrototypeOf(object, null);

/** @type {<T extends object>(object: T, owner: string, names: string) => T} */
export function lackValues(object, owner, names) {
  for (const name of names.split(" ")) defineLazy(object, name, () => lack(`${owner}.${name}`));
  return object;
}

/** @type {(code: string, message: string, Kind?: ErrorConstructor) => Error} */
export const nodeError = (code, message, Kind = Error) => Object.assign(new Kind(message), { code });

/** @type {(name: string, wanted: string, value: unknown) => Error} */
export const wrongType = (name, wanted, value) =>
  nodeError(
    "ERR_INVALID_ARG_TYPE",
    `The "${name}" argument must be of type ${wanted}. Received ${value == null ? value : `type ${typeof value}`}`,
    TypeError,
  );

/** @type {(callback: unknown) => void} */
export function checkCallback(callback) {
  if (typeof callback !== "function") throw wrongType("callback", "function", callback);
}
