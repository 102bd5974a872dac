// Starts Pyodide from bytes, since nothing can be fetched here, and runs each program in a fresh copy of it.
import deep from "./driver/deep.py";
import ending from "./driver/ending.py";
import linux from "./driver/linux.py";
import progress from "./driver/progress.py";
import resource from "./driver/resource.py";
import run from "./driver/run.py";
import steps from "./driver/steps.py";
import threads from "./driver/threads.py";
import { judgeFiles } from "./python-files.js";
import { freeChainsInParts, limitMemory, snapshot } from "./python-memory.js";

/** @import {Streams} from "./streams.js" */
/** @import {Ending, Order} from "./worker.js" */

const home = "https://python.invalid/"; // Pyodide wants an address, and only the fetch below ever sees it.
const driverFolder = "/lib/python3.14/site-packages/_driver";

/** @param {Record<string, ArrayBuffer>} files */
export async function startPython(files) {
  const text = (/** @type {string} */ name) => new TextDecoder().decode(files[name]);
  const load = (/** @type {string} */ name) => import(`data:text/javascript,${encodeURIComponent(text(name))}`);
  const realFetch = fetch;
  globalThis.fetch = async (url) =>
    new Response(files[String(url).slice(home.length)], { headers: { "Content-Type": "application/wasm" } });
  limitMemory();
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await load("pyodide.mjs");
  const createPyodideModule = (await load("pyodide.asm.mjs")).default;
  const pyodide = await loadPyodide({
    indexURL: home,
    packageBaseUrl: home,
    createPyodideModule,
    lockFileContents: text("pyodide-lock.json"),
  });
  globalThis.fetch = realFetch;
  return runnerOn(pyodide);
}

/** Passes a stream's bytes on as text. A second try of a program passes on only what the first did not. */
class Outlet {
  decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  sent = "";
  toRepeat = "";
  differs = false;

  /** @param {(text: string) => void} send */
  constructor(send) {
    this.send = send;
  }

  /** @param {Uint8Array} bytes */
  write(bytes) {
    const text = this.decoder.decode(bytes, { stream: true });
    const repeated = text.slice(0, this.toRepeat.length);
    this.differs ||= !this.toRepeat.startsWith(repeated);
    this.toRepeat = this.toRepeat.slice(repeated.length);
    const fresh = text.slice(repeated.length);
    if (this.sent.length < 4 << 20) this.sent += fresh; // more than the worker takes
    this.send(fresh);
  }

  rewind() {
    this.decoder.decode();
    this.toRepeat = this.sent;
  }
}

/** @param {any} pyodide */
function runnerOn(pyodide) {
  const { FS, _module: wasm } = pyodide;
  /** @type {{out: Outlet, err: Outlet, streams: Streams, steps: number, stepsSent: number} | undefined} */
  let current;
  /** @type {(Ending & {imported?: string}) | undefined} */
  let told;

  /** @type {(line: number, variables: string) => void} */
  const onStep = (line, variables) => {
    if (current && ++current.steps > current.stepsSent) {
      current.stepsSent++;
      current.streams.step(`${line}\t${current.streams.errLines}${variables}`);
    }
  };
  const onEnd = (/** @type {string} */ json) => {
    told = JSON.parse(json);
  };
  FS.mkdirTree(driverFolder);
  for (const [name, source] of Object.entries({ deep, ending, linux, progress, resource, run, steps, threads })) {
    FS.writeFile(`${driverFolder}/${name}.py`, source);
  }
  const driver = pyodide.pyimport("_driver.run");
  const signal = driver.start(onStep, (/** @type {number} */ line) => current?.streams.report(line), onEnd);
  let looks = 0;
  // Python often looks here for a signal from another thread. There is none, but a getter can tell the time.
  const pending = { get: () => (++looks % 32 === 0 && current?.streams.isDue() ? signal : 0), set() {} };
  pyodide.setInterruptBuffer(Object.defineProperty({}, 0, pending));
  freeChainsInParts(wasm, JSON.parse(driver.container_types()));
  const layFiles = judgeFiles(FS, (stream, bytes) => current?.[stream].write(bytes));

  /** Goes round Pyodide's own calls, which refuse all work after an exit or an overflow. @param {string} call */
  const callDriver = (call) => wasm._PyRun_SimpleString(wasm.stringToNewUTF8(`__import__("_driver.run").run.${call}`));

  /** @param {string} modules */
  const preload = (modules) => {
    layFiles("", "");
    callDriver(`preload(${JSON.stringify(modules)})`);
    return snapshot(wasm);
  };
  let restore = preload("");

  /** @type {(order: Order, goDeep: boolean) => Ending} */
  const attempt = ({ source, input, lines, environment }, goDeep) => {
    told = undefined;
    layFiles(source, input);
    let failure = "The program broke the code that runs it.";
    try {
      callDriver(`execute(${lines}, ${goDeep ? "True" : "False"}, ${JSON.stringify(environment)})`);
    } catch (error) {
      failure = String(error).split("\n")[0] ?? ""; // Even a good run ends by a throw, from exit().
    }
    restore();
    if (told) return told;
    if (/call stack|recursion/i.test(failure)) return { end: "stack", reusable: true };
    return { end: "crash", status: "1", traceback: failure };
  };

  let deepSource = "";
  /** @type {(order: Order, streams: Streams) => Ending} */
  return (order, streams) => {
    const [out, err] = [new Outlet(streams.out), new Outlet(streams.err)];
    current = { out, err, streams, steps: 0, stepsSent: 0 };
    /** @type {Ending & {imported?: string}} */
    let result = attempt(order, order.source === deepSource);
    if (result.end === "stack" && order.source !== deepSource) {
      deepSource = order.source;
      out.rewind();
      err.rewind();
      current.steps = 0;
      const second = attempt(order, true);
      if (!out.differs && !out.toRepeat) result = second;
    }
    current = undefined;
    const { imported, ...ended } = result;
    if (imported && ended.reusable) restore = preload(imported);
    // A program that is alone spoils only its own runs, and a new start for each would take minutes.
    return order.alone && told && ended.end !== "memory" ? { ...ended, reusable: true } : ended;
  };
}
