// Tells the page how a run ended.
import { inspect } from "node-inspect-extracted";
import { isOverflow } from "./run.js";

/** What V8, SpiderMonkey and JavaScriptCore say when they cannot allocate. */
const noMemory = [
  /^RangeError: (Array buffer allocation failed|Invalid string length|Out of memory)/,
  /^RangeError: (WebAssembly.*allocate|\w+ maximum size exceeded)/,
  /^InternalError: allocation size overflow/,
  /^out of memory$/,
];

/** @param {any} error */
function describe(error) {
  try {
    const said = typeof error === "string" || error instanceof Error ? String(error) : `Uncaught ${inspect(error)}`;
    // Each browser writes a frame in its own way, but with this name. WebKit has none for it, and gives a line.
    const frames = String(error?.stack)
      .split("\n")
      .filter((frame) => /program\.js:\d/.test(frame));
    const ownLine = error instanceof Error && !("code" in error) && "line" in error ? String(error.line) : "";
    const line =
      frames[0]?.match(/program\.js:(\d+)/)?.[1] ?? (ownLine || (error instanceof SyntaxError ? "syntax" : ""));
    return { said, line, traceback: [said, ...frames.slice(0, 8)].join("\n") };
  } catch {
    return { said: "", line: "", traceback: "Uncaught exception" }; // The program's getter threw.
  }
}

/** @type {(run: import("./run.js").Run) => import("../worker.js").Ending} */
export function endingOf({ result = { status: 0 } }) {
  const status = String(result.status);
  if (result.status === 0) return { end: "done", status };
  if (!result.thrown) return { end: "crash", status, traceback: `Exit status ${status}` };
  const { said, line, traceback } = describe(result.thrown.error);
  let end = "crash";
  if (result.lacks || said === "TypeError: Unknown encoding: base64url") end = "missing";
  else if (isOverflow(result.thrown.error)) end = "stack";
  else if (noMemory.some((pattern) => pattern.test(said))) end = "memory";
  return { end, status, line, traceback };
}
