import { expect } from "@playwright/test";
import * as visitor from "./playground.js";

const { answer, click, exported, headline, importText, open, press, rows, shareLink, test, testdata } = visitor;

async function typeAt(page, row, col, text) {
  await visitor.settled(page);
  await click(page, row, col);
  await page.keyboard.type(text);
}

test("work survives a reload, a second tab and an opened link", async ({ page, context }) => {
  await open(page);
  const link = await shareLink(page);
  await typeAt(page, 1, 1, "x");
  const second = await context.newPage();
  await open(second);
  await typeAt(second, 1, 2, "y");
  const third = await context.newPage();
  await open(third, null, link);
  await typeAt(third, 1, 3, "z");
  for (const [tab, want] of [
    [page, "XEDF"],
    [second, "XYDF"],
    [third, "AEZF"],
  ]) {
    await open(tab, null, tab.url());
    expect((await rows(tab))[0]).toBe(want);
  }
  await press(third, "My work");
  await expect(third.getByRole("button", { name: /^Delete/ })).toHaveCount(3);
});

test("blocked storage gives a lasting sign, and the page goes on", async ({ page }) => {
  await page.addInitScript(() => {
    for (const store of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, store, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await open(page);
  await typeAt(page, 2, 4, "x");
  await expect(page.getByText("Your work is not being saved")).toBeVisible();
  await expect(answer(page)).toContainText("no Y");
});

test("a link holds a whole 100 × 100 map in its fragment, and never flashes the sample", async ({ page, browser }) => {
  await open(page, "Chimp Island");
  await importText(page, testdata("island/corridors.in").split("\n\n")[0]);
  const link = await shareLink(page);
  expect(link.length).toBeLessThan(5000);

  const guest = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await guest.route("**/page.bin", (route) => held.then(() => route.continue()));
  await guest.goto(link, { waitUntil: "domcontentloaded" });
  await expect(guest.getByText("13 steps")).toBeHidden();
  await expect(guest.locator(".poster")).toBeHidden();
  release();
  await expect(headline(guest)).toHaveText("191 days");
  await guest.context().close();
});

test("the HTML shows the solved sample before the wasm has come, where the canvas will have it", async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/page.bin", (route) => held.then(() => route.continue()));
  await page.goto("./", { waitUntil: "domcontentloaded" });
  await expect(page.getByText("13 steps")).toBeVisible();
  await expect(visitor.button(page, "Share")).toBeHidden();
  const poster = await page.locator(".poster svg").boundingBox();
  release();
  await page.locator("#app[data-ready]").waitFor();
  const { left, top, cell } = await visitor.camera(page);
  expect(Math.hypot(left - 0.14 * cell - poster.x, top - 0.14 * cell - poster.y)).toBeLessThan(1);
});

test("a file can be chosen or dropped, and text pasted onto the page", async ({ page }) => {
  await open(page);
  await press(page, "Clear");
  await press(page, "Import");
  await page.getByLabel("Choose a file").setInputFiles("testdata/boggle/typed-utf16.in");
  await expect(visitor.button(page, "GRANDDADDY 13")).toBeVisible();

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["2\nA?\nCD"], "<b>.txt"));
    transfer.setData("text", "2 AB CD 1 AD");
    return transfer;
  });
  await page.dispatchEvent("#board", "drop", { dataTransfer });
  await expect(page.getByRole("alert")).toContainText("<b>.txt: Line 2, column 2");
  await press(page, "Close");
  await dataTransfer.evaluate((clipboardData) =>
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData })),
  );
  await expect(answer(page)).toContainText("AD 1 step");
});

test("all four exports hold the puzzle", async ({ page }) => {
  await open(page, "Chimp Island");
  await importText(page, testdata("island/sample.in"));
  expect(`${await exported(page, "Judge input")}`).toBe(testdata("island/sample.in"));
  expect(`${await exported(page, "Judge output")}`).toBe(testdata("island/sample.out"));
  expect(`${await exported(page, "SVG")}`).toMatch(/on map 1: 1 day.*font\/woff2;base64,d09GM.*<\/svg>\n$/);
  const png = await exported(page, "PNG");
  expect(png.toString("latin1", 1, 4)).toBe("PNG");
  expect(png.readUInt32BE(16)).toBeGreaterThan(png.readUInt32BE(20));
});
