// Starts Clang from bytes, since nothing can be fetched here.
import { Buffer } from "../node/ports.js";
import { support } from "./flags.js";

/** @import {Command, Tree} from "@yowasp/clang" */
/** @typedef {{made?: Uint8Array<ArrayBuffer>, said: string}} Result Nothing is made if it fails. */

const home = "https://clang.invalid/"; // Clang wants an address, and only the fetch below ever sees it.

/** @type {(files: Record<string, ArrayBuffer>) => Promise<(flags: string, files: Tree) => Promise<Result>>} */
export async function startClang(files) {
  const realFetch = fetch;
  globalThis.fetch = async (url) => {
    const name = String(url).slice(home.length);
    const bytes = files[name];
    delete files[name];
    return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
  };
  const script = decode(files["bundle.js"]).replaceAll("import.meta.url", `"${home}"`);
  /** @type {{runClang: Command}} */
  const { runClang } = await import(`data:text/javascript,${encodeURIComponent(script)}`);
  await runClang(undefined, {}, { fetchProgress() {} });
  globalThis.fetch = realFetch;

  return async (flags, files) => {
    // The result comes by standard output, since each write to a file copies all of it.
    const command = `clang++ ${flags} -o -`.split(" ");
    const [stdout, stderr] = [collector(), collector()];
    try {
      await runClang(command, { ...support, ...files }, { stdout: stdout.write, stderr: stderr.write });
    } catch (error) {
      if (!(error instanceof Error && "files" in error)) throw error; // Clang itself has crashed.
      return { said: decode(stderr.all()) };
    }
    return { made: stdout.all(), said: decode(stderr.all()) };
  };
}

function collector() {
  /** @type {Uint8Array[]} */
  const parts = [];
  return {
    write: (/** @type {Uint8Array | null} */ bytes) => bytes && parts.push(bytes.slice()),
    all: () => Buffer.concat(parts),
  };
}

/** @param {BufferSource} [bytes] */
export const decode = (bytes) => new TextDecoder().decode(bytes);
