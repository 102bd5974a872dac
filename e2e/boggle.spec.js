import { expect } from "@playwright/test";
import {
  answer,
  button,
  click,
  drag,
  expectAccessible,
  headline,
  importText,
  open,
  pathColor,
  phone,
  pixels,
  press,
  resize,
  setSheet,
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

test("a long path draws itself, and a term of the sum lights its jump", async ({ page }) => {
  await open(page);
  const [first, last] = [() => pixels(page, pathColor, 4, 1), () => pixels(page, pathColor, 2, 4)];
  await press(page, "DEGRADED 8");
  expect(await last()).toBe(0);
  await press(page, "GRANDDADDY 13");
  await expect.poll(last).toBeGreaterThan(50);

  const sum = page.getByRole("slider", { name: /^Jumps/ });
  await sum.locator("span").first().hover();
  expect([(await first()) > 50, await last()]).toEqual([true, 0]);
  await page.mouse.move(0, 0);
  expect(await last()).toBeGreaterThan(50);
  await sum.press("End");
  expect([await first(), (await last()) > 50]).toEqual([0, true]);
  await expectAccessible(page);
});

// The Go tests keep arrows and badges outside this disc.
test("every letter lies within its disc", async ({ page }) => {
  await open(page);
  await importText(page, "6 ABCDEF GHIJKL MNOPQR STUVWX YZAAAA AAAAAA 1 BB");
  const reach = await page.locator("#canvas").evaluate((canvas) => {
    const [left, top, cell] = canvas.parentNode.dataset.camera.split(" ").map((n) => n * devicePixelRatio);
    const { data, width } = canvas.getContext("2d").getImageData(left, top, 6 * cell, 5 * cell);
    let most = 0;
    for (let i = 0; i < data.length / 4; i++) {
      const [x, y] = [i % width, Math.floor(i / width)].map((n) => (((n % cell) + 0.5) * 100) / cell - 50);
      const onFace = Math.max(Math.abs(x), Math.abs(y)) < 35;
      if (onFace && data[4 * i] < 128) most = Math.max(most, Math.hypot(x, y));
    }
    return most;
  });
  expect(reach).toBeGreaterThan(20);
  expect(reach).toBeLessThan(0.58 * 46);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("the longest sum fits a small phone, with its plus signs level with its terms", async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await open(page);
    await importText(page, "ABCDE FGHIJ KLMNO PQRST UVWXY\n1\nAYBXCWDVEUFTGSHRIQJP");
    const [over, lift] = await page.locator("#sum").evaluate((sum) => {
      const [term, plus] = [...sum.childNodes].map((node) => {
        const range = new Range();
        range.selectNodeContents(node);
        return range.getBoundingClientRect();
      });
      return [sum.lastChild.getBoundingClientRect().right - sum.getBoundingClientRect().right, term.top - plus.top];
    });
    expect(over).toBeLessThan(1);
    expect(Math.abs(lift)).toBeLessThan(2);
  });

  test("a tap lights a jump until the next, and the sheet names its tools", async ({ page }) => {
    await open(page);
    const term = page.locator("#sum span").last();
    expect((await term.boundingBox()).height).toBeGreaterThanOrEqual(44);
    await term.tap();
    expect(await pixels(page, pathColor, 4, 1)).toBe(0);
    await term.tap();
    expect(await pixels(page, pathColor, 4, 1)).toBeGreaterThan(50);
    await setSheet(page, true);
    await expect(page.getByRole("group", { name: "Tool" }).getByRole("button")).toHaveText(["Draw", "Erase"]);
    await expectAccessible(page);
  });
});
