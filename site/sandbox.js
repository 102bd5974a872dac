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

/** With no language, it loads only the editor. @type {typeof import("./code/code.js").prepare} */
export async function prepareSandbox(language, onProgress) {
  await orMove(loadCode().then(({ prepare }) => (language ? prepare(language, onProgress) : undefined)));
  keep(language);
}

/** @param {string} end */
const notRun = (end) => ({ end, time: 0, errLines: 0 });

/** @param {import("./code/runner.js").Order} order */
export async function runInSandbox(order) {
  const mine = ++turn;
  const loaded = await loadCode().catch(console.warn);
  if (mine !== turn) return notRun("stopped");
  const outcome = (await loaded?.run(order)) ?? notRun("unloaded");
  if (outcome.end === "unloaded") await moveIfReplaced();
  else keep(order.language);
  return outcome;
}

export function stopSandbox() {
  turn++;
  code?.stop();
}
