import { on, once } from "node:events";
import { createServer } from "node:http";
import { chromium, expect } from "@playwright/test";
import { assetFolder, assetNames } from "./dist.js";
import { answer, test as base, open, press } from "./playground.js";

/** A host for copies of the site under test, which can be deployed again, broken and unplugged. */
class Host {
  requests = [];
  folder = assetFolder();
  /** By folder, the name of the build that is deployed there. */
  builds = { "/": "first" };
  /** Answers in the host's place if it returns true. */
  fault = () => false;

  constructor(source) {
    this.source = source;
    this.server = createServer((request, response) => this.serve(request, response).catch(() => response.destroy()));
  }

  async start() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.origin = `http://127.0.0.1:${this.server.address().port}`;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }

  // Like the plainest file server, it gives only a date, from which browsers guess how long a file stays fresh.
  async serve(request, response) {
    const path = request.url.replace(/\?.*/, "");
    this.requests.push(path);
    if (this.fault(path, response)) return;
    const home = Object.keys(this.builds).findLast((folder) => path.startsWith(folder));
    const name = path.slice(home.length);
    const folder = `assets/${this.builds[home]}`;
    const file = await fetch(this.source + name.replace(folder, this.folder));
    const namesAssets = ["", "index.html", "service-worker.js"].includes(name);
    const bytes = Buffer.from(await file.arrayBuffer());
    response.writeHead(file.status, {
      "Content-Type": file.headers.get("Content-Type"),
      "Last-Modified": new Date(1e12).toUTCString(),
    });
    response.end(namesAssets ? bytes.toString().replaceAll(this.folder, folder) : bytes);
  }
}

const test = base.extend({
  serviceWorkers: "allow",
  host: async ({ baseURL }, use) => {
    const host = new Host(baseURL);
    await host.start();
    await use(host);
    host.stop();
  },
});

const buildOf = (page) => page.evaluate(() => window.hopblast.assets.split("/").at(-2));
const stored = (page) => page.evaluate(async () => (await caches.keys()).map((name) => new URL(name).pathname).sort());
const notFound = (response) => response.writeHead(404).end();

async function visit(page, url) {
  await page.goto("about:blank");
  await open(page, undefined, url);
  await expect(answer(page).filter({ hasText: "13 steps" })).toBeVisible();
}

/** Runs in the page, until a service worker of its own folder has stored its build and is in charge. */
async function untilInCharge() {
  const { serviceWorker } = navigator;
  const inCharge = async () => {
    if (!(await caches.has(window.hopblast.assets))) return false;
    const { installing, waiting, active, scope } = (await serviceWorker.getRegistration()) ?? {};
    const controls = active?.state === "activated" && active === serviceWorker.controller;
    return controls && !installing && !waiting && scope === location.href;
  };
  for (;;) {
    const changed = new Promise((resolve) => {
      serviceWorker.addEventListener("controllerchange", resolve, { once: true });
      serviceWorker.controller?.addEventListener("statechange", resolve, { once: true });
    });
    if (await inCharge()) return;
    await changed;
  }
}

async function install(page, url) {
  await visit(page, url);
  await page.evaluate(untilInCharge);
}

/** Waits for the service worker to remove the other builds, which it does after it has answered a visit. */
async function expectOnlyStored(page, builds) {
  const session = await page.context().newCDPSession(page);
  const changes = on(session, "Storage.cacheStorageListUpdated");
  await session.send("Storage.trackCacheStorageForOrigin", { origin: new URL(page.url()).origin });
  while ((await stored(page)).length > builds.length) await changes.next();
  expect(await stored(page)).toEqual(builds);
}

/** Leaves the browser with nothing but what the service worker has stored. */
async function unplug(page, host) {
  host.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

/** Fetches each of the assets, as a page does that needs them for the first time. */
async function expectAssets(page) {
  const names = assetNames().filter((name) => !/^(studio.bin|code\/|languages\/)/.test(name));
  expect(names).toContain("worker.js");
  const load = (names) => Promise.all(names.map(async (name) => (await fetch(window.hopblast.assets + name)).status));
  expect(await page.evaluate(load, names)).toEqual(names.map(() => 200));
}

for (const home of ["/", "/class/maths/"]) {
  test(`after one visit to ${home}, everything works offline`, async ({ page, host }) => {
    host.builds[home] = "first";
    await install(page, host.origin + home);
    expect(host.requests.toSorted()).toEqual([...new Set(host.requests)].sort());
    await unplug(page, host);
    for (const end of ["", "index.html", "?from=mail#top"]) await visit(page, host.origin + home + end);
    await expectAssets(page);
  });
}

test("the licences open offline", async ({ page, context, host }) => {
  await install(page, `${host.origin}/`);
  await unplug(page, host);
  await press(page, "Rules");
  const opened = context.waitForEvent("page");
  await page.getByRole("link", { name: "Licences and credits" }).click();
  await expect((await opened).locator("body")).toContainText("The Go Authors");
});

for (const [fault, respond] of [
  ["is down", (response) => response.writeHead(503).end()],
  ["never answers", () => true],
]) {
  test(`the stored page is used when the host ${fault}`, async ({ page, host }) => {
    await install(page, `${host.origin}/`);
    host.fault = (_, response) => respond(response);
    await visit(page, `${host.origin}/`);
  });
}

test("a new build takes over, and the old one stays until its last tab closes", async ({ page, context, host }) => {
  const url = `${host.origin}/`;
  const oldTab = await context.newPage();
  await install(oldTab, url);
  host.builds["/"] = "second";
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url()));
  await install(page, url);
  expect(await buildOf(page)).toBe("second");
  expect(loaded.filter((url) => url.includes("/first/"))).toEqual([]);

  await unplug(page, host);
  await visit(page, url);
  expect(await buildOf(page)).toBe("second");
  expect(await buildOf(oldTab)).toBe("first");
  await expectAssets(oldTab);

  const oldLock = await oldTab.evaluate(() => window.hopblast.assets);
  await oldTab.close();
  // The browser lets go of a closed tab's lock a moment later.
  await page.evaluate((name) => navigator.locks.request(name, () => {}), oldLock);
  await visit(page, url);
  await expectOnlyStored(page, ["/assets/second/"]);
});

test("a build that arrives damaged does not replace the stored one", async ({ page, host }) => {
  await install(page, `${host.origin}/`);
  host.builds["/"] = "second";
  host.fault = (path, response) => path.endsWith("/page.bin") && response.end("Sign in to use this network");
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) => installing.addEventListener("statechange", () => resolve(installing.state)));
  });
  expect(outcome).toBe("redundant");
  await unplug(page, host);
  await visit(page, `${host.origin}/`);
  expect(await buildOf(page)).toBe("first");
});

test("two copies on one origin leave each other alone", async ({ page, host }) => {
  host.builds["/copy/"] = "other";
  await install(page, `${host.origin}/`);
  await install(page, `${host.origin}/copy/`);
  host.builds["/"] = "second";
  await install(page, `${host.origin}/`);
  await unplug(page, host);
  await visit(page, `${host.origin}/`);
  await expectOnlyStored(page, ["/assets/second/", "/copy/assets/other/"]);
  await visit(page, `${host.origin}/copy/`);
  expect(await buildOf(page)).toBe("other");
});

test("a language that was used once works offline, with its lessons", async ({ page, host }) => {
  await open(page, undefined, `${host.origin}/?lang=es`);
  const isStored = () =>
    page.evaluate(() => caches.match(`${window.hopblast.assets}languages/es/lessons.bin`).then(Boolean));
  await expect.poll(isStored).toBe(true);
  expect(host.requests.filter((path) => path.includes("/zh/"))).toEqual([]);
  await unplug(page, host);
  await page.goto("about:blank");
  await open(page, undefined, `${host.origin}/?lang=es#lesson=island-2-state&step=1`);
  await expect(page.locator(".lesson")).toContainText("No basta con saber dónde estás");
});

test("a service worker that cannot be registered does no harm", async ({ page, host }) => {
  host.fault = (path, response) => path.endsWith("/service-worker.js") && notFound(response);
  const warned = page.waitForEvent("console", (message) => message.text().includes("will not work offline"));
  await visit(page, `${host.origin}/`);
  await warned;
  await expect(page.locator("#trouble")).toBeHidden();
});

test("Chromium finds the site installable", async ({ baseURL, launchOptions }) => {
  // It installs nothing in a private window, which is what other tests get.
  const context = await chromium.launchPersistentContext("", launchOptions);
  try {
    const page = await context.newPage();
    await install(page, baseURL);
    const session = await context.newCDPSession(page);
    expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
    expect(await session.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  } finally {
    await context.close();
  }
});
