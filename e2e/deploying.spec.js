// What a new deployment does to offline copies and to open tabs.
import { expect } from "@playwright/test";
import * as hosting from "./host.js";
import { answer, click, open, press, settled } from "./playground.js";

const { build, buildOf, expectPythonToRun, install, ofCode, test, unplug, untilInCharge, untilStored, visit } = hosting;

test.describe.configure({ timeout: 400_000 });

/** The service worker removes old folders after it has answered a visit. */
async function expectOnlyStored(page, folders) {
  const stored = () => page.evaluate(async () => (await caches.keys()).map((name) => new URL(name).pathname).sort());
  await expect.poll(stored).toEqual(folders);
}

/** Deploys a site, has the tab visit it, and gives the paths that were downloaded. */
async function upgrade(page, host, site) {
  await page.goto("about:blank");
  await hosting.clearBrowserCache(page);
  host.sites["/"] = site;
  host.requests = [];
  await install(page, `${host.url}?lang=en`);
  return host.requests;
}

async function expectCodeAndSpanishOffline(page, host) {
  await unplug(page, host);
  await visit(page, `${host.url}?lang=en`);
  await press(page, "Code");
  await expectPythonToRun(page);
  await visit(page, `${host.url}?lang=es#lesson=island-2-state&step=1`);
  await expect(page.locator(".lesson")).toContainText("No basta con saber dónde estás");
}

async function useCodeAndSpanish(page, host) {
  await install(page, `${host.url}?lang=es`);
  await untilStored(page, host.sites["/"], /\/es\//);
  await visit(page, `${host.url}?lang=en`);
  await press(page, "Code");
  await untilStored(page, host.sites["/"], ofCode);
  await press(page, "Build");
}

test("a new build takes over, and the old one stays until its last tab closes", async ({ page, context, host }) => {
  const oldTab = await context.newPage();
  await install(oldTab, host.url);
  host.sites["/"] = build("second");
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url()));
  await install(page, host.url);
  expect(await buildOf(page)).toBe("second");
  expect(loaded.filter((url) => url.includes("/first/"))).toEqual([]);
  expect(host.requests.filter((path) => ofCode.test(path) || path.includes("/languages/"))).toEqual([]);

  await unplug(page, host);
  await visit(page, host.url);
  expect(await buildOf(page)).toBe("second");
  await press(oldTab, "Lessons");
  await expect(oldTab.locator(".syllabus .card")).toHaveCount(10);
  expect(await buildOf(oldTab)).toBe("first");

  const oldLock = await oldTab.evaluate(() => window.hopblast.assets);
  await oldTab.close();
  // The browser lets go of a closed tab's lock a moment later.
  await page.evaluate((name) => navigator.locks.request(name, () => {}), oldLock);
  await visit(page, host.url);
  await expectOnlyStored(page, ["/assets/second/"]);
});

test("a build that arrives damaged does not replace the stored one", async ({ page, host }) => {
  await install(page, host.url);
  host.sites["/"] = build("second");
  const program = "assets/second/page.bin";
  hosting.edit(host.sites["/"], program, (bytes) => bytes.fill(1, 4, 5));
  host.fault = (path, response) => path.endsWith(program) && response.end("Sign in to use this network");
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) => installing.addEventListener("statechange", () => resolve(installing.state)));
  });
  expect(outcome).toBe("redundant");
  await unplug(page, host);
  await visit(page, host.url);
  expect(await buildOf(page)).toBe("first");
});

test("two copies on one origin leave each other alone", async ({ page, host }) => {
  host.sites["/copy/"] = build("other");
  await install(page, host.url);
  await install(page, `${host.url}copy/`);
  host.sites["/"] = build("second");
  await install(page, host.url);
  await unplug(page, host);
  await visit(page, host.url);
  await expectOnlyStored(page, ["/assets/second/", "/copy/assets/other/"]);
  await visit(page, `${host.url}copy/`);
  expect(await buildOf(page)).toBe("other");
});

test("Code and a language stay offline, and of Python only what has changed is downloaded", async ({ page, host }) => {
  await useCodeAndSpanish(page, host);
  const ofSame = await upgrade(page, host, build("second"));
  expect(ofSame.filter((path) => /python|\/zh\//.test(path))).toEqual([]);
  await untilStored(page, host.sites["/"], /\/code\/|\/python-|\/es\//);
  const ofChanged = await upgrade(page, host, hosting.withNewPython(build("third")));
  expect(ofChanged.filter((path) => path.includes("python"))).toEqual(["/assets/python-new/pyodide.mjs.bin"]);
  await expectCodeAndSpanishOffline(page, host);
  await expectOnlyStored(page, ["/assets/python-new/", "/assets/third/"]);
});

test.describe("after the release with three programs", () => {
  test.beforeEach(async ({ page, host }) => {
    host.sites["/"] = hosting.earlierRelease();
    await page.goto(`${host.url}#homework`);
    await untilInCharge(page);
  });

  test("Code and a language stay offline, and Python is not downloaded again", async ({ page, host }) => {
    const used = /\/(code|es)\//;
    const names = [...host.sites["/"].keys()].filter((name) => used.test(name));
    await page.evaluate((names) => Promise.all(names.map(async (name) => (await fetch(name)).blob())), names);
    await untilStored(page, host.sites["/"], used);
    const downloaded = await upgrade(page, host, build("second"));
    expect(downloaded.filter((path) => /python|\/zh\//.test(path))).toEqual([]);
    await expectCodeAndSpanishOffline(page, host);
  });

  for (const [file, language] of [
    ["studio.bin", "en"],
    ["languages/es/messages.bin", "es"],
  ]) {
    test(`its tab is moved when it asks for ${file}`, async ({ page, context, host }) => {
      host.sites["/"] = build("second");
      await install(await context.newPage(), host.url);
      await page.evaluate((file) => void fetch(window.hopblast.assets + file), file);
      await expect.poll(() => buildOf(page)).toBe("second");
      await expect(page.locator("html")).toHaveAttribute("lang", language);
    });
  }
});

for (const serviceWorkers of ["allow", "block"]) {
  test.describe(`an old tab whose files are gone, where service workers are ${serviceWorkers}ed`, () => {
    test.use({ serviceWorkers });

    test.beforeEach(async ({ page, host }) => {
      await (serviceWorkers === "allow" ? install : visit)(page, host.url);
      await click(page, 2, 4);
      await page.keyboard.type("x");
      await expect(answer(page)).toContainText("no Y");
      host.sites["/"] = build("second");
    });

    test("moves to the new build for Code, with its puzzle and its Undo", async ({ page }) => {
      await press(page, "Code");
      await expect.poll(() => buildOf(page)).toBe("second");
      await expect(page.getByRole("textbox", { name: "Your program" })).toBeVisible();
      await press(page, "Build");
      await expect(answer(page)).toContainText("no Y");
      await press(page, "Undo");
      await expect(answer(page)).toContainText("13 steps");
    });

    test("moves to the new build in the language that was chosen", async ({ page }) => {
      await press(page, "Language");
      await page.getByRole("button", { name: /^Español/ }).click();
      await expect.poll(() => buildOf(page)).toBe("second");
      await settled(page);
      await expect(answer(page)).toContainText("Imposible");
    });
  });
}

test.describe("without a service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("a host that gives its page for a missing file moves an old tab too", async ({ page, host }) => {
    await open(page, undefined, host.url);
    host.sites["/"] = build("second");
    host.fault = (path, response) =>
      path.includes("/first/") &&
      response.writeHead(200, { "Content-Type": "text/html" }).end(host.sites["/"].get("index.html"));
    await press(page, "Lessons");
    await expect.poll(() => buildOf(page)).toBe("second");
  });

  test("a tab that cannot write its work down asks first, and may stay", async ({ page, host }) => {
    await open(page, undefined, host.url);
    // The program does the same while it has work that the browser has refused.
    await page.evaluate(() => addEventListener("beforeunload", (event) => event.preventDefault()));
    host.sites["/"] = build("second");
    page.once("dialog", (dialog) => dialog.dismiss());
    await press(page, "Code");
    await expect(page.getByRole("button", { name: "Try again" })).toBeVisible();
    expect(await buildOf(page)).toBe("first");
    page.once("dialog", (dialog) => dialog.accept());
    await press(page, "Try again");
    await expect.poll(() => buildOf(page)).toBe("second");
  });

  test("a reload that leads back to the old build is not repeated", async ({ page, host }) => {
    const stale = host.sites["/"].get("index.html").toString();
    host.sites["/"].delete("assets/first/page.bin");
    host.sites["/"].set("index.html", build("second").get("index.html"));
    let loads = 0;
    await page.route(host.url, (route) => {
      if (!route.request().isNavigationRequest()) return route.continue();
      loads++;
      return route.fulfill({ contentType: "text/html", body: stale });
    });
    await page.goto(host.url, { waitUntil: "commit" });
    await expect(page.locator("#trouble")).toContainText("could not load");
    expect(loads).toBe(2);
  });
});
