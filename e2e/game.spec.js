import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { withoutPython } from "./coding.js";
import * as visitor from "./playground.js";

const { answer, at, button, expectAccessible, open, phone, press, reload, settled, test } = visitor;
const stars = (page, count) => expect(answer(page).getByRole("img", { name: `${count} of 3 stars` })).toBeVisible();

for (const [device, settings] of Object.entries({ "a desktop": {}, "a phone": phone })) {
  test.describe(`on ${device}`, () => {
    test.use({ ...settings, timezoneId: "Europe/Madrid", permissions: ["clipboard-read", "clipboard-write"] });

    const go = async (page, ...cells) => {
      for (const cell of cells) {
        await settled(page);
        await (settings.hasTouch ? page.touchscreen.tap(...(await at(page, ...cell))) : visitor.click(page, ...cell));
      }
    };

    test("a newcomer plays three levels and today's puzzle, shares it, and finds it all again", async ({ page }) => {
      await page.clock.setFixedTime("2026-12-27T23:30:00Z"); // already Monday there
      await open(page);
      await expect(page.getByText("Spell the word by jumping")).toBeInViewport();
      await press(page, "Puzzles");
      await page.getByRole("tab", { name: "Chimp Island" }).click();
      await expectAccessible(page);

      await press(page, "Level 1: Dig in");
      await go(page, [2, 1], [3, 6], [4, 2]);
      await stars(page, 3);
      await press(page, "Next");
      await go(page, [2, 1], [2, 4]);
      await press(page, "Blast: 1 stick");
      await go(page, [4, 4], [4, 2]);
      await press(page, "Next");
      await go(page, [2, 3], [2, 5]);
      await expect(answer(page)).toContainText("Treasure in 5 days It can be done in 1 day.");
      expect(await visitor.pixels(page, "#1d4ed8")).toBe(0);
      await press(page, "Show the best");
      await expect(answer(page)).toContainText("You lost it by digging the 5");
      expect(await visitor.pixels(page, "#1d4ed8")).toBeGreaterThan(0);
      await expectAccessible(page);
      await press(page, "Try again");
      await go(page, [6, 4], [2, 5]);
      await stars(page, 2);

      await press(page, "All puzzles");
      await page.getByRole("tab", { name: "Super Boggle" }).click();
      await page.getByRole("button", { name: /^Today's puzzle Monday/ }).click();
      await go(page, [4, 3], [2, 2]);
      await reload(page);
      await go(page, [4, 2], [4, 1]);
      await press(page, "Share result");
      await expect(page.getByText("Copied.")).toBeVisible();
      expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
        /^Hopblast · Super Boggle · 2026-12-28\n★★★ Nobody can do better\nhttp:.*#puzzles=boggle&day=2026-12-28$/,
      );
      await press(page, "Close");
      await press(page, "Next");

      await reload(page);
      await expect(page.getByText("Monday · 1 day in a row")).toBeVisible();
      await page.getByRole("tab", { name: "Chimp Island" }).click();
      await expect(page.getByText("3 of 30")).toBeVisible();
      await expect(button(page, "Level 3: First footprints, 2 of 3 stars")).toBeVisible();
    });

    test("the first screen invites to today's puzzle, and after midnight names the streak, moving nothing", async ({
      page,
    }) => {
      const layout = () => Promise.all(["#board", "#more", ".tabs"].map((part) => page.locator(part).boundingBox()));
      await page.clock.install({ time: "2026-12-28T22:00:00Z" });
      await open(page);
      const first = await layout();
      await press(page, "Today's puzzle");
      await go(page, [4, 3], [2, 2], [4, 2], [4, 1]);
      await stars(page, 3);
      await page.goBack();
      await expect(button(page, "Done for today")).toBeVisible();

      await page.clock.fastForward("01:00:00");
      const invitation = page.getByRole("button", { name: /keep your (1-day streak|streak of 1)$/i });
      await expect(invitation).toBeInViewport({ ratio: 1 });
      expect(await layout()).toEqual(first);
      await expectAccessible(page);
      await invitation.press("Enter");
      await expect(page).toHaveURL(/#puzzles=boggle&day=2026-12-29$/);
    });
  });
}

test("a narrow phone shows the whole of a long trick, and the board keeps its size", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, null, "./?lang=es#puzzles=island&level=29");
  const board = await page.locator("#board").boundingBox();
  await press(page, "Pista");
  const trick = page.locator(".answer .sentence");
  await expect(trick).toContainText("Todas las puertas");
  expect(await trick.evaluate((p) => p.scrollHeight - p.clientHeight)).toBe(0);
  expect(await page.locator("#board").boundingBox()).toEqual(board);
});

test("a level is played by keyboard alone", async ({ page }) => {
  await open(page, null, "./#puzzles=island");
  await button(page, "Level 2: Dynamite").press("Enter");
  await expect(page.getByRole("heading", { name: "2. Dynamite" })).toBeFocused();
  const [right, left, down] = ["ArrowRight", "ArrowLeft", "ArrowDown"];
  const keys = ["Tab", "Enter", right, right, right, "b", right, right, down, down, left, left, "d", left, left];
  for (const key of keys) await page.keyboard.press(key);
  await stars(page, 3);
});

for (const [width, height] of [
  [360, 640],
  [390, 844],
  [844, 390],
]) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({ ...phone, viewport: { width, height } });

    test("the board, the answer, the tools and Undo are in view together", async ({ page }) => {
      const expectInView = async () => {
        await settled(page);
        const controls = await page.locator(".palette :is(button, input):visible").all();
        for (const part of [page.locator("#board"), answer(page), button(page, "Undo"), ...controls]) {
          await expect(part).toBeInViewport({ ratio: 0.99 });
        }
        expect((await page.locator("#board").boundingBox()).height).toBeGreaterThan(230);
        const overflow = await page.locator("html").evaluate((e) => [e.scrollWidth, e.scrollHeight]);
        expect(overflow).toEqual([width, height]);
      };
      for (const tab of ["Super Boggle", "Chimp Island"]) {
        await open(page, tab);
        for (const mode of ["Play", "Watch", "Build"]) {
          await press(page, mode);
          await expectInView();
        }
      }
      await withoutPython(page);
      await press(page, "Code");
      for (const name of ["Run", "Test", "Undo"]) await expect(button(page, name)).toBeInViewport({ ratio: 0.99 });
      for (const part of [page.locator("#board"), page.locator("code-editor"), answer(page)]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      for (const address of ["puzzles=island&level=30", "puzzles=boggle&level=20"]) {
        await open(page, null, `./#${address}`);
        await expectInView();
      }
    });
  });
}

test("a chosen theme outlasts a reload, holds before the program has come, and reaches another tab", async ({
  page,
  context,
}) => {
  const paper = (tab) => expect(tab.locator("html"));
  const other = await context.newPage();
  await open(other);
  await open(page);
  await press(page, "More");
  await press(page, "Dark");
  await expectAccessible(page);
  await paper(other).toHaveCSS("background-color", "rgb(17, 25, 28)");
  expect(await visitor.pixels(page, "#1c3438")).toBeGreaterThan(0);
  await page.route("**/page.bin", () => {});
  await page.reload({ waitUntil: "domcontentloaded" });
  await paper(page).toHaveCSS("background-color", "rgb(17, 25, 28)");
  await expect(page.locator(".poster .in-dark")).toHaveCSS("display", "inline");
});

test("a chat program finds a title, a description and a picture", async ({ request }) => {
  const html = await (await request.get("./")).text();
  const said = (name) => html.match(new RegExp(`property="og:${name}" content="([^"]+)"`))?.[1];
  expect(said("title")).toContain("Hopblast");
  expect(said("description")).toContain("puzzle");
  const picture = await (await request.get(said("image"))).body();
  expect(picture.equals(readFileSync("site/preview.png"))).toBe(true);
  expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([1200, 630]);
});
