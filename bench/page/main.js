// node bench/page/main.js [code | marking [COUNT]]
// Measures dist/ in Chromium and prints Markdown tables. docs/performance.md gives the method.
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { chromium } from "@playwright/test";
import { firstVisit, firstVisitLimit, totalBytes } from "../../e2e/dist.js";
import * as visitor from "../../e2e/playground.js";
import config from "../../playwright.config.mjs";
import { codeTables } from "./code.js";
import { marking } from "./marking.js";
import { exposeMemory, extent, timeArrival, timeClick, typeLetters, watch } from "./probes.js";
import { kilobytes, megabytes, ms, row, table } from "./tables.js";

const { answer, at, button, click, open, press, resize, settled, testdata } = visitor;
const desktop = { viewport: config.use.viewport };
const types = {
  html: "text/html",
  js: "text/javascript",
  css: "text/css",
  svg: "image/svg+xml",
};

const server = createServer(async (request, response) => {
  const path = new URL(request.url, "file:").pathname.replace(/\/$/, "/index.html");
  const file = await readFile(`dist${path}`).catch(() => {});
  if (!file) return response.writeHead(404).end();
  const type = types[extname(path).slice(1)] ?? "application/octet-stream";
  response.writeHead(200, { "Content-Type": type, "Cache-Control": "max-age=600" }).end(file);
});

async function visit(options, measure) {
  const baseURL = `http://127.0.0.1:${server.address().port}/`;
  const page = await browser.newPage({ baseURL, serviceWorkers: "block", ...options });
  page.setDefaultTimeout(10_000);
  await measure(page);
  await page.close();
}

const total = (sent) => kilobytes(totalBytes(sent));

async function sizes(page) {
  const sent = await firstVisit(page, () => settled(page));
  table("First visit", "Measured", "Limit");
  row("The HTML", kilobytes(sent[0].bytes), "");
  row("The program", kilobytes(sent.find(({ path }) => path.endsWith("/page.bin")).bytes), "");
  row(`All ${sent.length} responses up to the first answer`, total(sent), `${firstVisitLimit / 1000} kB`);
}

/** Loads the page at 1.6 Mbit/s with 150 ms of latency, and times it by its own clock. */
async function slowVisit(page) {
  page.setDefaultTimeout(60_000);
  const session = await page.context().newCDPSession(page);
  const speed = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", speed);
  await page.goto("./", { waitUntil: "commit" });
  const ready = await page.waitForFunction(() => document.querySelector("#app[data-ready]") && performance.now());
  const painted = await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime);
  row("The first paint, at 1.6 Mbit/s", `${(painted / 1000).toFixed(1)} s`, "");
  row("The page works, at 1.6 Mbit/s", `${((await ready.jsonValue()) / 1000).toFixed(1)} s`, "");
}

async function translatedSize(page, locale) {
  row(`The same in ${locale}`, total(await firstVisit(page, () => settled(page))), `${firstVisitLimit / 1000} kB`);
}

async function jump(page, device) {
  const edges = async () =>
    page.evaluate(extent, [(await page.screenshot({ scale: "css" })).toString("base64"), visitor.pathColor]);
  const held = new Promise((resolve) => page.route("**/page.bin", resolve));
  await page.goto("./");
  const before = await edges();
  await (await held).continue();
  await page.locator("#app[data-ready]").waitFor();
  await settled(page);
  const moves = (await edges()).map((edge, i) => Math.abs(edge - before[i]));
  row(`The board's move as the wasm takes over, ${device}`, `${Math.max(...moves)} px`, "");
}

/** Imports by a real paste. Filling the box would insert the text a line at a time, which no visitor does. */
async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await press(page, "Import");
  await page.getByRole("dialog").getByRole("textbox").press("ControlOrMeta+v");
  await press(page, "Load");
  await settled(page);
}

/** Drags the treasure down a diagonal, one cell at a time, and gives the waits for the answers. */
async function dragTreasure(page, moves, stride) {
  await press(page, "Treasure");
  await page.mouse.move(...(await at(page, 10, 10)));
  await page.mouse.down();
  await settled(page);
  await page.evaluate(() => probe.waits.splice(0));
  for (let i = 1; i <= moves; i++) {
    await page.mouse.move(...(await at(page, 10 + i * stride, 10 + i * stride)));
    await page.waitForTimeout(60);
  }
  await page.mouse.up();
  await settled(page);
  return page.evaluate(() => probe.waits.splice(0));
}

async function responsiveness(page) {
  const during = async (name, action) => {
    await page.evaluate(() => probe.tasks.splice(0));
    const result = await action();
    await page.waitForTimeout(300);
    const tasks = await page.evaluate(() => probe.tasks);
    row(name, tasks.length, tasks.length > 0 ? `${Math.max(...tasks)} ms` : "under 50 ms");
    return result;
  };
  const map = testdata("island/mixed.in").split("\n\n")[0];
  const strokes = testdata("boggle/frontier-strokes-100.in").split("\n").slice(0, 101);
  await page.addInitScript(watch);
  await open(page);

  table("Main thread, while", "Tasks past 50 ms", "Longest");
  await during("opening Examples", () => press(page, "Examples"));
  await press(page, "Close");
  await during("importing a hard board and searching it for 2 s", async () => {
    await paste(page, [...strokes, 1, "ABBAB".repeat(13).slice(1)].join("\n"));
    await answer(page).getByText("Still searching").waitFor();
    await page.waitForTimeout(2000);
  });
  await button(page, "Undo").hover();
  await page.evaluate(() => probe.waits.splice(0));
  await press(page, "Undo");
  await page.waitForFunction(() => probe.waits.length > 0);
  const undo = await page.evaluate(() => probe.waits);
  await page.getByRole("tab", { name: "Chimp Island" }).click();
  await settled(page);
  await during("importing a 100×100 map", () => paste(page, map));
  const drag = await during("drawing on it", () => dragTreasure(page, 80, 1));
  await during("resizing it to 1,024×1,024", () => resize(page, 1024, 1024).then(() => settled(page)));
  await during("drawing on that", () => dragTreasure(page, 15, 20));

  table("From input to the answer on the canvas", "Timed", "Different answers", "Median", "95th percentile");
  for (const [name, waits] of [
    ["80 moves of a drag on a 100×100 map", drag],
    ["Undo during a hard search", undo],
  ]) {
    const times = waits.map((wait) => wait.time).sort((a, b) => a - b);
    if (times.length === 0) throw new Error(`${name}: no answer was drawn`);
    const percentile = (share) => ms(times[Math.floor(share * times.length)]);
    row(name, times.length, new Set(waits.map((wait) => wait.status)).size, percentile(0.5), percentile(0.95));
  }
}

/** Drops a file, and waits for the answer to its last line, which the Export dialog needs. */
async function longLists(page) {
  page.setDefaultTimeout(120_000);
  const maps = (count) => "*****\n#.3$*\n*****\n\n".repeat(count);
  const word = (i) =>
    [...i.toString(16).padStart(5, "0")].map((digit) => "ABCDEFGHIJKLMNOP"[Number.parseInt(digit, 16)]).join("");
  const words = (count) =>
    `4 ABCD EFGH IJKL MNOP ${count} ${Array.from({ length: count }, (_, i) => word(i)).join(" ")}`;
  table("From a dropped file to its last answer", "1,000", "10,000", "100,000");
  for (const [name, tab, file] of [
    ["Small maps", "Chimp Island", maps],
    ["Words on a 4×4 board", "Super Boggle", words],
  ]) {
    await open(page, tab);
    const times = [];
    for (const count of [1000, 10_000, 100_000]) {
      const dataTransfer = await page.evaluateHandle((text) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], "long.in"));
        return transfer;
      }, file(count));
      const began = performance.now();
      await page.dispatchEvent("#board", "drop", { dataTransfer });
      await page.getByText(`1 to 100 of ${count.toLocaleString("en")}`, { exact: true }).waitFor();
      await press(page, "Export");
      await page.getByText("The answers, one to a line").waitFor();
      times.push(`${((performance.now() - began) / 1000).toFixed(1)} s`);
      await press(page, "Close");
    }
    row(name, ...times);
  }
}

/** Opens each day of three years by its address. The page makes the puzzle before that call returns. */
async function dailyPuzzles(page) {
  await page.clock.setFixedTime("2030-01-01");
  await open(page);
  table("Opening a day's puzzle", "Days", "Median", "Slowest");
  for (const kind of ["boggle", "island"]) {
    const times = [];
    for (let day = 0; day < 3 * 365; day++) {
      const date = new Date(Date.UTC(2026, 11, 1 + day)).toISOString().slice(0, 10);
      times.push(await page.evaluate(timeArrival, `puzzles=${kind}&day=${date}`));
    }
    times.sort((a, b) => a - b);
    row(kind, times.length, ms(times[times.length >> 1]), ms(times.at(-1)));
  }
}

/** Types each word at every difficulty, and asks for 30 puzzles. */
async function making(page) {
  const repetitive = ["MOM", "AAAA", "HAHAHAHAHAHA", "AAAAAAAAAAAA", "AAAAAAAAAAAB", "AAAAAABBBBBB"];
  table("Making a puzzle", "Puzzles", "Median", "Slowest");
  for (const [name, kind, words] of [
    ["Everyday words", "boggle", ["CAT", "ANNA", "BANANA", "BIRTHDAY", "MISSISSIPPI", "THANKSGIVING"]],
    ["Words of one or two different letters", "boggle", repetitive],
    ["Maps", "island", Array(6).fill("")],
  ]) {
    await open(page, null, `./#make=${kind}`);
    const times = [];
    for (const word of words) {
      if (word) await page.getByLabel("Your word").fill(word);
      for (const difficulty of ["Easy", "Tricky", "Hard"]) {
        await press(page, difficulty);
        for (let i = 0; i < 30; i++) times.push(await button(page, "Another").evaluate(timeClick));
      }
    }
    times.sort((a, b) => a - b);
    row(name, times.length, ms(times[times.length >> 1]), ms(times.at(-1)));
  }
}

async function firstWatch(page) {
  await open(page, "Chimp Island");
  const start = performance.now();
  await press(page, "Watch");
  await page.getByRole("slider", { name: "Step" }).waitFor();
  await settled(page);
  table("From the first press of Watch to its replay", "Time");
  row("the sample of Chimp Island", ms(performance.now() - start));
}

/** Restores a backup of small puzzles, or of judge files of 400 kB, into an empty browser. */
async function restore(page, name, count, side) {
  page.setDefaultTimeout(300_000);
  const wall = "*".repeat(side);
  const map = (i) => [`#$${i}`.replaceAll("0", ".").padEnd(side, "*"), ...Array(side - 1).fill(wall)].join(" ");
  const piece = (i) => `piece ${i} ""\nhopblast 1\nkind island\nmode build\nshown 0\ngrid ${map(i)}\nend\n`;
  const folder = await mkdtemp(join(tmpdir(), "backup"));
  const pieces = Array.from({ length: count }, (_, i) => piece(i + 1));
  await writeFile(`${folder}/1.txt`, ["hopblast backup 1\n", ...pieces, "end of backup\n"]);
  const take = async (page, file) => {
    await page.getByLabel("Restore a backup").setInputFiles(file);
    await page.getByText("puzzles of the backup are in My work").waitFor({ timeout: 300_000 });
  };
  // The page itself turns version 1, which is easy to make, into the version that it writes.
  await visit(desktop, async (writer) => {
    await open(writer, null, "./#my-work");
    await take(writer, `${folder}/1.txt`);
    const download = writer.waitForEvent("download", { timeout: 300_000 });
    await press(writer, "Back up everything");
    await (await download).saveAs(`${folder}/2.txt`);
  });
  await page.addInitScript(exposeMemory);
  await page.addInitScript(watch);
  await open(page, null, "./#my-work");
  await page.evaluate(() => probe.tasks.splice(0));
  const began = performance.now();
  await take(page, `${folder}/2.txt`);
  const seconds = (performance.now() - began) / 1000;
  const [tasks, bytes] = await page.evaluate(() => [probe.tasks, wasmMemory.buffer.byteLength]);
  row(name, `${seconds.toFixed(1)} s`, tasks.length > 0 ? `${Math.max(...tasks)} ms` : "under 50 ms", megabytes(bytes));
  await rm(folder, { recursive: true });
}

async function memory(page) {
  await page.addInitScript(exposeMemory);
  await page.addInitScript(watch);
  await page.route("**/worker.js", async (route) => {
    const script = await (await route.fetch()).text();
    await route.fulfill({ contentType: types.js, body: `(${exposeMemory})();${script}` });
  });
  await open(page);
  await click(page, 2, 2);
  const session = await page.context().newCDPSession(page);
  const wasmSize = async (scope) => megabytes(await scope.evaluate(() => wasmMemory.buffer.byteLength));

  table("Edits", "Messages to the worker", "Page's wasm", "Worker's wasm", "JS heap", "DOM nodes");
  let done = 0;
  for (const edits of [1000, 5000, 10000]) {
    await page.evaluate(typeLetters, edits - done);
    done = edits;
    await settled(page);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    const { nodes } = await session.send("Memory.getDOMCounters");
    const questions = await page.evaluate(() => probe.questions);
    row(edits, questions, await wasmSize(page), await wasmSize(page.workers()[0]), megabytes(usedSize), nodes);
  }
}

/** Types at the end of lessons that are as long as one may be. */
async function longLessons(page) {
  await page.addInitScript(watch);
  await open(page, null, "./#write");
  const box = page.getByRole("textbox", { name: "Lesson text" });
  const blank = await box.inputValue();
  table("Typing 20 keys in a lesson of 49 kB", "Tasks past 50 ms", "Longest");
  for (const [name, unit] of [
    ["Paragraphs, in 30 steps", "A **greedy** method takes whatever looks best right now, and never looks back.\n\n"],
    ["One step of short lines", "- a *b*\n"],
  ]) {
    const steps = name.includes("30") ? 29 : 1;
    const step = `## Step\n\n${unit.repeat(48_500 / steps / unit.length)}`;
    await box.evaluate(
      (element, value) => Object.assign(element, { value }).dispatchEvent(new Event("input")),
      `${blank}\n${step.repeat(steps)}`,
    );
    await box.press("ControlOrMeta+End");
    await page.waitForTimeout(2000);
    await page.evaluate(() => probe.tasks.splice(0));
    await page.keyboard.type("twenty keys, in all.", { delay: 150 });
    await page.waitForTimeout(1000);
    const tasks = await page.evaluate(() => probe.tasks);
    row(name, tasks.length, tasks.length > 0 ? `${Math.max(...tasks)} ms` : "under 50 ms");
  }
}

async function downloadTable() {
  await visit({ ...desktop, serviceWorkers: "allow" }, sizes);
  for (const locale of ["es", "zh"]) {
    await visit({ ...desktop, serviceWorkers: "allow", locale }, (page) => translatedSize(page, locale));
  }
  await visit(desktop, slowVisit);
}

async function pageTables() {
  await downloadTable();
  await visit(desktop, (page) => jump(page, "desktop"));
  await visit(visitor.phone, (page) => jump(page, "phone"));
  await visit(desktop, responsiveness);
  await visit(desktop, longLists);
  await visit(desktop, longLessons);
  await visit(desktop, dailyPuzzles);
  await visit(desktop, making);
  await visit(desktop, firstWatch);
  table("Restoring a backup of", "Time", "Longest task", "Page's wasm");
  await visit(desktop, (page) => restore(page, "2,000 small puzzles", 2000, 8));
  await visit(desktop, (page) => restore(page, "524 large maps, 200 MiB", 524, 632));
  await visit(desktop, memory);
}

await once(server.listen(0, "127.0.0.1"), "listening");
// As a visitor has it: the tests' own browser holds back the optimising compiler.
const browser = await chromium.launch({ executablePath: visitor.wholeChromium() });
try {
  console.log(`\nChromium ${browser.version()}, headless.`);
  if (process.argv[2] === "code") await codeTables((measure) => visit(desktop, measure));
  else if (process.argv[2] === "marking") await visit(desktop, (page) => marking(page, Number(process.argv[3] ?? 120)));
  else await pageTables();
} finally {
  await browser.close();
  server.close();
}
