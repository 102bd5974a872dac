import { expect } from "@playwright/test";
import { answer, click, headline, importText, open, press, test, testdata } from "./playground.js";

/** Two long strokes and a word that hops between them 63 times: far too hard to prove during a test. */
function hardPuzzle() {
  const board = testdata("boggle/frontier-strokes-100.in").split("\n").slice(0, 101);
  return [...board, 1, "ABBAB".repeat(13).slice(1)].join("\n");
}

/** Runs in the page. `lastReply` settles at a null from a worker, which the program never gets to see. */
function listenForLastReply() {
  const { promise, resolve } = Promise.withResolvers();
  window.lastReply = promise;
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", (event) => {
        if (event.data !== null) return;
        event.stopImmediatePropagation();
        resolve();
      });
    }
  };
}

/**
 * Has the worker finish all that it still means to do, and waits until the page has drawn every reply.
 * @param {import("@playwright/test").Page} page one that runs listenForLastReply
 */
async function drainWorker(page) {
  await page.workers()[0].evaluate(() => {
    while (hopblast.step());
    postMessage(null);
  });
  await page.evaluate(() => window.lastReply.then(() => new Promise(requestAnimationFrame)));
}

test("a hard search shows its bounds, leaves the page alive, and never overwrites a newer answer", async ({ page }) => {
  await page.addInitScript(listenForLastReply);
  await open(page);
  await importText(page, hardPuzzle());
  await expect(answer(page)).toContainText(/\d+ to \d+ Still searching/);
  await press(page, "Undo");
  await expect(headline(page)).toHaveText("13 steps");
  await drainWorker(page);
  expect(await answer(page).textContent()).toContain("13 steps Proven shortest");
});

test("a crashed worker gives a message, and a new one answers", async ({ page }) => {
  await open(page);
  await page.workers()[0].evaluate(() => {
    hopblast.step = () => {
      throw new Error("broken on purpose");
    };
  });
  await click(page, 2, 4);
  await page.keyboard.press("x");
  await expect(page.getByText("The solver stopped, and has been started again.")).toBeVisible();
  await expect(answer(page)).toContainText("no Y");
});

test("a panic in the worker gives its message, and the page recovers", async ({ page }) => {
  const printed = [];
  page.on("console", (message) => printed.push(message.text()));
  await open(page);
  await page.workers()[0].evaluate(() => hopblast.receive(new Uint8Array([100, 2, 0]))); // there is no lane 100
  await expect(page.getByText("The solver stopped")).toBeVisible();
  expect(printed.join("\n")).toContain("index out of range [100]");
  await press(page, "Clear");
  await expect(headline(page)).toHaveText("Impossible");
});
