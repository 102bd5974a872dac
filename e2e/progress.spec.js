// The page while its program is on the way.
import { readdirSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "./host.js";
import { answer, expectAccessibleNow, phone, settled } from "./playground.js";

test.use({ serviceWorkers: "block" });

const bar = (page) => page.getByRole("progressbar");
const loading = (page) => page.locator("#loading");

/** Has the host send the program's first megabyte, and gives its size and what sends the rest. */
function holdProgram(host) {
  const program = host.sites["/"].get("assets/first/page.bin");
  let release;
  const held = new Promise((resolve) => (release = resolve));
  host.fault = (path, response) => {
    if (!path.endsWith("/page.bin")) return false;
    response.write(program.subarray(0, 1e6));
    return held.then(() => response.end(program.subarray(1e6)));
  };
  return { size: program.length, release };
}

async function expectHalfway(page, name) {
  await expect(bar(page)).toHaveJSProperty("value", 1e6);
  await expect(bar(page)).toHaveAccessibleName(name);
  await expect(loading(page)).toHaveCSS("opacity", "1");
  await expect(loading(page)).toBeInViewport({ ratio: 1 });
}

for (const [device, options] of Object.entries({ "a desktop": {}, "a phone": phone })) {
  test.describe(`on ${device}`, () => {
    test.use(options);

    test("the bar counts the program's bytes, beside the sample, and moves nothing", async ({ page, host }) => {
      const { size, release } = holdProgram(host);
      await page.goto(host.url);
      await expectHalfway(page, "Loading the playground…");
      await expect(bar(page)).toHaveJSProperty("max", size);
      await expect(loading(page)).toContainText(`1.0 of ${(size / 1e6).toFixed(1)} MB`);
      await expectAccessibleNow(page);

      const box = await loading(page).boundingBox();
      for (const part of [page.locator(".rule"), page.locator(".poster svg"), answer(page)]) {
        const { x, y, width, height } = await part.boundingBox();
        const overlaps = x < box.x + box.width && box.x < x + width && y < box.y + box.height && box.y < y + height;
        expect(overlaps, `${part}`).toBe(false);
      }
      const board = await page.locator("#board").boundingBox();
      release();
      await settled(page);
      await expect(loading(page)).toBeHidden();
      expect(await page.locator("#board").boundingBox()).toEqual(board);
    });
  });
}

test("nothing takes the focus or invites a click until it works", async ({ page, host }) => {
  const { release } = holdProgram(host);
  await page.goto(host.url);
  await expect(answer(page)).toContainText("13 steps");
  await page.locator("#board").click();
  await page.keyboard.press("Tab");
  await expect(page.locator("#app :focus")).toHaveCount(0);
  await expect(page.locator("#app :is(button, input):enabled")).toHaveCount(0);
  for (const still of await page.locator("#board, #app button:visible").all()) {
    await expect(still).toHaveCSS("cursor", "default");
  }
  release();
  await settled(page);
  await page.keyboard.press("Tab");
  await expect(page.locator("#app :focus")).toHaveCount(1);
});

for (const [end, name, amount] of [
  ["?lang=es", "Cargando la aplicación…", /^1,0 de \d,\d MB$/],
  ["?lang=zh", "正在加载应用…", /^已下载 1\.0 MB/],
  ["#puzzles=island&level=4", "Opening your puzzle…", /^1\.0 of/],
]) {
  test(`the bar at ${end} says "${name}"`, async ({ page, host }) => {
    holdProgram(host);
    await page.goto(host.url + end);
    await expectHalfway(page, name);
    await expect(bar(page)).toHaveAttribute("aria-valuetext", amount);
    await expect(page.locator(".poster")).toBeVisible({ visible: end.startsWith("?") });
  });
}

test("a download that is over before the bar has shown puts it off", async ({ page, host }) => {
  const animations = await page.context().newCDPSession(page);
  await animations.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await page.route("**/wasm_exec.js", () => {});
  await page.goto(host.url, { waitUntil: "commit" });
  await expect(bar(page)).toHaveJSProperty("position", 1);
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.currentTime = 1500;
  });
  await expect(loading(page)).toHaveCSS("opacity", "0");
});

test("the program waits for every style sheet, and the first paint does not", async ({ page, host }) => {
  const held = new Promise((resolve) => page.route("**/style/dialogs.css", resolve));
  await page.goto(host.url, { waitUntil: "commit" });
  await expect(page.locator(".poster")).toBeVisible();
  await expect(bar(page)).toHaveJSProperty("position", 1);
  await (await held).abort();
  await expect(page.locator("#trouble")).toContainText("could not load");
  await expect(page.locator("#app[data-ready]")).toHaveCount(0);

  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await settled(page);
  const sheets = await page.evaluate(() => [...document.styleSheets].map(({ href }) => href.split("/").pop()));
  expect(sheets).toEqual(expect.arrayContaining(readdirSync("site/style").filter((name) => name.endsWith(".css"))));
});
