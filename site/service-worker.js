// Keeps the site working offline.
//
// Each build has a cache of its own, named by the URL of its assets, and this worker is installed only once that cache
// is complete. Assets never change, so they come from a cache first. The page comes from the network first, so a new
// deployment shows at the next load. Each page names the assets of its own build, so builds cannot mix.

/** @type {{folder: string, assets: Record<string, string>, others: string[]}} Assets come with their checksums. */
const build = JSON.parse("{/*build*/}");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = new URL(".", location.href).href;
const allBuilds = `${home}assets/`;
const thisBuild = `${home}${build.folder}/`;

/** How long to wait for the network before using the stored page, in milliseconds. */
const patience = 3000;

/**
 * Takes the copy that the page has just downloaded, if there is one and it is sound.
 * @param {string} url
 * @param {string} [integrity]
 */
async function download(url, integrity) {
  /** @param {RequestCache} cache */
  const attempt = async (cache) => {
    const response = await fetch(url, { cache, integrity });
    if (!response.ok) throw new Error(`${url}: HTTP status ${response.status}`);
    // The page has no checksum, because some hosts add to HTML.
    if (url === home && !(await response.clone().text()).includes(build.folder)) {
      throw new Error("the page belongs to another build");
    }
    // A response that remembers a redirect cannot answer a navigation.
    return new Response(response.body, response);
  };
  return attempt("force-cache").catch(() => attempt("reload"));
}

/** Few want the studio, Code or any one language, so each is stored only once it is used. @param {string} name */
const waits = (name) => /^(studio\.bin|code\/|languages\/)/.test(name);

/** @type {(request: Request, url: string) => Promise<Response>} */
async function fetchAsset(request, url) {
  const name = url.slice(thisBuild.length);
  if (!url.startsWith(thisBuild) || !waits(name) || !build.assets[name]) return fetch(request);
  // The page reads its copy as it comes, to show progress. The other is checked and stored meanwhile.
  const response = await fetch(request);
  keep(url, response.clone(), build.assets[name]).catch(console.warn);
  return response;
}

/** @type {(url: string, response: Response, integrity: string) => Promise<void>} */
async function keep(url, response, integrity) {
  const body = await response.arrayBuffer();
  const sum = String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", body)));
  if (integrity === `sha256-${btoa(sum)}`) await (await caches.open(thisBuild)).put(url, new Response(body, response));
}

async function install() {
  const cache = await caches.open(thisBuild);
  /** @type {(url: string, integrity?: string) => Promise<void>} */
  const store = async (url, integrity) => cache.put(url, await download(url, integrity));
  await Promise.all([
    store(home),
    ...build.others.map((name) => store(home + name)),
    ...Object.entries(build.assets).map(([name, integrity]) => waits(name) || store(thisBuild + name, integrity)),
  ]);
  await worker.skipWaiting();
}

/** Removes the builds that no tab uses. A tab holds a lock with the name of its build's cache. */
async function removeOldBuilds() {
  const [names, { held = [] }] = await Promise.all([caches.keys(), navigator.locks.query()]);
  // One of the caches may be newer than this worker.
  if (worker.registration.installing || worker.registration.waiting) return;
  const inUse = [thisBuild, ...held.map((lock) => lock.name)];
  const old = names.filter((name) => name.startsWith(allBuilds) && !inUse.includes(name));
  await Promise.all(old.map((name) => caches.delete(name)));
}

/**
 * Storage that fails counts as empty.
 * @param {string} url
 * @param {string} [cacheName]
 */
function stored(url, cacheName) {
  return caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined);
}

/**
 * @param {Request} request
 * @param {string} url under which it is stored
 */
async function networkFirst(request, url) {
  const fresh = fetch(request, { cache: "no-cache" });
  /** @type {Response | undefined} */
  const inTime = await Promise.race([fresh.catch(() => {}), new Promise((giveUp) => setTimeout(giveUp, patience))]);
  if (inTime && inTime.status < 500) return inTime;
  return (await stored(url, thisBuild)) ?? fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim().then(removeOldBuilds)));

// Whatever is not part of this site, such as another copy of it in a folder below, is left to the browser.
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const url = request.url.replace(/[?#].*/, "");
  if (url.startsWith(allBuilds)) {
    event.respondWith(stored(url).then((response) => response ?? fetchAsset(request, url)));
  } else if (url === home || url === `${home}index.html`) {
    const page = networkFirst(request, home);
    event.respondWith(page);
    event.waitUntil(page.then(removeOldBuilds));
  } else if (build.others.some((name) => url === home + name)) {
    event.respondWith(networkFirst(request, url));
  }
});
