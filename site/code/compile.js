// Has programs compiled, one at a time, in a sandbox that outlasts them.
import { download } from "./download.js";
import { deadline, inBackground, startSandbox } from "./sandbox.js";

/** @typedef {{binary?: BufferSource, said?: string, end?: string}} Compiled Without a binary, end says why. */

/** In milliseconds. A template can keep a compiler busy for ever, but a slow device may need minutes. */
export const compileLimit = 300_000;

/** @type {Promise<import("./sandbox.js").Sandbox> | undefined} */
let compiler;

function start() {
  compiler ??= download("cpp").then((files) => startSandbox("clang", files));
  compiler.catch(() => {
    compiler = undefined;
  });
  return compiler;
}

/** @type {(source: string) => Promise<Compiled>} */
async function ask(source) {
  const sandbox = await start().catch(() => undefined);
  if (!sandbox) return { end: "unloaded" };
  if (!(await sandbox.isAlive())) {
    sandbox.close();
    compiler = undefined;
    return ask(source);
  }
  const { binary, said, broken } = await inBackground(
    Promise.race([sandbox.ask({ source }), deadline(compileLimit, { broken: true })]),
  );
  if (!broken) return { binary, said, end: binary ? undefined : "compile" };
  sandbox.close();
  compiler = undefined;
  return { said, end: "compiler" };
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** A Test runs one program a thousand times. @type {{source: string, compiled: Promise<Compiled>} | undefined} */
let latest;

/** @param {string} source */
export function compile(source) {
  if (latest?.source === source) return latest.compiled;
  /** @type {Promise<Compiled>} */
  const compiled = queue.then(async () => {
    if (latest?.compiled !== compiled) return { end: "stopped" };
    const result = await ask(source);
    if (result.end === "unloaded") latest = undefined;
    return result;
  });
  latest = { source, compiled };
  queue = compiled;
  return compiled;
}

/** The first compile with each large header is slow, so it is done while the visitor reads. Theirs goes before the next. */
async function warmUp() {
  for (const header of ["bits/stdc++.h", "iostream"]) {
    queue = queue.then(() => ask(`#include <${header}>\nint main() { std::cout << std::string(9, 'a'); }`));
    await queue;
  }
}

export async function startCompiler() {
  await start();
  warmUp();
}
