// What the specs share: ways to do as a visitor does.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";

/** A test that also fails if the page throws, or if any tab breaks the content security policy. */
export const test = base.extend({
  violations: [
    async ({ context }, use) => {
      const violations = [];
      context.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) violations.push(message.text());
      });
      await use(violations);
      expect(violations).toEqual([]);
    },
    { auto: true },
  ],
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const phone = { viewport: { width: 390, height: 760 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export const answer = (page) => page.getByRole("status");
export const headline = (page) => page.locator(".answer .headline");
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const testdata = (name) => readFileSync(new URL(`../testdata/${name}`, import.meta.url), "utf8");

const underMore = ["Rules", "Examples", "My work", "Import", "Export", "Check my answers", "Present", "Language"];

/** Presses a button, after opening More if that is where it is. */
export async function press(page, name) {
  if (underMore.includes(name) || name === "Lessons") {
    await button(page, name).or(button(page, "More")).first().waitFor();
    if (!(await button(page, name).isVisible())) await button(page, "More").click();
  }
  await button(page, name).click();
}

/** Opens or closes a phone's sheet. A wide screen has none. */
export async function setSheet(page, open) {
  await settled(page);
  const handle = page.locator(`.handle[aria-expanded="${!open}"]`);
  if (await handle.isVisible()) await handle.click();
  await settled(page);
}

export async function open(page, tab, url = "./") {
  await page.goto(url);
  await page.locator("#app[data-ready]").waitFor();
  if (tab) await page.getByRole("tab", { name: tab }).click();
  await settled(page);
}

export async function reload(page) {
  await page.reload();
  await settled(page);
}

/** Waits until the page shows all that has been done to it. */
export async function settled(page) {
  await page.locator("#app[data-ready]:not([data-busy])").waitFor({ state: "attached" });
}

export async function importText(page, text) {
  await press(page, "Import");
  await page.getByRole("dialog").getByRole("textbox").fill(text);
  await press(page, "Load");
  await settled(page);
}

export async function resize(page, cols, rows) {
  await setSheet(page, true);
  await page.getByRole("button", { name: /^Size/ }).click();
  await page.getByLabel("Columns").fill(`${cols}`);
  await page.getByLabel("Rows").fill(`${rows}`);
  await press(page, "Resize");
  await expect(page.getByRole("button", { name: `Size: ${cols} × ${rows}` })).toBeVisible();
  await setSheet(page, false);
}

/** Where the board's top left corner is in the window, and the side of a cell. */
export async function camera(page) {
  const board = page.locator("#board");
  const [left, top, cell] = (await board.getAttribute("data-camera")).split(" ").map(Number);
  const box = await board.boundingBox();
  return { left: box.x + left, top: box.y + top, cell };
}

/** The middle of a cell, counted from 1, as [x, y]. */
export async function at(page, row, col) {
  const { left, top, cell } = await camera(page);
  return [left + (col - 0.5) * cell, top + (row - 0.5) * cell];
}

export async function click(page, row, col) {
  await page.mouse.click(...(await at(page, row, col)));
}

/** Drags through the cells, with one pointer event for each. */
export async function drag(page, first, ...rest) {
  await page.mouse.move(...(await at(page, ...first)));
  await page.mouse.down();
  for (const cell of rest) await page.mouse.move(...(await at(page, ...cell)));
  await page.mouse.up();
}

/** Plays frames of fingers, each a list of [x, y], and then lifts them. */
export async function touch(page, ...frames) {
  const session = await page.context().newCDPSession(page);
  for (const [i, fingers] of [...frames, []].entries()) {
    const type =
      fingers.length === 0 ? "touchEnd" : fingers.length > (frames[i - 1]?.length ?? 0) ? "touchStart" : "touchMove";
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) });
  }
}

export const pathColor = "#ea580c";

/** How many pixels of a colour the canvas has, within one cell if it is given. */
export async function pixels(page, color, row, col) {
  await settled(page);
  return page.locator("#canvas").evaluate(
    (canvas, [color, row, col]) => {
      const [left, top, cell] = canvas.parentNode.dataset.camera.split(" ").map((n) => n * devicePixelRatio);
      const area = row
        ? [left + (col - 1) * cell, top + (row - 1) * cell, cell, cell]
        : [0, 0, canvas.width, canvas.height];
      const { data } = canvas.getContext("2d").getImageData(...area.map(Math.round));
      const wanted = Number.parseInt(color.slice(1), 16);
      let count = 0;
      for (let i = 0; i < data.length; i += 4) count += ((data[i] << 16) | (data[i + 1] << 8) | data[i + 2]) === wanted;
      return count;
    },
    [color, row, col],
  );
}

/** Exports a file, and gives its bytes. */
export async function exported(page, option) {
  await press(page, "Export");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: new RegExp(`^${option}`) }).click();
  const bytes = readFileSync(await (await download).path());
  await press(page, "Close");
  await settled(page);
  return bytes;
}

/** The rows of the board or map, as they are exported. */
export async function rows(page) {
  const lines = (await exported(page, "Judge input")).toString().split("\n");
  return /^\d+( \d+)?$/.test(lines[0])
    ? lines.slice(1, 1 + Number.parseInt(lines[0], 10))
    : lines.slice(0, lines.indexOf(""));
}

export async function shareLink(page) {
  await press(page, "Share");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await press(page, "Close");
  await settled(page);
  return link;
}

const axeSource = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

export async function expectAccessible(page) {
  await settled(page);
  await expectAccessibleNow(page);
}

/** The same for a page that has not settled, as while it loads. */
export async function expectAccessibleNow(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${axeSource};0`);
  const faults = await page.evaluate(async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"], iframes: false }); // Ours are Code's hidden sandboxes.
    return violations.map((v) => `${v.id}: ${v.nodes.map((node) => node.html.slice(0, 120))}`);
  });
  expect(faults).toEqual([]);
}

/** The path of Chromium itself, for what its headless shell does not do as a visitor's browser would. */
export const wholeChromium = () => execFileSync("scripts/find-chromium", { encoding: "utf8" }).trim();
