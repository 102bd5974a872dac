// The way to Code's editor and sandboxes, which load at first use.
import { importAsset, keep, moveIfReplaced, orMove } from "./assets.js";

/** @type {typeof import("./code/code.js") | undefined} */
let code;
/** Counts the runs and stops, so that a run that has waited for the scripts can tell whether it is still wanted. */
let turn = 0;

/** @returns {Promise<typeof import("./code/code.js")>} */
async function loadCode() {
  const loaded = code ?? (await importAsset("code/code.js"));
  code = loaded;
  keep("code");
  return loaded;
}

/** @type {(language: string, onProgress: (percent: number) => void) => Promise<void>} */
export async function prepareSandbox(language, onProgress) {
  await orMove(loadCode().then(({ prepare }) => prepare(language, onProgress)));
  keep(language);
}

/** @param {import("./code/runner.js").Order} order */
export async function runInSandbox(order) {
  const mine = ++turn;
  const loaded = await loadCode().catch(console.warn);
  if (mine !== turn) return { end: "stopped", time: 0 };
  const outcome = (await loaded?.run(order)) ?? { end: "unloaded", time: 0 };
  if (outcome.end === "unloaded") await moveIfReplaced();
  else keep(order.language);
  return outcome;
}

export function stopSandbox() {
  turn++;
  code?.stop();
}
