// Node's event loop: timers, input and immediates in turn, with ticks and then microtasks after each callback.
// Time is simulated, so that a timer does not wait and its order does not depend on the machine.
import { checkCallback, current, isOverflow, over } from "./run.js";

const realNow = performance.now.bind(performance);
const channel = new MessageChannel();

/** The browser runs every microtask before its next task. */
const nextTask = () =>
  new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });

/** Hands the loop what the browser would only log. */
export function catchStrays() {
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    if (event.reason !== over) current.loop.rejected(event.reason, event.promise);
  });
}

/** @typedef {{run(): void, keepsAlive: boolean, due: number, notBefore: number}} Job */

/** In milliseconds. A timer must come due even while immediates keep the loop busy. */
const timeOfTurn = 1 / 16;

export class Loop {
  /** @type {{callback: Function, values: unknown[]}[]} */
  ticks = [];
  /** The last is due first. @type {Job[]} */
  timers = [];
  /** @type {Set<Job>} */
  immediates = new Set();
  /** @type {(() => void)[]} */
  transfers = [];
  /** @type {Set<Promise<unknown>>} */
  browserWork = new Set();
  clock = 0;
  /** How long timers would have waited. The program's clocks show it. */
  skipped = 0;
  began = realNow();
  isModule = false;
  moduleWaits = false;
  exiting = false;

  /**
   * @param {import("./run.js").Run} run
   * @param {any} process
   */
  constructor(run, process) {
    this.run = run;
    this.process = process;
  }

  now() {
    return realNow() - this.began + this.skipped;
  }

  /** @type {(callback: Function, values: unknown[]) => void} */
  nextTick(callback, values) {
    checkCallback(callback);
    this.ticks.push({ callback, values });
  }

  /** @type {(job: Job, delay: number) => void} */
  addTimer(job, delay) {
    job.due = this.clock + delay;
    job.notBefore = this.now() + delay;
    let at = this.timers.length;
    while (at > 0 && (this.timers[at - 1]?.due ?? 0) <= job.due) at--;
    this.timers.splice(at, 0, job);
  }

  /** @param {Job} job */
  cancel(job) {
    const at = this.timers.indexOf(job);
    if (at >= 0) this.timers.splice(at, 1);
    this.immediates.delete(job);
  }

  /** Keeps the program alive until the browser has done something for it. @type {<T>(work: Promise<T>) => Promise<T>} */
  waitFor(work) {
    const forget = () => this.browserWork.delete(settled);
    /** @type {Promise<unknown>} */
    const settled = work.then(forget, forget);
    this.browserWork.add(settled);
    return work.then();
  }

  awaitsBrowser() {
    return this.browserWork.size > 0;
  }

  /** @param {Promise<unknown>} evaluated */
  async awaitModule(evaluated) {
    this.isModule = this.moduleWaits = true;
    try {
      await evaluated;
    } catch (error) {
      this.uncaught(error);
    }
    this.moduleWaits = false;
  }

  /** @type {(code?: unknown, thrown?: {error: unknown}) => never} */
  exit(code, thrown) {
    const { process } = this;
    if (code != null) process.exitCode = code;
    if (!this.exiting && !this.run.result) {
      this.exiting = true;
      process.emit("exit", Number(process.exitCode ?? 0));
    }
    return this.run.end({ status: (process.exitCode ?? 0) & 255, thrown });
  }

  /** @type {(error: unknown, origin?: string) => void} */
  uncaught(error, origin = "uncaughtException") {
    let status = 7; // Node's status when the handler itself throws
    try {
      this.run.caught(error);
      if (this.process.emit("uncaughtException", error, origin)) return;
      status = 1;
      this.exit(this.exiting ? (this.process.exitCode ?? 1) : 1, { error });
    } catch (second) {
      this.run.result ??= { status, thrown: { error: status === 7 || isOverflow(second) ? second : error } };
    }
  }

  /** @type {(reason: unknown, promise: unknown) => void} */
  rejected(reason, promise) {
    this.attempt(() => {
      this.run.caught(reason);
      if (!this.process.emit("unhandledRejection", reason, promise)) this.uncaught(reason, "unhandledRejection");
    });
  }

  /** @param {() => void} callback */
  attempt(callback) {
    try {
      if (!this.run.result) callback();
    } catch (error) {
      this.uncaught(error);
    }
  }

  runTicks() {
    while (this.ticks.length > 0) {
      const { ticks } = this;
      this.ticks = [];
      for (const { callback, values } of ticks) this.attempt(() => callback(...values));
    }
  }

  /** Runs a callback, and all the ticks and microtasks that follow from it. @param {() => void} callback */
  async call(callback) {
    if (this.run.result) return;
    this.attempt(callback);
    await this.drain();
  }

  async drain() {
    do {
      this.runTicks();
      await nextTask();
      if (this.ticks.length === 0) await nextTask(); // The browser reports a rejection a task late.
    } while (this.ticks.length > 0);
  }

  isBusy() {
    return this.transfers.length > 0 || [...this.immediates].some((job) => job.keepsAlive);
  }

  isAlive() {
    return !this.run.result && (this.isBusy() || this.awaitsBrowser() || this.timers.some((job) => job.keepsAlive));
  }

  async turn() {
    if (!this.isBusy()) {
      if (this.awaitsBrowser()) return Promise.race(this.browserWork).then(() => this.drain());
      this.clock = Math.max(this.clock, this.timers.at(-1)?.due ?? 0);
    }
    for (let job = this.timers.at(-1); job && job.due <= this.clock; job = this.timers.at(-1)) {
      this.timers.pop();
      this.skipped += Math.max(0, job.notBefore - this.now());
      await this.call(job.run);
    }
    for (const transfer of this.transfers.splice(0)) await this.call(transfer);
    for (const job of [...this.immediates]) if (this.immediates.delete(job)) await this.call(job.run);
    this.clock += timeOfTurn;
  }

  /** Settles when the program has ended. @param {() => void} main */
  async runMain(main) {
    this.attempt(main);
    if (this.isModule) await nextTask(); // Node runs a module in a microtask, so its promises go before its ticks.
    await this.drain();
    this.clock = 1; // Node's start outlasts the shortest timer.
    do {
      while (this.isAlive()) await this.turn();
      if (this.process.listenerCount("beforeExit") === 0) break;
      await this.call(() => this.process.emit("beforeExit", Number(this.process.exitCode ?? 0)));
    } while (this.isAlive());
    const isHeard = this.process.listenerCount("exit") > 0;
    while (!this.run.result) this.attempt(() => this.exit(this.process.exitCode ?? (this.moduleWaits ? 13 : null)));
    if (isHeard) await this.drain(); // What a listener has left behind must not reach the next run.
  }
}
