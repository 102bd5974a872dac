// Places, with the browser's real history and storage.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import * as visitor from "./playground.js";

const { answer, button, click, headline, importText, open, press, reload, rows, settled, shareLink, test } = visitor;

const tab = (page, name) => page.getByRole("tab", { name }).click();
const pieces = (page) => page.locator(".piece");

async function draw(page, letters) {
  await settled(page);
  await click(page, 1, 1);
  await page.keyboard.type(letters);
  await settled(page);
}

/** A link that someone else has made. */
async function linkTo(browser, input) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await open(page, "Chimp Island");
  await importText(page, input);
  const link = await shareLink(page);
  await page.close();
  return link;
}

const teachersMap = "*******\nA.2.9$*\n*******";

test("Back, Forward and reload return to a drawing and a link as they were left", async ({ page, browser }) => {
  const link = await linkTo(browser, teachersMap);
  await open(page);
  await draw(page, "xy");
  await page.getByLabel("Type a word").fill("deed");
  await page.goto(link);
  await expect(headline(page)).toHaveText("2 days");
  await reload(page);
  await page.goBack();
  await expect(answer(page)).toContainText("spell DEED");
  await press(page, "Undo");
  expect((await rows(page))[0]).toBe("XEDF");
  await page.goForward();
  await expect(headline(page)).toHaveText("2 days");

  await tab(page, "Super Boggle");
  await draw(page, "q");
  await reload(page);
  expect((await rows(page))[0]).toBe("QEDF");
});

test("My work has a picture of each drawing", async ({ page }) => {
  await open(page);
  await draw(page, "minework");
  await press(page, "Clear");
  await draw(page, "secondone");
  await press(page, "My work");
  await expect(pieces(page).locator("img")).toHaveCount(2);
  await visitor.expectAccessible(page);
});

test("work that version 1 left in localStorage opens", async ({ page }) => {
  await page.goto("notices.txt");
  await page.evaluate(() => {
    localStorage["hopblast/tab"] = "island";
    localStorage["hopblast/boggle/1"] =
      "hopblast 1\nkind boggle\nmode build\nshown 0\ngrid CA XT\nwords CAT\nchosen 0\nend\n";
    localStorage["hopblast/island/7"] = "hopblast 1\nkind island\nmode build\nshown 0\ngrid **** #7$* ****\nend\n";
  });
  await open(page);
  await expect(headline(page)).toHaveText("7 days");
  await tab(page, "Super Boggle");
  await expect(answer(page)).toContainText("CAT 2 steps");
});

test("a hundred judge files of 400 kB fit, and one backup holds them all", async ({ page }) => {
  test.slow();
  const map = (i) => [`#$${i}`.replaceAll("0", ".").padEnd(632, "*"), ...Array(631).fill("*".repeat(632))].join(" ");
  const piece = (i) => `piece ${i} "File ${i}"\nhopblast 1\nkind island\nmode build\nshown 0\ngrid ${map(i)}\nend\n`;
  const backup = `hopblast backup 1\n${Array.from({ length: 100 }, (_, i) => piece(100 - i)).join("")}end of backup\n`;
  await open(page, null, "./#my-work");
  await page
    .getByLabel("Restore a backup")
    .setInputFiles({ name: "work.txt", mimeType: "text/plain", buffer: Buffer.from(backup) });
  await page.getByText("All 100 puzzles of the backup are in My work").waitFor();
  await expect(pieces(page)).toHaveCount(100);
  await reload(page);
  const download = page.waitForEvent("download");
  await press(page, "Back up everything");
  const lines = readFileSync(await (await download).path(), "utf8").split("\n");
  const documents = lines.slice(1, -2).map((line) => JSON.parse(line));
  const again = documents.map(({ changed, title, body }) => `piece ${changed} "${title}"\n${body}`);
  expect(`hopblast backup 1\n${again.join("")}end of backup\n` === backup).toBe(true);

  await page.getByRole("button", { name: /^File 100/ }).click();
  await settled(page);
  await visitor.resize(page, 631, 632);
  await reload(page);
  await expect(button(page, "Size: 631 × 632")).toBeVisible();
  await expect(page.getByText("not being saved")).toBeHidden();
});

test("while storage is full, a sign stays and offers the work as a file", async ({ page, context, baseURL }) => {
  const devtools = await context.newCDPSession(page);
  const limit = (quotaSize) =>
    devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(baseURL).origin, quotaSize });
  await limit(1);
  await open(page);
  await draw(page, "x");
  await press(page, "Shuffle");
  await expect(page.getByRole("alert")).toContainText("Your work is not being saved");
  await visitor.expectAccessible(page);
  const download = page.waitForEvent("download");
  await press(page, "Save it as a file");
  expect(readFileSync(await (await download).path(), "utf8")).toContain("grid XEDF");
  await limit(undefined);
  await press(page, "Try again");
  await expect(page.getByRole("alert")).toBeHidden();
});
