// Runs in the sandbox. The first message on its port holds Python's files, or none, and each later one is a program to run.
import { runJavaScript } from "./javascript.js";
import { startPython } from "./python.js";

/** @typedef {{source: string, input: string, lines: number, keep: number}} Order */
/** @typedef {{end: string, status?: string, traceback?: string, line?: string, lines?: string, reusable?: boolean}} Ending */
/** @typedef {{out(text: string): void, err(text: string): void, errLines(): number}} Streams */

const mostOutput = 1 << 20;

/**
 * @param {(order: Order, streams: Streams) => Promise<Ending> | Ending} execute
 * @param {Order} order
 * @param {MessagePort} port
 */
async function answer(execute, order, port) {
  let [output, errors, errLines] = ["", "", 0];
  /** @param {Ending} ending */
  const reply = (ending) => port.postMessage({ ...ending, output, errors });
  const streams = {
    /** @param {string} text */
    out(text) {
      if (output.length > mostOutput) return;
      output += text;
      if (output.length > mostOutput) reply({ end: "output" }); // The program might catch an error, so the page ends it.
    },
    /** @param {string} text */
    err(text) {
      if (errors.length > order.keep) return;
      errors += text;
      errLines += text.split("\n").length - 1;
    },
    errLines: () => errLines,
  };
  reply(await execute(order, streams));
}

self.onmessage = ({ ports: [port] }) => {
  self.onmessage = null;
  if (!port) return;
  port.onmessage = async ({ data: files }) => {
    try {
      const execute = Object.keys(files).length > 0 ? await startPython(files) : runJavaScript;
      port.onmessage = ({ data }) => answer(execute, data, port);
      port.postMessage(true);
    } catch (error) {
      port.postMessage(String(error));
    }
  };
};
