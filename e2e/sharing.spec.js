// What the page shares and prints, read by the programs that receive it.
import { execFileSync } from "node:child_process";
import { expect } from "@playwright/test";
import * as visitor from "./playground.js";
import { servers } from "./servers.js";

const { answer, at, button, click, expectAccessible, open, press, rows, settled } = visitor;
const test = visitor.test.extend({ servers });

const filter = (input, program, ...args) => execFileSync(program, args, { input, encoding: "utf8", stdio: "pipe" });

test("the QR code in a light or dark screenshot of Share gives the link", async ({ page }) => {
  await open(page, "Chimp Island");
  await press(page, "Share");
  await press(page, "QR code");
  await page.getByRole("img", { name: "QR code of the link" }).scrollIntoViewIfNeeded();
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await settled(page);
    const scanned = filter(await page.screenshot(), "zbarimg", "--quiet", "--raw", "--nodbus", "png:-");
    expect(scanned.trim(), colorScheme).toBe(await page.getByRole("textbox", { name: "Link" }).inputValue());
  }
});

test("the embed code works on another site, and Open in full carries the edits", async ({ page, context, servers }) => {
  await open(page);
  await click(page, 1, 1);
  await page.keyboard.type("x");
  await press(page, "Share");
  await press(page, "Embed code");
  await page.goto(await servers.coursePage(await page.getByRole("textbox", { name: "Embed code" }).inputValue()));
  const frame = page.frameLocator("iframe");
  await settled(frame);
  await expect(button(frame, "Import")).toHaveCount(0);
  await page.mouse.click(...(await at(frame, 2, 4)));
  await expect(page.locator("iframe")).toBeFocused(); // Until the outer page hears of the click, Chromium may give it the keys.
  await page.keyboard.type("q");
  await expect(answer(frame)).toContainText("no Y");

  await settled(frame);
  const opened = context.waitForEvent("page");
  await frame.getByRole("link", { name: "Open in full" }).click();
  const full = await opened;
  await settled(full);
  expect(await rows(full)).toEqual(["XEDF", "DGAQ", "AEED", "RFND"]);
  await press(full, "My work");
  await expect(full.getByRole("button", { name: /^Delete/ })).toHaveCount(2);

  await open(full, null, page.frames()[1].url());
  await expectAccessible(full);
});

const words = (text) => text.replace(/\s+/g, " ").trim();

for (const puzzle of ["Super Boggle", "Chimp Island"]) {
  test(`a ${puzzle} worksheet prints its questions on one page and its key on the next`, async ({ page }) => {
    await open(page, puzzle);
    await press(page, "Export");
    await page.getByRole("button", { name: /^Worksheet/ }).click();
    if (puzzle === "Chimp Island") await expectAccessible(page);
    await press(page, "Make the worksheet");
    await expect(page.getByRole("img", { name: "The best path" })).toHaveCount(4);
    if (puzzle === "Chimp Island") await expectAccessible(page);
    const lines = async (paper) =>
      (await page.locator(`${paper} .exercises p:first-of-type`).allInnerTexts()).map(words);
    const [questions, answers] = [await lines(".paper:not(.key)"), await lines(".key")];
    expect([questions.length, answers.length]).toEqual([4, 4]);

    for (const format of ["A4", "Letter"]) {
      const pages = filter(await page.pdf({ format }), "pdftotext", "-raw", "-", "-")
        .split("\f")
        .slice(0, -1)
        .map(words);
      expect(pages).toHaveLength(2);
      const [sheet, key] = pages;
      for (const line of ["Name", ...questions]) expect(sheet).toContain(line);
      for (const line of [`${puzzle}: answer key`, ...answers]) {
        expect(key).toContain(line);
        expect(sheet).not.toContain(line);
      }
      expect(pages.join(" ")).not.toMatch(/Print|Change…/);
    }
    await press(page, "Back");
    await expect(visitor.headline(page)).toHaveText(puzzle === "Chimp Island" ? "1 day" : "13 steps");
  });
}
