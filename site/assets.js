// The files of this build: fetching them, keeping them for use offline, and leaving when a newer build has replaced them.

export const assets = new URL(".", import.meta.url).href;
const home = new URL("../../", assets).href;

/**
 * @param {string} name
 * @param {RequestCache} [cache]
 */
async function request(name, cache) {
  const response = await fetch(new URL(name, assets), { cache });
  // Some hosts answer with a page where they have no file.
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (!response.ok || isPage) throw new Error(`${name} is missing: HTTP status ${response.status}`);
  return response;
}

/** @param {string} name */
export async function fetchAsset(name) {
  return new Uint8Array(await (await orMove(request(name))).arrayBuffer());
}

/**
 * Unpacks a file while it downloads.
 * @param {string} name
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} [onProgress] is told how much of the packed file has arrived
 */
export async function fetchGzipped(name, cache, onProgress) {
  let arrived = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      arrived += chunk.length;
      onProgress?.(arrived);
      output.enqueue(chunk);
    },
  });
  return (await request(name, cache)).body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
}

/** @type {Record<string, number>} */
const failures = {};

/**
 * A browser may remember a failed import until a reload, so each new try has an address of its own.
 * @param {string} name
 */
export function importAsset(name) {
  const failed = failures[name] ?? 0;
  const module = import(assets + name + (failed ? `?${failed}` : ""));
  module.catch(() => {
    failures[name] = failed + 1;
  });
  return module;
}

/**
 * Gives what a download gives. If that fails because the site has another build by now, the tab reloads into it.
 * @template T
 * @param {Promise<T>} download
 * @param {() => void} [beforeLeaving]
 */
export async function orMove(download, beforeLeaving) {
  try {
    return await download;
  } catch (error) {
    await moveIfReplaced(beforeLeaving);
    throw error;
  }
}

let triedToMove = false;

/**
 * The program writes its work down as the page goes, and asks first if it cannot. So this settles only if the tab stays.
 * @param {() => void} [beforeLeaving]
 */
export async function moveIfReplaced(beforeLeaving) {
  const mark = `hopblast-left ${assets}`;
  try {
    const page = await (await fetch(home, { cache: "no-cache" })).text();
    const newest = /assets\/\w+\/(?=loader\.js)/.exec(page);
    if (!newest || home + newest[0] === assets) return;
    // A reload that has led back to this build would do so for ever.
    if (!triedToMove && sessionStorage.getItem(mark)) return;
    sessionStorage.setItem(mark, "true");
    triedToMove = true;
    beforeLeaving?.();
  } catch {
    return; // There is no connection, or no storage to carry the work over.
  }
  location.reload();
  await new Promise((resolve) => setTimeout(resolve, 5000)); // Nothing tells a page that its visitor chose to stay.
}

/** @type {Set<string>} */
const usedParts = new Set();
/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** The newest worker is this build's. Chromium may keep it waiting for minutes, so it is told before it is in charge. */
function tellServiceWorker() {
  (registration?.installing ?? registration?.waiting ?? registration?.active)?.postMessage([...usedParts]);
}

/** @param {string} part is kept for use offline from now on: "code", a runtime such as "python", or "languages/TAG" */
export function keep(part) {
  if (usedParts.has(part)) return;
  usedParts.add(part);
  tellServiceWorker();
}

/** Has the build stored for use offline. Where a browser will not, the page works as well online. */
export async function keepOffline() {
  try {
    // On a first visit, and after a deployment, parts are used before this build's worker is in charge.
    navigator.serviceWorker?.addEventListener("controllerchange", tellServiceWorker);
    registration = await navigator.serviceWorker?.register(`${home}service-worker.js`);
    tellServiceWorker();
  } catch (error) {
    console.warn("The playground will not work offline.", error);
  }
}

// For as long as this tab holds the lock, the service worker keeps this build's files.
navigator.locks?.request(assets, { mode: "shared" }, () => new Promise(() => {})).catch(console.warn);
