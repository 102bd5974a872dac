import { expect } from "@playwright/test";
import {
  answer,
  button,
  click,
  expectAccessible,
  headline,
  importText,
  open,
  pathColor,
  phone,
  pixels,
  press,
  test,
} from "./playground.js";

const choose = (page, name, label) => page.getByRole("combobox", { name, exact: true }).selectOption({ label });
const slider = (page) => page.getByRole("slider", { name: "Step" });

test("a search can be stepped, scrubbed and played to its end", async ({ page }) => {
  await open(page, "Chimp Island");
  await press(page, "Watch");
  await expect(answer(page)).toContainText("Press play");
  await expect(headline(page)).toHaveText("1 day");
  await expect(slider(page)).toHaveValue("0");
  await slider(page).press("ArrowRight");
  await expect(answer(page)).toContainText("Queue the gate at row 1, column 6");
  await expect(page.locator(".code [aria-current]")).toHaveText("queue each gate, with its sticks");
  await slider(page).fill("60");
  await click(page, 7, 4);
  await expect(page.getByRole("heading", { name: /visits to row 7, column 4/ })).toBeVisible();
  await expectAccessible(page);

  await choose(page, "Speed", "1,000 a second");
  await press(page, "Play the search");
  await expect(answer(page)).toContainText("The search is over");
  await expect(button(page, "Play the search")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ ...phone, colorScheme: "dark" });

  test("a wrong method is compared with a right one, and shown where it fails", async ({ page }) => {
    await open(page);
    await press(page, "Watch");
    await press(page, "Methods");
    await choose(page, "Word", "GRANDDADDY");
    await choose(page, "Method", "The letter table alone");
    await choose(page, "Compare", "Backtracking with the table");
    await expect(answer(page)).toContainText("12 steps Wrong by 1 step");
    await expect(page.locator(".method b")).toHaveText("13 steps");
    expect(await pixels(page, "#dc2626")).toBeGreaterThan(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.viewport.width);
    await expectAccessible(page);
  });
});

test("Break it finds a small puzzle on which a wrong method fails", async ({ page }) => {
  await open(page, "Chimp Island");
  await press(page, "Watch");
  await choose(page, "Method", "Blast every block you can");
  await press(page, "Break it");
  await expect(page.locator(".rule")).toContainText("gets this small map wrong");
  await expect(answer(page)).toContainText("Wrong by");
});

test("Layers draws a blast as an edge to the next copy of the map", async ({ page }) => {
  await open(page, "Chimp Island");
  await importText(page, "*****\nA19$*\n*****");
  await press(page, "Watch");
  await page.getByRole("switch", { name: "Layers" }).click();
  await slider(page).fill("3");
  await expect(answer(page)).toContainText("Queue a blast");
  expect(await pixels(page, pathColor)).toBeGreaterThan(200);
  await page.getByRole("switch", { name: "Graph" }).click();
  await expect(page.getByRole("switch", { name: "Layers" })).toBeChecked();
  await expectAccessible(page);
});
