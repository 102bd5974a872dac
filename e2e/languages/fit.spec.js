import { expect } from "@playwright/test";
import { phone, test } from "../playground.js";
import { makeUpLanguage } from "./catalogue.js";
import { findEnglish, findMisfits } from "./inspect.js";
import { guide, stretches } from "./tour.js";

for (const [device, options] of Object.entries({ desktop: {}, phone })) {
  test.describe(`on a ${device}, a longer language fits and leaves no English`, () => {
    test.use({ ...options, deviceScaleFactor: 1, reducedMotion: "reduce" });

    for (const [name, walk] of Object.entries(stretches)) {
      test(name, async ({ page, context }) => {
        async function look(screen) {
          expect.soft(await page.evaluate(findEnglish), screen).toEqual([]);
          expect.soft(await page.evaluate(findMisfits), screen).toEqual([]);
        }
        await walk(guide(page, "es", await makeUpLanguage(context), look));
      });
    }
  });
}

test("the inspection finds English, cut text and overlaps", async ({ page }) => {
  await page.setContent(`<div id="app">
    <p style="width: 20px; overflow: hidden; white-space: nowrap">ÁÁÁÁÁÁÁÁ</p>
    <p style="margin-bottom: -34px">ÉÉÉ</p><p title="Hint" aria-label="ÁÁ blast">ÍÍÍ</p></div>`);
  expect(await page.evaluate(findEnglish).then((found) => found.sort())).toEqual(["Hint", "ÁÁ blast"]);
  expect(await page.evaluate(findMisfits)).toEqual(["cut off: P. “ÁÁÁÁÁÁÁÁ”", "overlap: P. “ÍÍÍ” and P. “ÉÉÉ”"]);
});
