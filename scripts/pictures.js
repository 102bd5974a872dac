// Takes the pictures of the docs, the one that chat programs show, and the icons. `make pictures` runs it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { click, open, press, settled, wholeChromium } from "../e2e/playground.js";

const address = "127.0.0.1:8174";
const server = spawn("bin/hopblast", ["serve", "--addr", address]);
await once(server.stderr, "data");
const browser = await chromium.launch({ executablePath: wholeChromium() });

async function take(path, width, height, arrange) {
  const page = await browser.newPage({
    baseURL: `http://${address}/`,
    viewport: { width, height },
    reducedMotion: "reduce",
  });
  await arrange(page);
  await page.mouse.move(0, 0);
  await settled(page);
  await page.screenshot({ path });
  await page.close();
}

/** Phones install a site only with PNG icons. One with a margin fills its square, for the system to cut to its own shape. */
async function takeIcon(path, side, margin = 0) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  const icon = readFileSync("site/icon.svg", "utf8");
  const ground = margin ? /<rect[^>]* fill="(#\w+)"/.exec(icon)[1] : "none";
  await page.setContent(`<body style="margin: ${margin}px; background: ${ground}; display: grid">${icon}`);
  await page.screenshot({ path, omitBackground: true });
  await page.close();
}

try {
  await takeIcon("site/icon-192.png", 192);
  await takeIcon("site/icon-512.png", 512);
  await takeIcon("site/icon-maskable.png", 512, 43);
  await take("site/preview.png", 1200, 630, (page) => open(page, "Chimp Island"));
  await take("docs/images/island.png", 1280, 800, (page) => open(page, "Chimp Island"));
  await take("docs/images/watch.png", 1280, 800, async (page) => {
    await open(page, "Chimp Island");
    await press(page, "Watch");
    await page.getByLabel("Compare").selectOption({ label: "A*" });
    await settled(page);
    await page.getByRole("slider", { name: "Step" }).fill("40");
  });
  await take("docs/images/level.png", 390, 700, async (page) => {
    await open(page, null, "./#puzzles=island&level=4");
    for (const [col, key] of [
      [3, "d"],
      [5, "b"],
    ]) {
      await click(page, 2, col);
      await page.keyboard.press(key);
    }
    await click(page, 4, 6);
  });
} finally {
  await browser.close();
  server.kill();
}
