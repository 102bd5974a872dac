// A host for copies of dist/, which can be deployed again, broken and unplugged. And what tests of working offline share.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { expect } from "@playwright/test";
import { assetFolder, readSite } from "./dist.js";
import { answer, test as base, open, press } from "./playground.js";

const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

const checksum = (bytes) => createHash("sha256").update(bytes).digest("base64");

/** Changes a file of a site, and what its service worker expects of it. */
export function edit(site, name, change) {
  const [before, after] = [site.get(name), Buffer.from(change(Buffer.from(site.get(name))))];
  site.set(name, after);
  site.set("service-worker.js", `${site.get("service-worker.js")}`.replace(checksum(before), checksum(after)));
}

function rename(site, from, to) {
  const moved = new Map([...site].map(([name, bytes]) => [name.replace(from, to), bytes]));
  for (const name of moved.keys()) {
    if (/^(index\.html|service-worker\.js)$|code\.js$/.test(name)) {
      edit(moved, name, (bytes) => `${bytes}`.replaceAll(from, to));
    }
  }
  return moved;
}

/** dist/, with its assets in assets/NAME. */
export const build = (name) => rename(readSite("dist"), assetFolder(), `assets/${name}`);

/** The same site, but for one byte of Python: the date of a packed file. */
export function withNewPython(site) {
  const file = [...site.keys()].find((name) => name.endsWith("/pyodide.mjs.bin"));
  edit(site, file, (bytes) => bytes.fill(1, 4, 5));
  return rename(site, file.split("/")[1], "python-new");
}

/** The service worker of cff465a, with the folders that it knew, around a page that does nothing. */
export function earlierRelease() {
  const folder = "assets/earlier";
  const assets = new Map([
    ["watch.bin", "Watch"],
    ["studio.bin", "Studio"],
    ["code/code.js", "// Code"],
    ["languages/es/messages.bin", "Español"],
  ]);
  for (const [name, bytes] of readSite("dist")) {
    if (name.startsWith("assets/python-")) assets.set(`code/${name.split("/")[2]}`, bytes);
  }
  const checksums = Object.fromEntries([...assets].map(([name, bytes]) => [name, `sha256-${checksum(bytes)}`]));
  const worker = readFileSync("e2e/testdata/service-worker-cff465a.js.txt", "utf8");
  const described = JSON.stringify({ folder, assets: checksums, others: [] });
  const script = `const assets = new URL("${folder}/", location).href;
    navigator.locks.request(assets, { mode: "shared" }, () => new Promise(() => {}));
    navigator.serviceWorker.register("service-worker.js");
    window.hopblast = { assets };`;
  return new Map([
    ["index.html", `<!doctype html><script>${script}</script>`],
    ["service-worker.js", worker.replace('JSON.parse("{/*build*/}")', described)],
    ...[...assets].map(([name, bytes]) => [`${folder}/${name}`, bytes]),
  ]);
}

class Host {
  requests = [];
  /** By folder, the files that are deployed there. */
  sites = { "/": build("first") };
  /** Answers in the host's place if it returns true. */
  fault = () => false;
  #server = createServer((request, response) => this.#serve(request, response));

  async start(port = 0) {
    await once(this.#server.listen(port, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#server.address().port}/`;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  // Like the plainest file server, it gives only a date, from which browsers guess how long a file stays fresh.
  #serve(request, response) {
    const path = request.url.replace(/\?.*/, "");
    this.requests.push(path);
    if (this.fault(path, response)) return;
    const home = Object.keys(this.sites).findLast((folder) => path.startsWith(folder));
    const name = path.slice(home.length) || "index.html";
    const file = this.sites[home].get(name);
    if (!file) return response.writeHead(404).end();
    const type = types[extname(name)] ?? (name.endsWith(".bin") ? "application/octet-stream" : "text/plain");
    response.writeHead(200, { "Content-Type": type, "Last-Modified": new Date(1e12).toUTCString() }).end(file);
  }
}

export const test = base.extend({
  serviceWorkers: "allow",
  host: async ({ page: _ }, use) => {
    const host = new Host();
    await host.start();
    await use(host);
    host.stop();
  },
});

export const buildOf = (page) => page.evaluate(() => window.hopblast?.assets.split("/").at(-2)).catch(() => {});

export async function visit(page, url) {
  await page.goto("about:blank");
  await open(page, undefined, url);
}

/** Waits until a service worker of the page's own folder has stored the page's build, and is in charge. */
export async function untilInCharge(page) {
  const state = async () => {
    const { assets } = window.hopblast;
    if (!(await caches.has(assets))) return "not stored";
    const { installing, waiting, active, scope } = (await navigator.serviceWorker.getRegistration()) ?? {};
    if (installing || waiting) return installing ? "installing" : "waiting";
    const controls = active?.state === "activated" && active === navigator.serviceWorker.controller;
    return controls && assets.startsWith(`${scope}assets/`) ? "in charge" : "not in charge";
  };
  let waits = 0;
  await expect
    .poll(async () => {
      const now = await page.evaluate(state);
      // After a request at just the wrong moment, Chromium lets the old worker run for five minutes more.
      if (now === "waiting" && ++waits % 4 === 0) await stopServiceWorkers(page);
      return now;
    })
    .toBe("in charge");
}

async function stopServiceWorkers(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("ServiceWorker.enable");
  await session.send("ServiceWorker.stopAllWorkers");
  await session.detach();
}

export async function install(page, url) {
  await visit(page, url);
  await untilInCharge(page);
}

/** The paths of the stored files. */
export const storedFiles = (page) =>
  page.evaluate(async () => {
    const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return lists.flat().map(({ url }) => new URL(url).pathname);
  });

/** Waits until all of a site's files that match are stored. */
export async function untilStored(page, site, pattern) {
  const paths = [...site.keys()].map((name) => `/${name}`).filter((path) => pattern.test(path));
  expect(paths).not.toEqual([]);
  await expect.poll(() => storedFiles(page)).toEqual(expect.arrayContaining(paths));
}

export const ofCode = /\/code\/|\/python-/;

export async function clearBrowserCache(page) {
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

/** Leaves the browser with nothing but what the service worker has stored. */
export async function unplug(page, host) {
  host.stop();
  await clearBrowserCache(page);
}

/** The page must be in Code, on the sample of Super Boggle. */
export async function expectPythonToRun(page) {
  await page.getByRole("textbox", { name: "Your program" }).fill("print(13)");
  await press(page, "Run");
  await expect(answer(page)).toContainText("That is right", { timeout: 240_000 });
}
