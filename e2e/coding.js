// What tests and benchmarks do in Code.
import { expect } from "@playwright/test";
import { open, press, settled } from "./playground.js";

export const patiently = expect.configure({ timeout: 240_000 });
export const editor = (page) => page.getByRole("textbox", { name: "Your program" });
export const source = (page) => page.locator("code-editor").evaluate((element) => element.value);
export const results = (page) => page.getByRole("region", { name: "Results" });

/** Code opens in Python, which takes seconds to start. For a test with no use for it, it never arrives. */
export const withoutPython = (page) => page.route("**/python-*/**", () => {});

export async function openCode(page, tab, language = "Python", url = "./") {
  if (language !== "Python") await withoutPython(page);
  await open(page, null, url);
  await turnToCode(page, tab, language);
}

export async function turnToCode(page, tab, language) {
  if (tab) await page.getByRole("tab", { name: tab }).click();
  await settled(page);
  await press(page, "Code");
  await page.getByLabel("Programming language").selectOption({ label: language });
  await settled(page);
}

export async function startFrom(page, name) {
  await press(page, "Start from");
  await page
    .getByRole("button", { name: new RegExp(`^${name} [^,]+`) })
    .first()
    .click();
  if (name === "A right one") await press(page, "Show me a right one");
  await settled(page);
}

export async function write(page, program) {
  await editor(page).press("ControlOrMeta+a");
  await editor(page).evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, program);
  await settled(page);
}

/** Runs a program, and waits until the page says something of it. */
export async function expectRun(page, program, said) {
  await write(page, program);
  await press(page, "Run");
  await expect(page.getByRole("tabpanel")).toContainText(said, { timeout: 180_000 });
}
