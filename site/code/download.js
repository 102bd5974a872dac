// The page fetches the files of a runtime, so that the service worker keeps them and the sandbox needs no network.

/** The build fills in, for each language that needs a runtime, its folder and the packed size of each file. */
const runtimes = RUNTIMES;

/** By language @type {Record<string, (percent: number, bytes: number) => void>} */
export const showProgress = {};

/** @type {(language: string) => Promise<Record<string, ArrayBuffer>>} */
export async function download(language) {
  const { folder, sizes } = runtimes[language] ?? { sizes: {} };
  const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
  let arrived = 0;
  const unpack = async (/** @type {string} */ name) => {
    const { ok, status, body } = await fetch(new URL(`../../${folder}/${name}.bin`, import.meta.url));
    if (!ok || !body) throw new Error(`${name}: HTTP status ${status}`);
    const counter = new TransformStream({
      transform(chunk, output) {
        arrived += chunk.length;
        showProgress[language]?.(Math.floor((100 * arrived) / total), total);
        output.enqueue(chunk);
      },
    });
    return [
      name,
      await new Response(body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
    ];
  };
  return Object.fromEntries(await Promise.all(Object.keys(sizes).map(unpack)));
}
