// A teacher's own course: a lesson written in the page, homework, and pictures for slides.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import {
  answer,
  at,
  button,
  click,
  expectAccessible,
  exported,
  importText,
  open,
  phone,
  press,
  reload,
  settled,
  shareLink,
  test,
} from "./playground.js";

const source = (page) => page.getByRole("textbox", { name: "Lesson text" });
const lesson = (page) => page.getByRole("region", { name: "Lesson" });
const inDialog = (page, name) => page.getByRole("dialog").getByRole("button", { name, exact: true }).click();

async function freshBrowser(browser, link, options = {}) {
  const page = await browser.newPage(options);
  await open(page, null, link);
  return page;
}

test("a lesson is written with buttons, opened from its link, and finished", async ({ page, browser }) => {
  await open(page, "Chimp Island");
  await importText(page, "*****\nA19$*\n*****");
  await press(page, "Lessons");
  await press(page, "Write a lesson");

  await press(page, "Question");
  await page.getByLabel("What do you ask?").fill("How long <b>now</b>?");
  await inDialog(page, "Insert");
  await press(page, "Replay");
  await press(page, "Say what comes next");
  await inDialog(page, "Insert");
  await expect(source(page)).toBeFocused();
  await page.keyboard.type("Die Schlange 队列");
  await expect(page.getByRole("region", { name: "Preview" })).toContainText("Die Schlange 队列");

  await page.keyboard.press("Control+End");
  await page.keyboard.type("\nIt takes [2](best) day.");
  await expect(page.locator(".lines .grave")).toHaveText("It takes [2](best) day.");
  await expect(page.locator("#lesson-faults")).toContainText("the text says 2, but best is 1");
  await expectAccessible(page);
  await source(page).fill((await source(page).inputValue()).replace("[2]", "[1]"));
  await reload(page);
  await expect(page.locator("#lesson-faults")).toContainText("No faults");

  const pupil = await freshBrowser(browser, await shareLink(page), phone);
  await expect(lesson(pupil)).toContainText("Hopblast did not write it");
  await expect(lesson(pupil)).toContainText("How long <b>now</b>?");
  await pupil.getByLabel("Your answer").fill("1");
  await press(pupil, "Check");
  await expect(lesson(pupil)).toContainText("Right: 1.");
  await press(pupil, "Next");
  await expect(answer(pupil)).toContainText("Choose the cell");
  await pupil.touchscreen.tap(...(await at(pupil, 2, 1)));
  await expect(answer(pupil)).toContainText("1 of 1 right");
  await expect(button(pupil, "More lessons")).toBeAttached();
  await pupil.close();
});

async function doHomework(browser, link, name, play) {
  const page = await freshBrowser(browser, link);
  await page.getByLabel("Your name").fill(name);
  await press(page, "Start");
  await press(page, "Begin");
  await settled(page);
  await play(page);
  await reload(page);
  await press(page, "All puzzles");
  await press(page, "Hand in");
  await expectAccessible(page);
  const code = await page.getByLabel("Hand-in code").inputValue();
  await page.close();
  return code;
}

/** Goes along the second row. Each key is for the next block. */
async function walk(page, keys) {
  for (const [i, key] of [...keys].entries()) {
    await click(page, 2, 2 + i);
    await page.keyboard.press(key);
  }
  await click(page, 2, 2 + keys.length);
  await expect(answer(page)).toContainText("Treasure in");
}

test("two pupils do homework, and the teacher reads their marks", async ({ page, browser }) => {
  await open(page, "Chimp Island");
  await importText(page, "*****\nA19$*\n*****\n\n******\nA823$*\n******");
  await press(page, "Lessons");
  await press(page, "Homework");
  await page.getByLabel("Title").fill("Week 3");
  await press(page, "Chosen puzzles");
  await press(page, "5 × 3");
  await press(page, "6 × 3");
  await expect(page.getByText("practice, and not an exam")).toBeVisible();
  await expectAccessible(page);
  await press(page, "Make the link");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await press(page, "Close");

  const both = (first, second) => async (pupil) => {
    await walk(pupil, first);
    await press(pupil, "Next");
    await settled(pupil);
    await walk(pupil, second);
  };
  const a = await doHomework(browser, link, "学生甲", both("db", "bdd"));
  const b = await doHomework(browser, link, "=Pupil B", both("db", "ddb"));

  await page.getByLabel("Hand-in codes").fill(`Time\tCode\n9:00\t${a}\n9:05\t${a.slice(0, -9)}`);
  await page.getByLabel("Choose or drop files").setInputFiles([
    { name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(`> ${a}, thanks`) },
    { name: "b.txt", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${b}\r\n`, "utf16le") },
  ]);
  await expect(page.locator(".problems li")).toHaveText([/学生甲 is cut short/]);
  await reload(page);
  await expect(page.locator("tbody tr")).toHaveText([
    "=Pupil B1 of 2right not right 10, not 5",
    "学生甲2 of 2right right ",
  ]);
  await expect(page.getByText("Task 2 went worst: 1 of 2 right.")).toBeVisible();
  await expectAccessible(page);

  await press(page, "not right 10, not 5");
  await expect(page.locator("figcaption")).toHaveText(["=Pupil B: 10 days", "The best path: 5 days"]);
  await press(page, "Close");
  const download = page.waitForEvent("download");
  await press(page, "Export CSV");
  const lines = readFileSync(await (await download).path(), "utf8").split("\r\n");
  expect(lines[0]).toMatch(/^\ufeffName,Right,Out of,Task 1,/);
  expect(lines.slice(1)).toEqual([
    "'=Pupil B,1,2,right,1,1,0,,not right,10,5,0,,",
    "学生甲,2,2,right,1,1,0,,right,5,5,0,,",
    "",
  ]);
});

test("an entry of the frontier and its cell point at each other", async ({ page }) => {
  await open(page, "Chimp Island");
  await importText(page, "******\n*111**\n#111$*\n*111**\n******");
  await press(page, "Watch");
  await page.getByRole("slider", { name: "Step" }).fill("7");
  await expect(button(page, "Watch")).toBeVisible();
  await page.mouse.move(...(await at(page, 2, 2)));
  await expect(page.locator(".entry.pointed")).toHaveAccessibleName(/^row 2, column 2: g 2/);
  await page.mouse.move(0, 0);
  await expect(page.locator(".entry.pointed")).toHaveCount(0);
  await expectAccessible(page);
});

test("Export gives a replay and a game as pictures and as an animation", async ({ page }) => {
  const frames = (gif) =>
    page.evaluate(
      async (bytes) => {
        const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
        await decoder.tracks.ready;
        await decoder.completed;
        return decoder.tracks.selectedTrack.frameCount;
      },
      [...gif],
    );
  await open(page, "Chimp Island");
  await importText(page, "*****\nA19$*\n*****");
  await press(page, "Watch");
  const slider = page.getByRole("slider", { name: "Step" });
  await slider.fill("4");
  expect((await exported(page, "SVG")).toString()).toContain("step 4 of");
  expect((await exported(page, "PNG")).toString("latin1", 1, 4)).toBe("PNG");
  expect(await frames(await exported(page, "GIF"))).toBe(Number(await slider.getAttribute("max")));

  await press(page, "Play");
  await settled(page);
  await walk(page, "db");
  expect(await frames(await exported(page, "GIF"))).toBe(5);
});

test("maths is set, a slip in it is named, and a lesson loads nothing from elsewhere", async ({ page }) => {
  const requests = [];
  await open(page, null, "./#write");
  page.on("request", (request) => requests.push(request.url()));
  const blank = await source(page).inputValue();
  const reaching = "$\\href{https://example.org/}{x}$ $\\includegraphics{https://example.org/a.png}$";
  await source(page).fill(`${blank}\n$O(n^2)$ [Notes](https://example.org/n)\n\n$\\frak{$\n\n${reaching}`);
  const preview = page.getByRole("region", { name: "Preview" });
  await expect(preview.locator("math msup")).toBeVisible();
  await expect(page.locator("#lesson-faults li")).toHaveText([/cannot be shown/, /cannot be shown/, /cannot be shown/]);
  await expect(preview.locator("[href]")).toHaveText("Notes (example.org)");
  expect(requests.filter((url) => url.includes("example.org/") && !url.startsWith("data:"))).toEqual([]);
});
