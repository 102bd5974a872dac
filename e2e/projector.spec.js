// On a projector nobody scrolls, and the teacher has only a clicker.
import { readdirSync, readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { answer, click, expectAccessible, open, phone, press, settled, shareLink, test } from "./playground.js";

const lessons = readdirSync("site/lessons").flatMap((name) => name.match(/.*(?<!-problem)(?=\.md)/) ?? []);
const screens = [
  { width: 1920, height: 1080 },
  { width: 1366, height: 768 },
  { width: 1024, height: 768 },
];

/** Runs in the page. Names what must be on a slide and is missing, off the screen or cut off. */
function findFaults() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const within = (part, frame) => {
    const [inner, outer] = [part, frame].map((element) => element.getBoundingClientRect());
    const fits = inner.left >= outer.left - 1 && inner.right <= outer.right + 1 && inner.bottom <= outer.bottom + 1;
    return fits && inner.width > 0 && inner.height > 0;
  };
  const faults = [];
  const expectAll = (selector, holds, fault) => {
    for (const part of all(selector)) if (!holds(part)) faults.push(`${part.textContent.slice(0, 20)} ${fault}`);
  };
  const parts =
    ".slide-title h2, .lesson, .outcome, .answer, .strip, ol.code, .slide-bar button:not(.leap), .choosers select";
  expectAll(parts, (part) => within(part, document.querySelector(".page")), "is not on the screen");
  expectAll(".strip li", (entry) => within(entry, entry.parentNode), "is outside its strip");
  expectAll(".entry > *", (words) => within(words, words.parentNode), "is outside its entry");
  expectAll(".slide-text", (text) => text.scrollHeight <= text.clientHeight + 1, "scrolls");
  expectAll(".lesson", (text) => Number.parseFloat(getComputedStyle(text).fontSize) >= 18, "is small");
  expectAll("tex-maths", (maths) => maths.querySelector("math"), "is not set");
  const cell = Number(document.querySelector("#board").dataset.camera.split(" ")[2]);
  if (!(cell >= 40)) faults.push(`cells of ${cell} px`);
  return faults;
}

/** Runs in the page. Waits until it has been drawn at its present size. */
async function untilDrawn() {
  const waiting = "#app[data-busy], tex-maths:not(:has(math), [data-unset])";
  for (let calm = 0; calm < 3; calm = document.querySelector(waiting) ? 0 : calm + 1)
    await new Promise(requestAnimationFrame);
}

/** Presents as on an iPhone, without full screen, where the window could not change its size. */
async function present(page, url) {
  await open(page, null, url);
  await page.evaluate(() => {
    Element.prototype.requestFullscreen = undefined;
  });
  await page.locator("#more").click();
  await page.getByRole("button", { name: /^(Present|Presentar|演示)$/ }).click();
  await settled(page);
}

async function faultsOnEach(page, sizes) {
  const found = [];
  const now = page.viewportSize().width; // Starting with it saves a layout.
  for (const screen of sizes.toSorted((a, b) => (b.width === now) - (a.width === now))) {
    await page.setViewportSize(screen);
    await page.evaluate(untilDrawn);
    found.push(...(await page.evaluate(findFaults)).map((fault) => `${screen.width}: ${fault}`));
  }
  return found;
}

/** Counts, for each step of a lesson, its searches that have a frontier: all of those on a map. */
function frontiersOf(lesson) {
  let mode = [];
  const [, ...steps] = readFileSync(`site/lessons/${lesson}.md`, "utf8").split(/^## /m);
  return steps.map((step) => {
    mode = /^`(.*)`$/m.exec(step.replace(/^```.*/gm, ""))?.[1].split(" ") ?? mode;
    const methods = mode.slice(1).filter((word) => !["layers", "graph", "gates"].includes(word));
    return lesson.startsWith("island") ? methods.length : 0;
  });
}

async function clickThrough(page, lesson, sizes) {
  const look = async (when) => expect.soft(await faultsOnEach(page, sizes), `${lesson}, ${when}`).toEqual([]);
  for (const [step, frontiers] of frontiersOf(lesson).entries()) {
    await expect(page.locator(".slide progress")).toHaveJSProperty("value", step + 1);
    await expect(page.locator(".strip:visible")).toHaveCount(frontiers);
    const slider = page.locator("input[type=range]");
    if (await slider.isVisible()) {
      await slider.fill(`${Math.floor((await slider.getAttribute("max")) / 2)}`);
      await expect(page.locator(".strip:has(.taken:visible)")).toHaveCount(frontiers);
      await look(`step ${step + 1}, under way`);
      await slider.press("End");
      await settled(page);
    }
    if (await page.locator(".quiz").isVisible()) await page.keyboard.press("ArrowRight");
    await look(`step ${step + 1}`);
    await page.keyboard.press("ArrowRight");
  }
}

// Spanish is the longest of the languages.
for (const [language, sizes] of Object.entries({ en: screens, es: screens.slice(1) })) {
  test(`a clicker shows all of each step of each lesson, in ${language}`, async ({ page }) => {
    test.setTimeout(600_000);
    for (const lesson of lessons) {
      await present(page, `./?lang=${language}#lesson=${lesson}`);
      await clickThrough(page, lesson, sizes);
      await page.keyboard.press("Escape");
      await settled(page);
    }
  });
}

test("a slide is accessible", async ({ page }) => {
  for (const step of [3, 4, 10]) {
    await present(page, `./#lesson=island-7-lecture&step=${step}`);
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await settled(page);
  }
});

test("a long frontier ends with a count of the rest", async ({ page }) => {
  await open(page, "Chimp Island");
  await press(page, "Watch");
  await page.getByRole("slider", { name: "Step" }).press("End");
  await press(page, "Present");
  await expect(page.getByRole("group", { name: /^Frontier of/ }).getByText(/^\+\d+$/)).toBeInViewport({ ratio: 1 });
});

test("an embed in Watch gives the board most of its frame", async ({ page }) => {
  await open(page, "Chimp Island");
  await press(page, "Watch");
  await open(page, null, (await shareLink(page)).replace("#", "?embed#"));
  for (const frame of [
    { width: 800, height: 560 },
    { width: 640, height: 420 },
    { width: 360, height: 560 },
  ]) {
    await page.setViewportSize(frame);
    const { width, height } = await page.locator("#board").boundingBox();
    expect((width * height) / (frame.width * frame.height)).toBeGreaterThan(0.5);
  }
});

test.describe("on a phone", () => {
  test.use(phone);

  test("Compare shows both strips", async ({ page }) => {
    await open(page, null, "./#lesson=island-4-breadth&step=4");
    for (const method of ["Breadth-first search", "Depth-first search"]) {
      await expect(page.getByRole("group", { name: `Frontier of ${method}` })).toBeInViewport({ ratio: 1 });
    }
  });
});

test("two methods fit side by side, and the arrows work after a drop-down", async ({ page }) => {
  await present(page);
  await press(page, "Watch");
  await page.getByLabel("Compare").focus();
  await page.getByLabel("Compare").selectOption({ label: "Backtracking with the table" });
  await settled(page);
  await page.keyboard.press("ArrowRight");
  await expect(page.getByLabel("Step", { exact: true })).toHaveValue("1");
  expect(await faultsOnEach(page, screens)).toEqual([]);
});

test("the arrows work after a reply, and Hint after Restart", async ({ page }) => {
  await present(page, "./#lesson=boggle-1-greedy");
  await click(page, 1, 1);
  await press(page, "Hint");
  await page.getByRole("button", { name: "Restart" }).click({ force: true });
  await press(page, "Hint");
  await expect(answer(page)).toContainText("Hint:");
  await page.getByLabel("Your answer").fill("1");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".quiz")).toContainText("The answer is");
});
