// node bench/chromium.js WASM_EXEC_JS WORKER_WASM
// Runs bench/worker in a Web Worker of the browser that the tests use.
// Reads the jobs from standard input, and prints the browser's version and the reports. Both are JSON.
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { chromium } from "@playwright/test";
import { wholeChromium } from "../e2e/playground.js";

const [runtime, wasm] = process.argv.slice(2).map((file) => readFileSync(file));
const script = `${runtime}
self.onmessage = ({ data: { module, jobs } }) => {
  self.jobs = jobs;
  const go = new Go();
  WebAssembly.instantiate(module, go.importObject)
    .then((instance) => go.run(instance))
    .then(() => "the worker stopped without a report", String)
    .then((error) => postMessage({ error }));
};`;

/** @param {{script: string, base64: string, jobs: string}} parts */
async function runInWorker({ script, base64, jobs }) {
  const module = await WebAssembly.compile(Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)));
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  worker.postMessage({ module, jobs });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data.reports));
    worker.onerror = ({ message }) => reject(new Error(message));
  });
}

const jobs = await text(process.stdin);
const browser = await chromium.launch({ executablePath: wholeChromium() });
try {
  const page = await browser.newPage();
  const reports = await page.evaluate(runInWorker, { script, base64: wasm.toString("base64"), jobs });
  console.log(JSON.stringify({ version: browser.version(), reports: JSON.parse(reports) }));
} finally {
  await browser.close();
}
