// On a projector nobody scrolls, and the teacher has only a clicker.
import { readdirSync } from "node:fs";
import { expect } from "@playwright/test";
import { answer, click, open, press, settled, test } from "./playground.js";

const lessons = readdirSync("site/lessons").map((name) => name.replace(".md", ""));
const screens = [
  { width: 1920, height: 1080 },
  { width: 1366, height: 768 },
  { width: 1024, height: 768 },
];

/** Names what is off the screen or cut off, and says so if the board has too little room. */
async function faults(page) {
  await settled(page);
  return page.evaluate(() => {
    const parts = ".lesson, .answer, .reel .work, .reel .code, .chart, .palette, .choosers";
    const cut = [...document.querySelectorAll(parts)].filter((part) => {
      const { top, right, bottom } = part.getBoundingClientRect();
      return top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
    });
    const board = document.querySelector("#board").getBoundingClientRect();
    const said = cut.map(
      (part) => `${part.className} by ${Math.round(part.getBoundingClientRect().bottom - innerHeight)}`,
    );
    return board.height < innerHeight / 3 ? [...said, `a board of ${board.height} px`] : said;
  });
}

/** Presents as on an iPhone, without full screen, where the window could not change its size. */
async function present(page, url) {
  await page.addInitScript(() => {
    Element.prototype.requestFullscreen = undefined;
  });
  await open(page, null, url);
  await press(page, "Present");
}

async function faultsOnEachScreen(page) {
  const found = [];
  for (const screen of screens) {
    await page.setViewportSize(screen);
    found.push(...(await faults(page)).map((fault) => `${screen.width}: ${fault}`));
  }
  return found;
}

for (const lesson of lessons) {
  test(`all of each step of ${lesson} is on screen`, async ({ page }) => {
    await present(page, `./#lesson=${lesson}`);
    const found = [];
    for (let more = true; more; ) {
      const step = await page.locator(".lesson .place p").textContent();
      if (await page.getByRole("button", { name: "Forward one" }).isVisible())
        await page.getByLabel("Step", { exact: true }).fill("4");
      if (await page.getByRole("button", { name: "Show me" }).isVisible()) await press(page, "Show me");
      found.push(...(await faultsOnEachScreen(page)).map((fault) => `${step} at ${fault}`));
      more = await page.getByRole("button", { name: "Next", exact: true }).isVisible();
      if (more) await press(page, "Next");
      await settled(page);
    }
    expect(found).toEqual([]);
  });
}

test("two methods fit side by side, and the arrows work after a drop-down", async ({ page }) => {
  await present(page);
  await press(page, "Watch");
  await page.getByLabel("Compare").focus();
  await page.getByLabel("Compare").selectOption({ label: "Backtracking with the table" });
  await settled(page);
  await page.keyboard.press("ArrowRight");
  await expect(page.getByLabel("Step", { exact: true })).toHaveValue("1");
  expect(await faultsOnEachScreen(page)).toEqual([]);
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
