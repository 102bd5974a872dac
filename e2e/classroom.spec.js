import { expect } from "@playwright/test";
import { answer, button, expectAccessible, open, press, test, testdata } from "./playground.js";

test("Present puts the controls away, and a clicker moves through the words", async ({ page }) => {
  await open(page);
  await press(page, "Present");
  await expect(button(page, "More")).toBeHidden();
  await page.keyboard.press("PageDown");
  await expect(answer(page)).toContainText("DEGRADED 8 steps");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(button(page, "More")).toBeVisible();
});

test("Check my answers opens the first wrong map", async ({ page }) => {
  await open(page, "Chimp Island");
  await press(page, "Check my answers");
  await page.getByRole("textbox", { name: "Judge input" }).fill(testdata("island/rule-other-gates-are-shut.in"));
  await page.getByRole("textbox", { name: "Your program’s output" }).fill("9\n0\n");
  await expectAccessible(page);
  await press(page, "Check");
  await expect(page.locator(".marks .value")).toHaveText(["right", "wrong: it is 4"]);
  await expect(answer(page)).toContainText("on map 2 4 days");
  await expectAccessible(page);
});
