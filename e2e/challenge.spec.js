import { expect } from "@playwright/test";
import * as visitor from "./playground.js";

const { answer, button, expectAccessible, headline, open, pathColor, phone, pixels, press, settled, test } = visitor;
const rivalColor = "#1d4ed8";

async function tap(page, cells) {
  for (const cell of cells) {
    await settled(page);
    await page.touchscreen.tap(...(await visitor.at(page, ...cell)));
  }
  await settled(page);
}

/** Every way to spell a word on a board, with its steps, the shortest first. It shares no code with the page. */
function spellings(rows, word) {
  const tiles = rows.flatMap((row, r) => [...row].map((letter, c) => ({ letter, cell: [r + 1, c + 1] })));
  const jump = (from, to) => (from ? Math.max(Math.abs(from[0] - to[0]), Math.abs(from[1] - to[1])) : 0);
  let ways = [{ cells: [], steps: 0 }];
  for (const wanted of word) {
    ways = ways.flatMap(({ cells, steps }) =>
      tiles
        .filter(({ letter, cell }) => letter === wanted && !cells.includes(cell))
        .map(({ cell }) => ({ cells: [...cells, cell], steps: steps + jump(cells.at(-1), cell) })),
    );
  }
  return ways.sort((a, b) => a.steps - b.steps);
}

/** No browser under test has a share sheet, so this one keeps what it is given, or fails with the error of that name. */
const lendSheet = (page, errorName) =>
  page.addInitScript((errorName) => {
    navigator.share = async (data) => {
      if (!navigator.userActivation.isActive) throw new DOMException("no gesture", "NotAllowedError");
      if (errorName) throw new DOMException("", errorName);
      window.shared = data;
    };
  }, errorName);

async function send(page, action, name) {
  await press(page, action);
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await expectAccessible(page);
  await press(page, "Send");
  await settled(page);
  return page.evaluate(() => window.shared);
}

test.use({ ...phone, reducedMotion: "reduce" });

test("one phone makes a puzzle from a word and challenges another, which wins and replies", async ({
  page: maker,
  browser,
  baseURL,
}) => {
  await lendSheet(maker);
  await open(maker, null, "./#make=boggle");
  await maker.getByRole("textbox", { name: "Your word" }).fill("birthday");
  await press(maker, "Play it, then challenge");
  await visitor.settled(maker);
  const ways = spellings(await visitor.rows(maker), "BIRTHDAY");
  const best = ways[0];
  const worse = ways.find((way) => way.steps > best.steps);
  const margin = worse.steps - best.steps;
  await tap(maker, worse.cells);
  const challenge = await send(maker, "Challenge a friend", "Maker <b>");
  expect(challenge.text).toContain(`in ${worse.steps} steps`);
  expect(challenge.url.length).toBeLessThan(250);

  const otherPhone = await browser.newContext({ ...phone, baseURL, reducedMotion: "reduce", serviceWorkers: "block" });
  const friend = await otherPhone.newPage();
  await lendSheet(friend);
  await open(friend, null, challenge.url);
  await expect(friend.getByRole("heading", { name: "A challenge" })).toBeVisible();
  await expect(friend.getByText(`Maker <b> did it in ${worse.steps} steps.`)).toBeVisible();
  await expect(headline(friend)).toHaveText(`0 steps to beat: ${worse.steps}`);
  await expect(friend.getByRole("button", { name: /Build|Watch|Show the best/ })).toHaveCount(0);
  expect(await pixels(friend, rivalColor)).toBe(0);
  await expectAccessible(friend);
  await tap(friend, best.cells.slice(0, 3));
  await visitor.reload(friend);
  await tap(friend, best.cells.slice(3));
  await expect(headline(friend)).toHaveText(`${best.steps} steps. You win by ${margin}!`);
  await expectAccessible(friend);
  const reply = await send(friend, "Send my result back", "Friend");

  await open(maker, null, reply.url);
  await expect(headline(maker)).toHaveText(`Friend wins by ${margin}!`);
  await expect(answer(maker)).toContainText(`Friend, solid: ${best.steps} steps You, dashed: ${worse.steps} steps`);
  expect(await pixels(maker, pathColor)).toBeGreaterThan(0);
  expect(await pixels(maker, rivalColor)).toBeGreaterThan(0);
  await expectAccessible(maker);

  await press(friend, "Close");
  await press(friend, "Make one");
  await expect(button(friend, "Play it, then challenge")).toBeVisible();
  await otherPhone.close();
});

for (const [errorName, copied] of Object.entries({ AbortError: /^before$/, NotAllowedError: /#challenge=v1\./ })) {
  test(`a share sheet that ends with ${errorName} leaves the clipboard like ${copied}`, async ({ page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await lendSheet(page, errorName);
    await open(page, null, "./#puzzles=island&level=3");
    await page.evaluate(() => navigator.clipboard.writeText("before"));
    await tap(page, [
      [2, 3],
      [2, 5],
    ]);
    await send(page, "Challenge a friend", "");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(copied);
  });
}
