import { expect } from "@playwright/test";
import { answer, button, expectAccessible, importText, open, phone, press, setSheet, test } from "./playground.js";

test("a screen reader can walk the board, hear the answer change, and read the path", async ({ page }) => {
  await open(page, "Chimp Island");
  await page.getByRole("application").focus();
  const spoken = page.locator("#spoken");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect(spoken).toHaveText("Row 2, column 3: block of hardness 1, dug.");
  await page.keyboard.press("Delete");
  await expect(spoken).toHaveText("Row 2, column 3: corridor, on the route.");
  await expect(answer(page)).toContainText("0 days");
  await button(page, "The path as steps").press("Enter");
  await expect(page.locator(".steps li").first()).toContainText("Enter by the gate with 3 sticks at row 8, column 4.");
});

test("a dialog gives the focus back", async ({ page }) => {
  await open(page);
  await page.getByRole("application").press("?");
  await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("application")).toBeFocused();
});

test("a dialog that is opened in the frame in which Esc closed another is shown", async ({ page }) => {
  await open(page);
  await press(page, "Share");
  await page.getByRole("dialog").evaluate((dialog) => {
    dialog.requestClose();
    document.querySelector("#more").click();
  });
  await expect(button(page, "Import")).toBeVisible();
});

/** The names of the controls that are in view. */
const controls = (page) =>
  page.locator("a[href], button, input, select, textarea, summary, [tabindex='0']").evaluateAll((all) =>
    all
      .filter((control) => {
        const { width, top } = control.getBoundingClientRect();
        return (
          width > 1 && top < innerHeight && control.checkVisibility({ visibilityProperty: true, opacityProperty: true })
        );
      })
      .map((control) => control.ariaLabel ?? control.textContent),
  );

// The number is the most controls that the first screen may have. To add one there, take one away.
const settings = {
  "light, Super Boggle": [{ colorScheme: "light" }, "Super Boggle", 30],
  "dark, Chimp Island": [{ colorScheme: "dark" }, "Chimp Island", 36],
  "dark, Super Boggle, phone": [{ colorScheme: "dark", ...phone }, "Super Boggle", 19],
  "light, Chimp Island, phone": [{ colorScheme: "light", ...phone }, "Chimp Island", 23],
};

for (const [name, [options, tab, most]] of Object.entries(settings)) {
  test.describe(name, () => {
    test.use(options);

    test("the first screen has few controls, and axe finds nothing on the page or in any dialog", async ({ page }) => {
      test.slow();
      await open(page, tab);
      const shown = await controls(page);
      expect(shown).toContain("Share");
      expect(shown.length, shown.join(", ")).toBeLessThanOrEqual(most);
      await setSheet(page, true);
      await press(page, "The path as steps");
      if (tab === "Super Boggle") await press(page, "Find words on this board");
      await expectAccessible(page);
      for (const dialog of ["Rules", "Export", "Share", "Examples", "Style and seed", /^Size/]) {
        await press(page, dialog);
        await expectAccessible(page);
        await press(page, "Close");
      }
      await page.keyboard.press("?");
      await expectAccessible(page);
      await press(page, "Close");
      await importText(page, "not a puzzle!");
      await expectAccessible(page);
    });
  });
}
