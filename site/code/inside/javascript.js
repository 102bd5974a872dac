// Runs a program as Node.js 20 does. The parts are in node/.
import { compile, giveHooks } from "./node/compile.js";
import { endingOf } from "./node/ending.js";
import { giveGlobals, hideBrowser } from "./node/globals.js";
import { Loop } from "./node/loop.js";
import { makeModules, sharedModules } from "./node/modules.js";
import { remember } from "./node/restore.js";
import { Run } from "./node/run.js";

/** Python shares this bundle, so the globals change only at the first run. @type {(() => boolean) | undefined} */
let restore;

/** @type {(order: import("./worker.js").Order, streams: import("./streams.js").Streams) => Promise<import("./worker.js").Ending>} */
export async function runJavaScript(order, streams) {
  if (!restore) {
    hideBrowser();
    restore = remember([globalThis, ...Object.values(sharedModules)]);
  }
  const run = new Run(order, streams);
  const { process, require, hooks, module } = makeModules(run);
  run.loop = new Loop(run, process);
  giveGlobals(require);
  giveHooks(hooks);
  await run.loop.runMain(() => {
    const { isModule, main } = compile(order.source);
    const { exports, filename, path } = module;
    if (isModule) run.loop.awaitModule(main(hooks)());
    else main(hooks).call(exports, exports, require, module, filename, path);
  });
  const reusable = restore() && !run.loop.awaitsBrowser();
  return { ...endingOf(run), reusable };
}
