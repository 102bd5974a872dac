// Firefox as it is shipped, driven by WebDriver BiDi.
import { execFileSync } from "node:child_process";
import { launch } from "puppeteer-core";

// A visit of seconds gains nothing from a second, optimising compile.
const extraPrefsFirefox = { "javascript.options.wasm_optimizingjit": false };

/** @returns {Promise<import("./visitor.js").Engine>} */
export async function startFirefox() {
  const executablePath = execFileSync("scripts/find-firefox", { encoding: "utf8" }).trim();
  const browser = await launch({ browser: "firefox", executablePath, extraPrefsFirefox });
  return { openTab: (viewport) => openTab(browser, viewport), stop: () => browser.close() };
}

/** @returns {Promise<import("./visitor.js").Tab>} */
async function openTab(browser, viewport) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport(viewport);
  const { mouse, keyboard } = page;
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    back: () => page.goBack(),
    forward: () => page.goForward(),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    evaluateInFrame: (script, ...args) => page.frames()[1].evaluate(script, ...args),
    async drag(first, ...rest) {
      await mouse.move(...first);
      await mouse.down();
      for (const point of rest) await mouse.move(...point);
      await mouse.up();
    },
    async chord(keys) {
      for (const key of keys) await keyboard.down(key);
      for (const key of keys.toReversed()) await keyboard.up(key);
    },
    close: () => context.close(),
  };
}
