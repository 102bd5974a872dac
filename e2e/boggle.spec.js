import { expect } from "@playwright/test";
import {
  answer,
  button,
  click,
  drag,
  headline,
  importText,
  open,
  pathColor,
  pixels,
  press,
  resize,
  test,
  testdata,
} from "./playground.js";

test("the sample board, clicked out from an empty one, gives 13 for GRANDDADDY", async ({ page }) => {
  await open(page);
  await press(page, "Clear");
  await expect(answer(page)).toContainText("Too few letters: no G, R, A, N, D or Y");
  expect(await pixels(page, pathColor)).toBe(0);

  for (const [row, letters] of ["AEDF", "DGAY", "AEED", "RFND"].entries()) {
    for (const [col, letter] of [...letters].entries()) {
      await click(page, row + 1, col + 1);
      await page.keyboard.press(letter.toLowerCase());
    }
  }
  await expect(answer(page)).toContainText("GRANDDADDY 13 steps Proven shortest");
  expect(await pixels(page, pathColor, 4, 1)).toBeGreaterThan(100);
  expect(await pixels(page, pathColor, 1, 1)).toBe(0);
  await expect(page.locator(".choice .value")).toHaveText(["13", "8", "6", "4", "impossible: no H, L or O"]);
});

test("a word is solved as it is typed, and can be added, chosen and removed", async ({ page }) => {
  await open(page);
  const field = page.getByRole("textbox", { name: "Type a word" });
  await field.fill("ready");
  await expect(answer(page)).toContainText("READY 4 steps");
  await field.fill("caf<é>");
  await expect(page.getByRole("alert")).toHaveText("A word has only the letters A to Z, not “<”.");
  await field.fill("eeee");
  await field.press("Enter");
  await expect(field).toHaveValue("");
  await expect(answer(page)).toContainText("needs 4 Es, the board has 3");
  await press(page, "FADED 4");
  await expect(answer(page)).toContainText("1 + 1 + 1 + 1");
  await press(page, "Remove FADED");
  await expect(button(page, "FADED 4")).toHaveCount(0);
  await press(page, "Undo");
  await expect(answer(page)).toContainText("FADED 4 steps");
});

test("a drag paints a letter on a board that is not square, as one step", async ({ page }) => {
  await open(page);
  await resize(page, 12, 5);
  await page.getByRole("textbox", { name: "Type a word" }).fill("Q".repeat(12));
  await click(page, 5, 1);
  await page.keyboard.press("q");
  await drag(page, [5, 1], [5, 12]);
  await expect(headline(page)).toHaveText("11 steps");
  await page.keyboard.press("Control+z");
  await expect(answer(page)).toContainText("needs 12 Qs, the board has 1");
  await page.keyboard.press("Control+Shift+z");
  await expect(headline(page)).toHaveText("11 steps");
});

for (const name of ["easy-english-100", "easy-random-10"]) {
  test(`importing ${name} gives every answer`, async ({ page }) => {
    await open(page);
    await importText(page, testdata(`boggle/${name}.in`));
    const answers = testdata(`boggle/${name}.out`).trim().split("\n");
    await expect(page.locator(".choice .value")).toHaveText(answers.map((line) => new RegExp(`^${line}\\b`, "i")));
  });
}

test("a refusal points at the place, and leaves the board and the text alone", async ({ page }) => {
  await open(page);
  const text = testdata("boggle/refused-digit.in");
  await importText(page, text);
  await expect(page.getByRole("alert")).toContainText("Line 3, column 3");
  const box = page.getByRole("dialog").getByRole("textbox");
  expect(await box.evaluate((b) => b.value.slice(b.selectionStart, b.selectionEnd + 1))).toBe("4Y");
  await page.keyboard.press("Escape");
  await expect(headline(page)).toHaveText("13 steps");
  await press(page, "Import");
  await expect(box).toHaveValue(text);
});

test("a map pasted into the wrong tab can be opened in the right one", async ({ page }) => {
  await open(page);
  await importText(page, testdata("island/rule-save-the-stick.in"));
  await press(page, "Open it as Chimp Island");
  await expect(headline(page)).toHaveText("3 days");
});
