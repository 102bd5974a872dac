// The modules timers and timers/promises.
import { checkCallback, lackFunctions } from "./run.js";

/** @param {import("./run.js").Run} run */
export function makeTimers({ loop }) {
  /** The timers that the program has turned into numbers. @type {Timeout[]} */
  const numbered = [];

  class Immediate {
    keepsAlive = true;
    due = 0;
    notBefore = 0;
    /** @type {(callback: Function, values: unknown[]) => void} */
    start(callback, values) {
      checkCallback(callback);
      this.run = () => callback.apply(this, values);
    }
    run() {}
    ref() {
      this.keepsAlive = true;
      return this;
    }
    unref() {
      this.keepsAlive = false;
      return this;
    }
    hasRef() {
      return this.keepsAlive;
    }
  }

  class Timeout extends Immediate {
    delay = 1;
    closed = false;
    refresh() {
      loop.cancel(this);
      if (!this.closed) loop.addTimer(this, this.delay);
      return this;
    }
    close() {
      this.closed = true;
      return this.refresh();
    }
    [Symbol.toPrimitive]() {
      return numbered.indexOf(this) + 1 || numbered.push(this);
    }
  }

  /** @type {(repeats: boolean) => (callback: Function, delay?: any, ...values: unknown[]) => Timeout} */
  const starter =
    (repeats) =>
    (callback, delay, ...values) => {
      checkCallback(callback);
      const timer = new Timeout();
      if (delay * 1 >= 1 && delay < 2 ** 31) timer.delay = Math.trunc(delay);
      timer.run = () => {
        try {
          callback.apply(timer, values);
        } finally {
          if (repeats) timer.refresh();
        }
      };
      loop.addTimer(timer, timer.delay);
      return timer;
    };
  /** @param {any} timer */
  const clear = (timer) => void (timer instanceof Timeout ? timer : numbered[timer - 1])?.close();
  const setTimeout = starter(false);
  /** @type {(callback: Function, ...values: unknown[]) => Immediate} */
  const setImmediate = (callback, ...values) => {
    const immediate = new Immediate();
    immediate.start(callback, values);
    loop.immediates.add(immediate);
    return immediate;
  };
  const promises = {
    /** @type {(delay: number, value: unknown) => Promise<unknown>} */
    setTimeout: (delay, value) => new Promise((resolve) => setTimeout(resolve, delay, value)),
    /** @param {unknown} value */
    setImmediate: (value) => new Promise((resolve) => setImmediate(resolve, value)),
    scheduler: lackFunctions({}, "scheduler", "wait yield"),
  };
  const promisified = Symbol.for("nodejs.util.promisify.custom");
  return {
    setTimeout: Object.assign(setTimeout, { [promisified]: promises.setTimeout }),
    setImmediate: Object.assign(setImmediate, { [promisified]: promises.setImmediate }),
    setInterval: starter(true),
    clearTimeout: clear,
    clearInterval: clear,
    clearImmediate: (/** @type {Immediate} */ immediate) => void loop.immediates.delete(immediate),
    promises: lackFunctions(promises, "timers/promises", "setInterval"),
  };
}
