// Keeps the site working offline.
//
// Each folder in assets/ is a build or a runtime of Code, is named after its content, and has a cache named by its URL.
// Assets never change, so they come from a cache first. The page comes from the network first, so a new deployment shows
// at the next load. Each page names the assets of its own build, so builds cannot mix.
//
// Few visitors want Code or any one language, so such a part is stored only once it has been used. This worker is
// installed when it has the rest of its build, and each part that an earlier build had.

/** @type {{folder: string, assets: Record<string, string>, others: string[]}} Assets come with their checksums. */
const build = JSON.parse("{/*build*/}");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = new URL(".", location.href).href;
const allFolders = `${home}assets/`;
const thisBuild = `${home}${build.folder}/`;
const checksums = new Map(Object.entries(build.assets).map(([name, checksum]) => [home + name, checksum]));

/** How long to wait for the network before using the stored page, in milliseconds. */
const patience = 3000;

/** @param {string} url of an asset */
const folderOf = (url) => url.slice(0, url.indexOf("/", allFolders.length) + 1);

/** @param {string} url of an asset of any build. Gives "code", "python", "languages/es" or the like, or else "". */
function partOf(url) {
  const path = url.slice(allFolders.length);
  if (/^\w+\/code\/py.*\.bin$/.test(path)) return "python"; // where it lay before runtimes had folders
  const [, runtime, other] = /^(\w+)-|^\w+\/(code|languages\/[^/]+)\//.exec(path) ?? [];
  return runtime ?? other ?? "";
}

/**
 * Storage that fails counts as empty.
 * @param {string} url
 * @param {string} [cacheName]
 */
function stored(url, cacheName) {
  return caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined);
}

/** Lists the stored assets of every build. */
async function storedAssets() {
  const folders = (await caches.keys()).filter((name) => name.startsWith(allFolders));
  const requests = await Promise.all(folders.map(async (folder) => (await caches.open(folder)).keys()));
  return requests.flatMap((ofFolder) => ofFolder.map(({ url }) => url)).filter((url) => url.startsWith(allFolders));
}

/**
 * Stores a file from the first of the sources that has a sound copy.
 * @param {string} url
 * @param {(() => Promise<Response | undefined>)[]} sources
 */
async function store(url, sources) {
  const checksum = checksums.get(url);
  for (const source of sources) {
    const response = await source().catch(() => undefined);
    const body = response?.ok && (await response.arrayBuffer().catch(() => undefined));
    if (!body) continue;
    if (checksum && checksum !== (await checksumOf(body))) continue;
    // The page has no checksum, because some hosts add to HTML.
    if (url === home && !new TextDecoder().decode(body).includes(build.folder)) continue;
    // A new response, because one that remembers a redirect cannot answer a navigation.
    return (await caches.open(checksum ? folderOf(url) : thisBuild)).put(url, new Response(body, response));
  }
  throw new Error(`${url} is missing or damaged`);
}

/** @param {ArrayBuffer} bytes */
async function checksumOf(bytes) {
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))));
}

/** @param {string} url The browser's own cache comes first, since the page may just have downloaded it. */
const downloads = (url) => [() => fetch(url, { cache: "force-cache" }), () => fetch(url, { cache: "reload" })];

/** @type {Map<string, Promise<void>>} The last try to store each asset. The next waits for it, to spare a download. */
const storing = new Map();

/** @type {typeof store} */
function storeOnce(url, sources) {
  const unlessStored = async () => ((await stored(url)) ? undefined : store(url, sources));
  const done = (storing.get(url) ?? Promise.resolve()).then(unlessStored, unlessStored);
  storing.set(url, done);
  return done;
}

/** @param {string[]} parts A file that an earlier build had too is copied from there. */
async function storeParts(parts) {
  const earlier = await storedAssets();
  /** @param {string} url */
  const copies = (url) =>
    earlier.filter((old) => old.endsWith(url.slice(url.lastIndexOf("/")))).map((old) => () => stored(old));
  const wanted = [...checksums.keys()].filter((url) => parts.includes(partOf(url)));
  await Promise.all(wanted.map((url) => storeOnce(url, [...copies(url), ...downloads(url)])));
}

async function install() {
  const pages = [home, ...build.others.map((name) => home + name)];
  const used = (await storedAssets()).map(partOf);
  await Promise.all([...pages.map((url) => store(url, downloads(url))), storeParts(["", ...used])]);
  await worker.skipWaiting();
}

/** Removes the folders that no tab uses. A tab holds a lock with the name of its build's cache. */
async function removeOldFolders() {
  const [names, { held = [] }] = await Promise.all([caches.keys(), navigator.locks.query()]);
  // One of the caches may be newer than this worker.
  if (worker.registration.installing || worker.registration.waiting) return;
  const inUse = [...[...checksums.keys()].map(folderOf), ...held.map((lock) => lock.name)];
  const old = names.filter((name) => name.startsWith(allFolders) && !inUse.includes(name));
  await Promise.all(old.map((name) => caches.delete(name)));
}

/** @type {(event: FetchEvent, url: string) => Promise<Response>} */
async function fetchAsset(event, url) {
  const response = await fetch(event.request);
  if (checksums.has(url)) {
    // The page reads its copy as it comes, to show progress. A runtime may be too large for the browser's own cache.
    const copy = response.clone();
    event.waitUntil(storeOnce(url, [async () => copy]).catch(console.warn));
  } else if (response.status === 404 && (await stored(`${folderOf(url)}watch.bin`))) {
    event.waitUntil(moveOldTab(event.clientId, url));
    await new Promise((resolve) => setTimeout(resolve, patience)); // Told now, the tab would leave the place that it is at.
  }
  return response;
}

/**
 * A build that has watch.bin is too old to move to a new one by itself.
 * @param {string} id of its tab
 * @param {string} missing the URL of a file that is gone
 */
async function moveOldTab(id, missing) {
  const tab = await worker.clients.get(id);
  if (!(tab instanceof WindowClient)) return;
  // With a fragment nothing would load. And this is the tab's first URL, so the fragment may be long out of date.
  const url = Object.assign(new URL(tab.url), { hash: "" });
  const [, language] = /\/languages\/([^/]+)\/messages/.exec(missing) ?? [];
  if (language) url.searchParams.set("lang", language);
  await tab.navigate(url).catch(console.warn);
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

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim().then(removeOldFolders)));

// A page names the parts that it has used.
worker.addEventListener("message", (event) => event.waitUntil(storeParts(event.data).catch(console.warn)));

// Whatever is not part of this site, such as another copy of it in a folder below, is left to the browser.
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const url = request.url.replace(/[?#].*/, "");
  if (url.startsWith(allFolders)) {
    event.respondWith(stored(url).then((response) => response ?? fetchAsset(event, url)));
  } else if (url === home || url === `${home}index.html`) {
    const page = networkFirst(request, home);
    event.respondWith(page);
    event.waitUntil(page.then(removeOldFolders));
  } else if (build.others.some((name) => url === home + name)) {
    event.respondWith(networkFirst(request, url));
  }
});
