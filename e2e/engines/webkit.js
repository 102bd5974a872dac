// WebKitGTK, which shares its engine with Safari, driven by WebDriver. It has no headless mode, so it gets an Xvfb.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { Key, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

// Xvfb has only an emulated GPU, on which WebKit is slow and sometimes crashes.
const withoutGPU = { WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
// A visit of seconds gains nothing from a second, optimising compile.
const withoutOptimiser = { JSC_useOMGJIT: "false" };

/** WebDriver's code for a key: "a" is itself, and "ArrowRight" is Key.ARROW_RIGHT. */
const codeOf = (key) => (key.length === 1 ? key : Key[key.replace(/\B[A-Z]/g, "_$&").toUpperCase()]);

/** @returns {Promise<import("./visitor.js").Engine>} */
export async function startWebKit() {
  const screen = await startScreen();
  const service = new DriverService.Builder("WebKitWebDriver")
    .setLoopback(true)
    .addArguments("--host=127.0.0.1")
    .setEnvironment({ ...process.env, ...withoutGPU, ...withoutOptimiser, DISPLAY: screen.display, GDK_BACKEND: "x11" })
    .build();
  const stop = () => service.kill().finally(screen.stop);
  try {
    const executor = new Executor(new HttpClient(await service.start()));
    return { openTab: (viewport) => openTab(executor, viewport), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function startScreen() {
  const xvfb = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1920x1080x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  await once(xvfb, "spawn");
  for await (const number of createInterface(xvfb.stdout)) return { display: `:${number}`, stop: () => xvfb.kill() };
  throw new Error("Xvfb did not start");
}

/** @returns {Promise<import("./visitor.js").Tab>} */
async function openTab(executor, viewport) {
  const driver = WebDriver.createSession(executor, {});
  await driver.manage().window().setRect(viewport);
  return {
    goto: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    back: () => driver.navigate().back(),
    forward: () => driver.navigate().forward(),
    evaluate: (script, ...args) => driver.executeScript(script, ...args),
    async evaluateInFrame(script, ...args) {
      await driver.switchTo().frame(0);
      return driver.executeScript(script, ...args).finally(() => driver.switchTo().defaultContent());
    },
    drag(...points) {
      const [first, ...rest] = points.map(([x, y]) => ({ x, y, duration: 0 }));
      const actions = driver.actions().move(first).press();
      for (const point of rest) actions.move(point);
      return actions.release().perform();
    },
    chord(keys) {
      const codes = keys.map(codeOf);
      const actions = driver.actions();
      for (const code of codes) actions.keyDown(code);
      for (const code of codes.toReversed()) actions.keyUp(code);
      return actions.perform();
    },
    close: () => driver.quit(),
  };
}
