import { expect } from "@playwright/test";
import * as visitor from "./playground.js";

const {
  answer,
  at,
  camera,
  click,
  drag,
  headline,
  importText,
  open,
  pathColor,
  pixels,
  press,
  resize,
  rows,
  settled,
  test,
  touch,
} = visitor;

test("painting ends when the button is released outside the window", async ({ page }) => {
  await open(page);
  await page.mouse.move(...(await at(page, 4, 2)));
  await page.mouse.down();
  await page.mouse.move(-50, (await at(page, 4, 1))[1]);
  await page.mouse.up();
  await page.mouse.move(...(await at(page, 1, 4)), { steps: 8 });
  expect(await rows(page)).toEqual(["AEDF", "DGAY", "AEED", "AAND"]);
});

test("a fast drag leaves no gap, not even at a corner", async ({ page }) => {
  await open(page, "Chimp Island");
  await importText(
    page,
    [
      "*".repeat(30),
      `#${"*".repeat(29)}`,
      ...Array(15).fill("*".repeat(30)),
      `${"*".repeat(29)}$`,
      "*".repeat(30),
    ].join("\n"),
  );
  await press(page, "Corridor");
  await drag(page, [2, 2], [18, 29]);
  await expect(headline(page)).toHaveText("0 days");
});

test("rows and columns keep their places, also through a resize and its undo", async ({ page }) => {
  await open(page);
  await resize(page, 6, 2);
  await click(page, 1, 5);
  await page.keyboard.type("xyz");
  expect(await rows(page)).toEqual(["AEDFXY", "ZGAY.."]);
  for (let i = 0; i < 4; i++) await press(page, "Undo");
  expect(await rows(page)).toEqual(["AEDF", "DGAY", "AEED", "RFND"]);
});

test("the route follows the treasure while it is dragged", async ({ page }) => {
  await open(page, "Chimp Island");
  await page.mouse.move(...(await at(page, 2, 11)));
  await page.mouse.down();
  await page.mouse.move(...(await at(page, 7, 2)));
  await expect(headline(page)).toHaveText("0 days");
  await page.mouse.up();
  await press(page, "Undo");
  await expect(headline(page)).toHaveText("1 day");
});

test("the wheel zooms, and a newly chosen word's path comes into view", async ({ page }) => {
  await open(page);
  await importText(page, visitor.testdata("boggle/easy-english-100.in"));
  const fitted = await camera(page);
  await page.mouse.move(...(await at(page, 90, 10)));
  for (let i = 0; i < 3; i++) await page.mouse.wheel(0, -300);
  await expect.poll(async () => (await camera(page)).cell).toBe(8 * fitted.cell);
  expect(await pixels(page, pathColor)).toBe(0);
  await page.locator(".choice").nth(1).click();
  await expect.poll(() => pixels(page, pathColor)).toBeGreaterThan(100);
  await press(page, "Fit the board");
  await expect.poll(() => camera(page)).toEqual(fitted);
});

test("the smallest and the largest boards work", async ({ page }) => {
  await open(page);
  await resize(page, 1024, 1024);
  await expect(headline(page)).toHaveText("13 steps");
  await press(page, "Go to the path");
  expect(await pixels(page, pathColor, 4, 1)).toBeGreaterThan(20);
  await resize(page, 1, 1);
  await page.getByRole("textbox", { name: "Type a word" }).fill("a");
  await expect(headline(page)).toHaveText("0 steps");
});

test("examples and Shuffle replace the puzzle, and can be undone", async ({ page }) => {
  await open(page);
  await press(page, "Examples");
  await page.getByRole("button", { name: /^No tile twice/ }).click();
  await expect(answer(page)).toContainText("BANANA 8 steps");
  await press(page, "Shuffle");
  await expect(page.locator(".hint")).toContainText("seed");
  await expect(answer(page)).toContainText("Proven shortest");
  await press(page, "Undo");
  await press(page, "Undo");
  await expect(headline(page)).toHaveText("13 steps");
});

test("pointing at a found word shows its path", async ({ page }) => {
  await open(page);
  await press(page, "Find words on this board");
  await visitor.button(page, "RENEGADE 7").hover();
  await expect(answer(page)).toContainText("RENEGADE 7 steps");
});

test.describe("at a pixel ratio of 1.5", () => {
  test.use({ deviceScaleFactor: 1.5, viewport: { width: 1181, height: 733 } });

  test("all cells have one size and sharp edges", async ({ page }) => {
    await open(page, "Chimp Island");
    const row = (i) => (i % 2 ? "*." : ".*").repeat(45);
    await importText(page, [`#${row(1).slice(1, -1)}$`, ...Array.from({ length: 9 }, (_, i) => row(i))].join("\n"));
    const { runs, colors, stretch } = await page.locator("#canvas").evaluate((canvas) => {
      const [left, top, cell] = canvas.parentNode.dataset.camera
        .split(" ")
        .map((n) => Math.round(n * devicePixelRatio));
      const line = new Uint32Array(
        canvas.getContext("2d").getImageData(left + cell, top + 5.5 * cell, 88 * cell, 1).data.buffer,
      );
      const edges = [...line.keys()].filter((x) => line[x] !== line[x - 1]);
      const runs = new Set(edges.slice(1).map((x, i) => x - edges[i])).size;
      return {
        runs,
        colors: new Set(line).size,
        stretch: canvas.getBoundingClientRect().width * devicePixelRatio - canvas.width,
      };
    });
    expect({ runs, colors }).toEqual({ runs: 1, colors: 2 });
    expect(Math.abs(stretch)).toBeLessThan(0.05);
  });
});

test.describe("on a phone", () => {
  test.use(visitor.phone);

  test("tapping a tile lets you type", async ({ page }) => {
    await open(page);
    await page.touchscreen.tap(...(await at(page, 2, 4)));
    await expect(page.locator("#typing")).toBeFocused();
    await page.keyboard.insertText("z"); // a phone's keyboard sends text, not keys
    await expect(answer(page)).toContainText("no Y");
  });

  test("a pinch zooms and draws nothing", async ({ page }) => {
    await open(page, "Chimp Island");
    const [before, [x, y]] = [await camera(page), await at(page, 3, 8)];
    await touch(
      page,
      [[x, y]],
      [
        [x, y],
        [x + 40, y],
      ],
      [
        [x - 20, y],
        [x + 60, y],
      ],
    );
    await settled(page);
    expect((await camera(page)).cell).toBeCloseTo(2 * before.cell, -0.5);
    await expect(visitor.button(page, "Undo")).toBeDisabled();
  });

  test("every target is at least 44 pixels, and nothing sticks out sideways", async ({ page }) => {
    for (const tab of ["Super Boggle", "Chimp Island"]) {
      await open(page, tab);
      const small = await page
        .locator("button:visible")
        .evaluateAll((buttons) =>
          buttons.filter((b) => Math.min(b.offsetWidth, b.offsetHeight) < 44).map((b) => b.outerHTML),
        );
      expect(small).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(visitor.phone.viewport.width);
    }
  });
});
