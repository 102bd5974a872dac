import { expect } from "@playwright/test";
import {
  answer,
  at,
  click,
  drag,
  headline,
  importText,
  open,
  pathColor,
  phone,
  pixels,
  press,
  settled,
  test,
  testdata,
  touch,
} from "./playground.js";

test("a maze drawn by dragging is solved, and the answer changes as blocks are added", async ({ page }) => {
  await open(page, "Chimp Island");
  await press(page, "Clear");
  await expect(answer(page)).toContainText("needs a gate on its border, and a treasure");
  await press(page, "Fewer sticks");
  await press(page, "Fewer sticks");
  await click(page, 4, 4);
  await expect(page.getByText("A gate goes on the border")).toBeVisible();
  await click(page, 4, 1);
  await press(page, "Treasure");
  await drag(page, [2, 10], [4, 14]);
  await expect(headline(page)).toHaveText("0 days");

  await press(page, "Wall");
  await drag(page, [2, 5], [7, 5]);
  await expect(answer(page)).toContainText("Walls shut the treasure off");
  await press(page, "Block");
  await click(page, 4, 5);
  await expect(answer(page)).toContainText("0 days Enter at the left gate with 1 stick. Blast the 5.");
  await press(page, "Softer");
  await click(page, 4, 2);
  await drag(page, [2, 9], [7, 9]);
  await expect(answer(page)).toContainText(
    "8 days Enter at the left gate with 1 stick. Blast the 5, and dig through both 4s.",
  );
  expect(await pixels(page, pathColor, 4, 7)).toBeGreaterThan(100);
  await press(page, "Undo");
  await expect(headline(page)).toHaveText("4 days");
});

test("the panel lists every gate, shows the chosen one's route, and charts its packs", async ({ page }) => {
  await open(page, "Chimp Island");
  await expect(page.locator(".choice .value")).toHaveText(["1 day", "2 days", "2 days", "5 days"]);
  await expect(page.locator(".chart .days")).toHaveText(["14", "5", "3", "1", "0"]);
  await press(page, "Right, 1 stick 2 days");
  await expect(answer(page)).toContainText("chosen gate 2 days Enter at the right gate");
  expect(await pixels(page, pathColor, 4, 2)).toBe(0);
});

test("importing eight 100 × 100 maps gives every answer", async ({ page }) => {
  await open(page, "Chimp Island");
  await importText(page, testdata("island/far.in"));
  const answers = testdata("island/far.out").trim().split("\n");
  const maps = page.getByRole("button", { name: /^Map \d/ });
  await expect(maps.locator(".value")).toHaveText(
    answers.map((days) => (days === "IMPOSSIBLE" ? "no way" : `${days} days`)),
  );
  await maps.nth(2).click();
  await expect(headline(page)).toHaveText(`${answers[2]} days`);
  expect(await pixels(page, pathColor)).toBeGreaterThan(100);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a finger draws, with the board and the answer in view", async ({ page }) => {
    await open(page, "Chimp Island");
    await press(page, "Wall");
    await settled(page);
    await touch(page, [await at(page, 7, 2)], [await at(page, 7, 6)]);
    await expect(headline(page)).toHaveText("2 days");
    await expect(headline(page)).toBeInViewport();
    await expect(page.locator("#board")).toBeInViewport({ ratio: 1 });
  });
});
