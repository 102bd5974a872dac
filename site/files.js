// The browser's own ways with bytes, as functions that Go can call in one step.

/**
 * Compresses in the zlib format.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export async function deflate(bytes) {
  return read(new Response(new Blob([bytes]).stream().pipeThrough(new CompressionStream("deflate"))));
}

/**
 * Fails on damaged data. Stops as soon as the result has passed the limit.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {number} limit
 */
export async function inflate(bytes, limit) {
  let size = 0;
  const guard = new TransformStream({
    transform(chunk, output) {
      size += chunk.length;
      output.enqueue(chunk);
      if (size > limit) output.terminate();
    },
  });
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return read(new Response(unpacked.pipeThrough(guard)));
}

/** @param {Blob | Response} source */
export async function read(source) {
  return new Uint8Array(await source.arrayBuffer());
}

/** @type {(name: string, cache?: RequestCache) => Promise<Response>} */
async function request(name, cache) {
  const response = await fetch(new URL(name, import.meta.url), { cache });
  if (!response.ok) throw new Error(`${name}: HTTP status ${response.status}`);
  return response;
}

/** @param {string} name a file of this build */
export async function fetchAsset(name) {
  return read(await request(name));
}

/**
 * Unpacks a file of this build while it downloads.
 * @param {string} name
 * @param {RequestCache} cache
 */
export async function fetchGzipped(name, cache) {
  return (await request(name, cache)).body?.pipeThrough(new DecompressionStream("gzip"));
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer> | OffscreenCanvas} content a canvas is saved as PNG
 * @param {string} type
 */
export async function download(name, content, type) {
  const blob = content instanceof Uint8Array ? new Blob([content], { type }) : await content.convertToBlob();
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(canvas: OffscreenCanvas, delay: number, first: boolean) => Promise<void>} */
export async function addFrame(canvas, delay, first) {
  (await import("./gif.js")).add(canvas, delay, first);
  await new Promise((resolve) => setTimeout(resolve)); // so that the page can draw, and hear Cancel
}

/** @param {string} name */
export async function saveGIF(name) {
  await download(name, (await import("./gif.js")).finish(), "image/gif");
}

/** @param {string} text */
export async function copy(text) {
  await navigator.clipboard.writeText(text);
}

/**
 * Gives a square of modules, row after row, 1 for dark.
 * @param {string} text
 */
export async function qrCode(text) {
  const code = (await import("./third_party/lean-qr.js")).generate(text);
  return Uint8Array.from({ length: code.size ** 2 }, (_, i) => +code.get(i % code.size, Math.floor(i / code.size)));
}

/** @param {boolean} on */
export async function fullScreen(on) {
  await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
}
