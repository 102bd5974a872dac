// The module console.
import { format, inspect } from "node-inspect-extracted";
import { lack } from "./run.js";

/** @type {(values: unknown[], run: import("./run.js").Run) => string} */
function textOf(values, run) {
  const first = values[0];
  if (values.length === 1 && (typeof first === "string" || (typeof first === "number" && first !== 0)))
    return `${first}`;
  if (!values.some((value) => value instanceof Error)) return format(...values);
  for (const value of values) run.caught(value); // as in main().then(print, console.error)
  return format(...values).replace(/^.*data:text\/javascript,.*\n?/gm, ""); // Our frames, in Firefox and WebKit
}

/** @type {(run: import("./run.js").Run, out: (text: string) => void, err: (text: string) => void) => any} */
function consoleOn(run, out, err) {
  let indent = "";
  const [counts, starts] = [new Map(), new Map()];
  /** @type {(write: (text: string) => void) => (...values: unknown[]) => void} */
  const printer =
    (write) =>
    (...values) => {
      const text = textOf(values, run);
      write(`${indent ? indent + text.replaceAll("\n", `\n${indent}`) : text}\n`);
    };
  const [log, error] = [printer(out), printer(err)];
  /** @param {unknown[]} values */
  const group = (...values) => {
    if (values.length > 0) log(...values);
    indent += "  ";
  };
  /** @type {(label?: string, ...values: unknown[]) => void} */
  const timeLog = (label = "default", ...values) => {
    if (starts.has(label)) log("%s: %sms", label, Number((run.loop.now() - starts.get(label)).toFixed(3)), ...values);
  };
  return {
    log,
    info: log,
    debug: log,
    dirxml: log,
    error,
    warn: error,
    trace: (/** @type {unknown[]} */ ...values) => error(`Trace: ${format(...values)}`),
    /** @type {(value: unknown, options?: object) => void} */
    dir: (value, options) => log(inspect(value, { customInspect: false, ...options })),
    /** @type {(holds: unknown, ...values: unknown[]) => void} */
    assert(holds, ...values) {
      if (!holds) error(`Assertion failed${values.length > 0 ? `: ${format(...values)}` : ""}`);
    },
    count: (label = "default") => log(`${label}: ${counts.set(label, (counts.get(label) ?? 0) + 1).get(label)}`),
    countReset: (label = "default") => void counts.delete(label),
    group,
    groupCollapsed: group,
    groupEnd() {
      indent = indent.slice(2);
    },
    time: (label = "default") => void starts.set(label, run.loop.now()),
    timeLog,
    timeEnd(label = "default") {
      timeLog(label);
      starts.delete(label);
    },
    clear() {},
    table: () => lack("console.table"),
  };
}

/** @param {import("./run.js").Run} run */
export function makeConsole(run) {
  /** @type {(first: any, second: any) => unknown} */
  function Console(first, second) {
    const { stdout, stderr = stdout } = first.write ? { stdout: first, stderr: second } : first;
    return consoleOn(run, stdout.write.bind(stdout), stderr.write.bind(stderr));
  }
  const printTo = (/** @type {number} */ descriptor) => run.files.print.bind(run.files, descriptor);
  return Object.assign(consoleOn(run, printTo(1), printTo(2)), { Console });
}
