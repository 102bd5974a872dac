import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, extname } from "node:path";
import { expect, test } from "@playwright/test";
import { assetFolder, firstVisit, firstVisitLimit, totalBytes } from "./dist.js";

const program = () => readFileSync(`dist/${assetFolder()}/page.bin`);
const trouble = (page) => page.locator("#trouble");

async function expectRunning(page) {
  await expect(page.locator("#app[data-ready]")).toBeAttached();
  await expect(page.getByRole("status")).toContainText("13 steps");
  await expect(trouble(page)).toBeHidden();
}

async function expectRecovery(page) {
  await page.evaluate(() => {
    window.neverReloaded = true;
  });
  await page.getByRole("button", { name: "Try again" }).click();
  await expectRunning(page);
  expect(await page.evaluate(() => window.neverReloaded)).toBe(true);
}

test("the program is fetched once, and nothing comes from another origin", async ({ page, baseURL }) => {
  const urls = [];
  page.on("request", (request) => urls.push(request.url()));
  await page.goto("./");
  await expectRunning(page);
  expect(urls.filter((url) => url.endsWith("/page.bin"))).toHaveLength(1);
  expect(urls.filter((url) => !url.startsWith(baseURL))).toEqual([]);
});

test.describe("a first visit in a translation", () => {
  test.use({ serviceWorkers: "allow", locale: "es" });

  test("stays within the limit too", async ({ page }) => {
    const sent = await firstVisit(page, () => expect(page.getByRole("status")).toContainText("13 pasos"));
    expect(totalBytes(sent)).toBeLessThanOrEqual(firstVisitLimit);
  });
});

test.describe("a first visit to a plain file server", () => {
  test.use({ serviceWorkers: "allow" });

  test("stays within the limit, and leaves what few need for later", async ({ page }) => {
    const sent = await firstVisit(page, () => expectRunning(page));
    const names = sent.map(({ path }) => basename(path));
    expect(names.filter((name) => name === "page.bin")).toHaveLength(1);
    expect(names.filter((name) => ["words.txt", "lessons.bin", "lean-qr.js"].includes(name))).toEqual([]);
    const total = totalBytes(sent);
    expect(total).toBeGreaterThan(program().length);
    expect(total, JSON.stringify(sent, null, 1)).toBeLessThanOrEqual(firstVisitLimit);
  });
});

test("the HTML preloads nothing for fetch, which WebKit would download twice", async ({ page }) => {
  await page.goto("./");
  await expectRunning(page);
  await expect(page.locator("link[as=fetch]")).toHaveCount(0);
});

test("a panic's traceback names its functions and lines", async ({ page }) => {
  const printed = [];
  page.on("console", (message) => printed.push(message.text()));
  // Go panics when JavaScript that it calls throws.
  await page.addInitScript(() => {
    window.Worker = class {
      constructor() {
        throw new Error("broken on purpose");
      }
    };
  });
  await page.goto("./");
  await expect(trouble(page)).toContainText("stopped");
  const traceback = printed.join("\n");
  expect(traceback).toContain("broken on purpose");
  expect(traceback).toContain("syscall/js.Value.Call(");
  expect(traceback).toMatch(/hopblast\/wasm\/dom\.\S+\(.*\n.*hopblast\/wasm\/dom\/\w+\.go:[1-9]/);
});

for (const [fault, file, answer] of [
  ["a dropped connection", "page.bin", (route) => route.abort()],
  ["a server error", "page.bin", (route) => route.fulfill({ status: 503 })],
  ["a web page in its place", "page.bin", (route) => route.fulfill({ contentType: "text/html", body: "Sign in" })],
  ["a download cut short", "page.bin", (route) => route.fulfill({ body: program().subarray(0, 500_000) })],
  ["a dropped connection", "wasm_exec.js", (route) => route.abort()],
]) {
  test(`${file} can be loaded again after ${fault}`, async ({ page }) => {
    await page.route(`**/${file}`, answer);
    await page.goto("./");
    await expect(trouble(page)).toContainText("could not load");
    await page.unrouteAll();
    await expectRecovery(page);
  });
}

for (const file of ["loader.js", "canvas.js"]) {
  test(`there is a message when ${file} never arrives`, async ({ page }) => {
    const message = () =>
      page.evaluate(() => {
        const { content, visibility } = getComputedStyle(document.body, "::before");
        return visibility === "visible" ? content : "none";
      });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto("./");
    expect(await message()).toBe("none");
    await page.evaluate(() => {
      for (const animation of document.getAnimations()) animation.currentTime = 10_000;
    });
    expect(await message()).toContain("reload the page");

    await page.unrouteAll();
    await page.reload();
    await expectRunning(page);
    expect(await page.evaluate(() => getComputedStyle(document.body, "::before").content)).toBe("none");
  });
}

test("an editor that was drawn before its script came shows its program", async ({ page }) => {
  const held = new Promise((resolve) => page.route("**/code/code.js", resolve));
  await page.goto("./");
  await page.getByRole("button", { name: "Code", exact: true }).click();
  const program = await page.locator("code-editor").evaluate((editor) => editor.value);
  expect(program).toContain("import sys");
  await (await held).continue();
  const editor = page.getByRole("textbox", { name: "Your program" });
  await expect(editor).toContainText("import sys");
  await editor.fill("print(1)");
  await expect(page.locator("code-editor")).toHaveJSProperty("value", "print(1)");
});

test("the wrong MIME type for the program does no harm", async ({ page }) => {
  await page.route("**/page.bin", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ body: await response.body(), contentType: "text/plain" });
  });
  await page.goto("./");
  await expectRunning(page);
});

test("a program that has ended can be started again", async ({ page }) => {
  // Ends the first run as a panic does: by settling the promise of Go.run.
  const endable = `{
    const run = Go.prototype.run;
    Go.prototype.run = function (instance) {
      return Promise.race([run.call(this, instance), new Promise((end) => { globalThis.endProgram = end; })]);
    };
  }`;
  await page.route("**/wasm_exec.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ body: (await response.text()) + endable, contentType: "text/javascript" });
  });
  await page.goto("./");
  await expectRunning(page);
  const closed = page.workers().map((worker) => worker.waitForEvent("close"));
  expect(closed).not.toHaveLength(0);
  await page.evaluate(() => window.endProgram());
  await expect(trouble(page)).toContainText("stopped");
  await Promise.all(closed);
  await expectRecovery(page);
});

test("a worker that does not load is reported", async ({ page }) => {
  await page.goto("./");
  await expectRunning(page);
  await page.route("**/worker.js", (route) => route.abort());
  const message = await page.evaluate(() => new Promise((crashed) => window.hopblast.startWorker(() => {}, crashed)));
  expect(message).toBe("the solver did not load");
});

test("the site works from a plain file server, under a subpath", async ({ page, request }) => {
  const subpath = "/class/maths/";
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
  const missing = [];
  // Takes only the bytes from the binary under test, whose site is a copy of dist/.
  const server = createServer(async ({ url }, response) => {
    const name = url.slice(subpath.length) || "index.html";
    const file = url.startsWith(subpath) ? await request.get(name) : undefined;
    if (file?.ok()) {
      const body = await file.body();
      response.writeHead(200, { "Content-Type": types[extname(name)] ?? "application/octet-stream" }).end(body);
    } else {
      missing.push(url);
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}${subpath}`);
    await expectRunning(page);
    expect(missing).toEqual([]);
  } finally {
    server.close();
    server.closeAllConnections();
  }
});
