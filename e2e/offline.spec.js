import { chromium, expect } from "@playwright/test";
import * as hosting from "./host.js";
import { answer, open, press, settled, shareLink, wholeChromium } from "./playground.js";

const { build, expectPythonToRun, install, ofCode, storedFiles, test, unplug, untilInCharge, untilStored, visit } =
  hosting;

async function expectSample(page, url) {
  await visit(page, url);
  await expect(answer(page).filter({ hasText: "13 steps" })).toBeVisible();
}

for (const home of ["", "class/maths/"]) {
  test(`after one visit to /${home}, all but Code and the languages is stored`, async ({ page, host }) => {
    const site = build("first");
    host.sites[`/${home}`] = site;
    await install(page, host.url + home);
    expect(host.requests.toSorted()).toEqual([...new Set(host.requests)].sort());
    const wanted = [...site.keys()].filter((name) => /^assets\/first\/(?!code|languages)/.test(name));
    const stored = (await storedFiles(page)).filter((path) => path.includes("/assets/"));
    expect(stored.sort()).toEqual(wanted.map((name) => `/${home}${name}`).sort());
    await unplug(page, host);
    for (const end of ["", "index.html", "?from=mail#top"]) await expectSample(page, host.url + home + end);
  });
}

test("after one visit, Watch, Write a lesson, Homework and the licences open offline", async ({ page, host }) => {
  await install(page, host.url);
  await unplug(page, host);
  await visit(page, host.url);
  await press(page, "Watch");
  await expect(page.getByRole("slider", { name: "Step" })).toBeVisible();
  await press(page, "Lessons");
  for (const [screen, address] of [
    ["Write a lesson", /#write/],
    ["Homework", /#homework/],
  ]) {
    await press(page, screen);
    await settled(page);
    await expect(page).toHaveURL(address);
    await expect(page.locator("#board")).toBeHidden();
    await page.goBack();
  }
  await page.goBack();
  await press(page, "Rules");
  const opened = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "Licences and credits" }).click();
  await expect((await opened).locator("body")).toContainText("The Go Authors");
});

test("a first visit by a link to Code ends with Code offline", async ({ page, browser, host }) => {
  test.setTimeout(400_000);
  const author = await browser.newPage({ serviceWorkers: "block" });
  await open(author, undefined, host.url);
  await press(author, "Code");
  const link = await shareLink(author);
  await author.close();

  // The service worker comes last, so nothing of Code passes through it.
  let release;
  const held = new Promise((resolve) => (release = resolve));
  host.fault = (path, response) =>
    path === "/service-worker.js" &&
    held.then(() =>
      response.writeHead(200, { "Content-Type": "text/javascript" }).end(host.sites["/"].get("service-worker.js")),
    );
  await open(page, undefined, link);
  await expectPythonToRun(page);
  release();
  await untilStored(page, host.sites["/"], ofCode);
  await untilInCharge(page);
  await unplug(page, host);
  await visit(page, link);
  await expectPythonToRun(page);
});

test("a language that was used once works offline, with its lessons", async ({ page, host }) => {
  await open(page, undefined, `${host.url}?lang=es`);
  await untilStored(page, host.sites["/"], /\/es\//);
  await untilInCharge(page);
  expect(host.requests.filter((path) => path.includes("/zh/"))).toEqual([]);
  await unplug(page, host);
  await visit(page, `${host.url}?lang=es#lesson=island-2-state&step=1`);
  await expect(page.locator(".lesson")).toContainText("No basta con saber dónde estás");
});

test("a part that was never fetched asks for a connection, and loads once there is one", async ({ page, host }) => {
  test.setTimeout(400_000);
  await install(page, host.url);
  await unplug(page, host);
  await press(page, "Language");
  await page.getByRole("button", { name: /^Español/ }).click();
  await expect(page.locator(".notice")).toContainText(/connection once/);
  await visit(page, host.url);
  await press(page, "Code");
  await expect(page.getByText(/connection once/).first()).toBeVisible();

  await host.start(new URL(host.url).port);
  await press(page, "Try again");
  await expectPythonToRun(page);
});

for (const [fault, respond] of [
  ["is down", (response) => response.writeHead(503).end()],
  ["never answers", () => true],
]) {
  test(`the stored page is used when the host ${fault}`, async ({ page, host }) => {
    await install(page, host.url);
    host.fault = (_, response) => respond(response);
    await expectSample(page, host.url);
  });
}

test("a service worker that cannot be registered does no harm", async ({ page, host }) => {
  host.sites["/"].delete("service-worker.js");
  const warned = page.waitForEvent("console", (message) => message.text().includes("will not work offline"));
  await expectSample(page, host.url);
  await warned;
  await expect(page.locator("#trouble")).toBeHidden();
});

test("Chromium finds the site installable", async ({ baseURL, launchOptions }) => {
  // Other tests get a private window, where nothing installs, in the headless shell, which finds no fault with any site.
  const context = await chromium.launchPersistentContext("", { ...launchOptions, executablePath: wholeChromium() });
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
