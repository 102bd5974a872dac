// The statement and the editorial.
import { expect } from "@playwright/test";
import { openCode, patiently, results, source, startFrom } from "./coding.js";
import { answer, expectAccessible, open, press, test } from "./playground.js";

test("a statement is reached from Rules, and prints on one page without its buttons", async ({ page }) => {
  for (const [puzzle, kind, sample] of [
    ["Super Boggle", "boggle", "GRANDDADDY"],
    ["Chimp Island", "island", "***CA***"],
  ]) {
    await open(page, puzzle);
    await press(page, "Rules");
    await press(page, "The problem");
    await expect(page).toHaveURL(new RegExp(`#problem=${kind}$`));
    await expect(page.locator(".statement pre").first()).toContainText(sample);
    await expectAccessible(page);
    await page.emulateMedia({ media: "print" });
    await expect(page.getByRole("button")).toHaveCount(0);
    expect((await page.pdf({ format: "Letter" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
    await page.emulateMedia({ media: "screen" });
  }
});

test("a verdict leads to its step of the editorial, and Back returns to it", async ({ page }) => {
  await openCode(page, "Chimp Island", "JavaScript");
  await startFrom(page, "A tempting try");
  await press(page, "Test");
  await patiently(answer(page)).toContainText("You say");
  const [program, verdict] = [await source(page), await answer(page).textContent()];
  await press(page, "The editorial explains this");
  await expect(page.getByRole("heading", { name: /^Mistake:/ })).toBeFocused();
  await expectAccessible(page);
  await page.goBack();
  await expect(results(page)).toContainText("A known mistake");
  await expect(answer(page)).toHaveText(verdict);
  expect(await source(page)).toBe(program);
});
