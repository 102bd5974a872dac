// Memory stays level. These tests count what a collection leaves, and time nothing.
import { expect } from "@playwright/test";
import { withoutPython } from "./coding.js";
import { answer, open, press, settled, test } from "./playground.js";

test.describe.configure({ timeout: 400_000 });

/** Runs in the page. */
function countPrograms() {
  const { instantiate } = WebAssembly;
  window.instances = 0;
  WebAssembly.instantiate = (...args) => {
    window.instances++;
    return instantiate(...args);
  };
}

async function census(page) {
  await settled(page);
  const session = await page.context().newCDPSession(page);
  // What one collection frees may hold more, which the next then frees.
  for (let i = 0; i < 3; i++) await session.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners: listeners } = await session.send("Memory.getDOMCounters");
  await session.detach();
  return { nodes, listeners, instances: await page.evaluate(() => window.instances), workers: page.workers().length };
}

/**
 * Go lets go of an element only when it next collects its own garbage, every few trips. So the counts rise and fall,
 * and without a leak they come back to where they were.
 */
async function expectLevel(page, trip) {
  const early = [];
  for (let i = 0; i < 4; i++) early.push(await trip().then(() => census(page)));
  for (let i = 0; i < 10; i++) await trip();
  const grown = (counts) => Object.entries(counts).filter(([name, count]) => early.every((then) => count > then[name]));
  let counts = await census(page);
  for (let i = 0; i < 15 && grown(counts).length > 0; i++) counts = await trip().then(() => census(page));
  expect(grown(counts), `at first ${JSON.stringify(early)}`).toEqual([]);
  expect(counts.instances).toBe(1);
}

test.beforeEach(({ page }) => page.addInitScript(countPrograms));

test("trips through Build, Watch and Code leave nothing behind", async ({ page }) => {
  await open(page);
  await withoutPython(page);
  await press(page, "Code");
  await page.getByLabel("Programming language").selectOption({ label: "JavaScript" });
  await expectLevel(page, async () => {
    for (const [mode, sign] of [
      ["Watch", page.getByRole("slider", { name: "Step" })],
      ["Code", page.getByRole("textbox", { name: "Your program" })],
      ["Build", page.getByRole("textbox", { name: "Type a word" })],
    ]) {
      await press(page, mode);
      await expect(sign).toBeVisible();
    }
  });
});

test("changes of language leave nothing behind", async ({ page }) => {
  await open(page);
  await expectLevel(page, async () => {
    for (const [more, language, name, said] of [
      ["More", "Language", /^Español/, "13 pasos"],
      ["Más", "Idioma", /^English/, "13 steps"],
    ]) {
      await press(page, more);
      await page.getByRole("button", { name: language, exact: true }).click();
      await page.getByRole("button", { name }).click();
      await expect(answer(page)).toContainText(said);
    }
  });
});
