import { expect } from "@playwright/test";
import * as visitor from "../playground.js";

const { answer, button, click, expectAccessible, open, press, reload, settled, test } = visitor;

async function choose(page, name, tag, [more, language] = ["More", "Language"]) {
  await button(page, more).click();
  await button(page, language).click();
  await page.getByRole("button", { name }).click();
  await expectLanguage(page, tag);
}

async function expectLanguage(page, tag) {
  await expect(page.locator(`html[lang="${tag}"] #app[lang="${tag}"]`)).toBeVisible();
  await settled(page);
}

test("English loads no language", async ({ page }) => {
  const urls = [];
  page.on("request", (request) => urls.push(request.url()));
  await open(page);
  await press(page, "Language");
  await expect(page.getByRole("dialog")).toContainText("Traducido por un modelo");
  await expectAccessible(page);
  expect(urls.filter((url) => url.includes("/languages/"))).toEqual([]);
});

test.describe("in a Mexican browser", () => {
  test.use({ locale: "es-MX" });

  test("the first paint is Spanish, before the program has come", async ({ page }) => {
    const holdBack = async (url) => {
      let release;
      const released = new Promise((resolve) => {
        release = resolve;
      });
      await page.route(url, (route) => released.then(() => route.continue()));
      return release;
    };
    const [sendMessages, sendProgram] = [await holdBack("**/messages.bin"), await holdBack("**/page.bin")];
    await page.goto("./");
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    await expect(page.getByText("13 steps")).toBeHidden();
    sendMessages();
    await expect(answer(page)).toContainText("13 pasos");
    sendProgram();
    await expectLanguage(page, "es");
    await expectAccessible(page);
  });

  test("a link's language goes first, and a choice outlasts it", async ({ page }) => {
    await open(page, undefined, "./?lang=zh");
    await expectLanguage(page, "zh");
    await choose(page, /^English/, "en", ["更多", "语言"]);
    await reload(page);
    await expectLanguage(page, "en");
    await page.goto("./");
    await expectLanguage(page, "en");
  });

  test("Back does not bring back the link's language", async ({ page }) => {
    await open(page, undefined, "./?lang=zh");
    await page.getByRole("tab", { name: "猩猩岛" }).click();
    await choose(page, /^English/, "en", ["更多", "语言"]);
    await page.goBack();
    await expect(page).toHaveURL(/lang=en/);
  });

  test("an embed has its own language", async ({ page }) => {
    await open(page, undefined, "./?embed&lang=zh");
    await expect(answer(page)).toContainText("13 步");
  });

  test("a language that does not load leaves a page that works, and can be tried again", async ({ page }) => {
    await page.route("**/messages.bin", (route) => route.abort());
    await open(page);
    await expect(answer(page).filter({ hasText: "13 steps" })).toBeVisible();
    await page.unroute("**/messages.bin");
    await press(page, "Try again");
    await expectLanguage(page, "es");
  });
});

test("a change keeps the work, its undo and Back, and holds for a second tab", async ({ page, context }) => {
  await open(page);
  await click(page, 2, 4);
  await page.keyboard.type("q");
  await press(page, "Puzzles");
  await choose(page, /^Español/, "es");
  await page.goBack();
  await expect(answer(page)).toContainText("Imposible");

  const second = await context.newPage();
  await open(second);
  await expect(answer(second)).toContainText("Imposible");

  await reload(page);
  await press(page, "Deshacer");
  await expect(answer(page)).toContainText("13 pasos");
});

test.describe("on a phone", () => {
  test.use(visitor.phone);

  test("a Chinese keyboard's full-width letter is typed as the ordinary one", async ({ page }) => {
    await open(page);
    await page.touchscreen.tap(...(await visitor.at(page, 1, 1)));
    await expect(page.locator("#typing")).toBeFocused();
    await page.keyboard.insertText("ｘ");
    expect((await visitor.rows(page))[0]).toBe("XEDF");
  });
});
