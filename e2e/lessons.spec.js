import { expect } from "@playwright/test";
import { click, expectAccessible, headline, open, phone, press, test } from "./playground.js";

const lesson = (page) => page.getByRole("region", { name: "Lesson" });

async function study(page, title) {
  await press(page, "Lessons");
  await page.getByRole("button", { name: title }).click();
}

async function handIn(page, reply) {
  await page.getByLabel("Your answer").fill(reply);
  await page.keyboard.press("Enter");
}

test("a lesson marks replies and edits, and gives the visitor's board back", async ({ page }) => {
  await open(page);
  const before = await headline(page).textContent();
  await study(page, "Why greedy fails");
  await expect(page.getByRole("heading", { name: "Count the steps" })).toBeFocused();
  await handIn(page, "3");
  await expect(lesson(page)).toContainText("Too low.");
  await handIn(page, "4");
  await expect(lesson(page)).toContainText("Right: 4.");
  await expectAccessible(page);

  for (const step of [2, 3, 4]) {
    await lesson(page).getByRole("button", { name: "Next" }).click();
    await expect(lesson(page)).toContainText(`${step} of 4`);
  }
  await expect(lesson(page)).toContainText("Not yet: 4 against 4.");
  await click(page, 2, 1);
  await page.keyboard.press("u");
  await expect(lesson(page)).toContainText("Done: 5 against 4.");

  await press(page, "Close the lesson");
  await expect(headline(page)).toHaveText(before);
});

test("the lessons are fetched when they are first wanted", async ({ page }) => {
  let fetches = 0;
  page.on("request", (request) => {
    fetches += request.url().endsWith("/lessons.bin");
  });
  await open(page);
  expect(fetches).toBe(0);
  await study(page, "Save your dynamite");
  await expect(page.getByRole("tab", { name: "Chimp Island" })).toHaveAttribute("aria-selected", "true");
  await press(page, "Lessons");
  await expectAccessible(page);
  expect(fetches).toBe(1);
});

test.describe("on a phone", () => {
  test.use({ ...phone, colorScheme: "dark" });

  test("each step's text starts in view, under the board", async ({ page }) => {
    await open(page);
    await study(page, "Save your dynamite");
    await lesson(page).getByRole("button", { name: "Next" }).tap();
    const heading = page.getByRole("heading", { name: "Be greedy" });
    await expect(heading).toBeInViewport();
    const board = await page.locator("#board").boundingBox();
    const below = (await heading.boundingBox()).y - board.y - board.height;
    expect(below).toBeGreaterThanOrEqual(0);
    await expect(heading).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
  });
});
