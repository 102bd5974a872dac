// What must work in every browser. The specs of the folder above go deeper, in Chromium.
import { test as base, expect } from "@playwright/test";
import { attacks, cachesAreWhole, listen, plantCache } from "../guards.js";
import { servers } from "../servers.js";
import { startFirefox } from "./firefox.js";
import { Visitor } from "./visitor.js";
import { startWebKit } from "./webkit.js";

const engines = { firefox: startFirefox, webkit: startWebKit };
const pathColor = [0xea, 0x58, 0x0c];

const test = base.extend({
  servers,
  engine: [
    async ({ browserName }, use) => {
      const engine = await engines[browserName]();
      await use(engine);
      await engine.stop();
    },
    { scope: "worker" },
  ],
  tab: async ({ engine, viewport }, use) => {
    const tab = await engine.openTab(viewport);
    await use(tab);
    await tab.close();
  },
  visitor: async ({ tab, baseURL }, use) => {
    const visitor = new Visitor(tab);
    await visitor.open(baseURL);
    await use(visitor);
  },
});

test("the first answer is drawn, from one download of the program", async ({ tab, servers }) => {
  const { port, paths } = await servers.mirror();
  const visitor = new Visitor(tab);
  await visitor.open(`http://127.0.0.1:${port}/`);
  expect(await visitor.answer()).toContain("GRANDDADDY 13 steps");
  expect(await visitor.pixels(pathColor)).toBeGreaterThan(100);
  // WebKit is driven in a private window, which has no disk cache, so there the service worker downloads its own copy.
  await tab.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const ofPage = paths.slice(0, paths.indexOf("/service-worker.js"));
  expect(ofPage.filter((path) => path.endsWith("/page.bin"))).toHaveLength(1);
});

test("a board is typed, painted and solved", async ({ visitor }) => {
  await visitor.press("Clear");
  expect(await visitor.pixels(pathColor)).toBe(0);
  await visitor.click(1, 1);
  await visitor.type("aedfdgayaeedrfnd");
  expect(await visitor.answer()).toContain("GRANDDADDY 13 steps");
  expect(await visitor.pixels(pathColor)).toBeGreaterThan(100);

  await visitor.press("Type a word");
  await visitor.type("qqqq");
  await visitor.chord("Enter");
  await visitor.click(4, 1);
  await visitor.type("q");
  await visitor.drag([4, 1], [4, 4]);
  expect(await visitor.answer()).toContain("QQQQ 3 steps");
  await visitor.chord("Control", "z");
  expect(await visitor.answer()).toContain("needs 4 Qs, the board has 1");
});

test("a map is drawn and solved", async ({ visitor }) => {
  for (const name of ["Chimp Island", "Clear", "Fewer sticks", "Fewer sticks"]) await visitor.press(name);
  await visitor.click(4, 1);
  await visitor.press("Treasure");
  await visitor.click(4, 14);
  await visitor.press("Wall");
  await visitor.drag([2, 5], [7, 5]);
  expect(await visitor.answer()).toContain("Walls shut the treasure off");
  await visitor.press("Block");
  await visitor.click(4, 5);
  await visitor.drag([2, 9], [7, 9]);
  expect(await visitor.answer()).toContain("5 days");
  expect(await visitor.pixels(pathColor)).toBeGreaterThan(100);
});

test("a map is played with pointer and keys", async ({ visitor }) => {
  for (const name of ["Chimp Island", "More", "Import", "Paste a puzzle"]) await visitor.press(name);
  for (const row of ["*******", "A.2.9$*", "*******"]) {
    await visitor.type(row);
    await visitor.chord("Enter");
  }
  await visitor.press("Load");
  await visitor.press("Play");
  await visitor.drag([2, 1], [2, 3]);
  expect(await visitor.answer()).toContain("Dig this block in 2 days");
  await visitor.press("Blast");
  await visitor.click(2, 5);
  await visitor.type("d");
  await visitor.chord("ArrowRight");
  expect(await visitor.answer()).toMatch(/9 days.*It can be done in 2 days/s);
});

test("a search is stepped and played to its end", async ({ visitor }) => {
  await visitor.press("Chimp Island");
  await visitor.press("Watch");
  await visitor.press("Forward one");
  expect(await visitor.answer()).toContain("Queue the gate at row 1, column 6");
  await visitor.press("Step");
  await visitor.chord("End");
  await visitor.chord("ArrowLeft");
  expect(await visitor.answer()).not.toContain("The search is over");
  await visitor.press("Play the search");
  await expect.poll(() => visitor.answer()).toContain("The search is over");
});

test("a link is made, and opens its puzzle where nothing is stored", async ({ visitor, servers }) => {
  await visitor.click(2, 4);
  await visitor.type("x");
  await visitor.press("Share");
  const link = new URL(await visitor.read("#link"));
  link.port = (await servers.mirror()).port;
  await visitor.open(link.href);
  expect(await visitor.answer()).toContain("no Y");
});

test("saved work survives reload, Back and Forward, and is in My work", async ({ visitor, baseURL }) => {
  await visitor.click(2, 4);
  await visitor.type("x");
  await visitor.go("reload");
  expect(await visitor.answer()).toContain("no Y");
  await visitor.press("Clear");
  expect(await visitor.answer()).toContain("no G, R, A");
  await visitor.go("back");
  expect(await visitor.answer()).toContain("no Y");
  await visitor.go("forward");
  expect(await visitor.answer()).toContain("no G, R, A");

  // Without the tab's own notes, only IndexedDB has the work.
  await visitor.tab.goto(`${baseURL}notices.txt`);
  await visitor.tab.evaluate(() => sessionStorage.clear());
  await visitor.open(baseURL);
  await visitor.press("More");
  await visitor.press("My work");
  expect(await visitor.readAll(".piece")).toHaveLength(1);
  await visitor.press(await visitor.read(".piece b"));
  expect(await visitor.answer()).toContain("no Y");
});

test("a lesson marks a reply, and goes on", async ({ visitor }) => {
  for (const name of ["Lessons", "Why greedy fails", "Your answer"]) await visitor.press(name);
  await visitor.type("4");
  await visitor.chord("Enter");
  await expect.poll(() => visitor.read(".lesson")).toContain("Right: 4.");
  await visitor.press("Next");
  expect(await visitor.read(".lesson")).toContain("2 of 4");
});

test("a dialog opens, and closes by its button or by Escape", async ({ visitor }) => {
  for (const close of [() => visitor.press("Close"), () => visitor.chord("Escape")]) {
    await visitor.press("More");
    await visitor.press("Rules");
    expect(await visitor.read("dialog")).toContain("Rules of Super Boggle");
    await close();
    expect(await visitor.readAll("dialog")).toEqual([]);
  }
});

test("an iframe on another site runs", async ({ tab, servers, baseURL }) => {
  await tab.goto(await servers.coursePage(`<iframe src="${baseURL}?embed" width="900" height="560"></iframe>`));
  const reader = new Visitor({ ...tab, evaluate: tab.evaluateInFrame });
  await reader.settle();
  expect(await reader.answer()).toContain("GRANDDADDY 13 steps");
});

test("a sandboxed iframe says what it lacks", async ({ tab, servers, baseURL }) => {
  await tab.goto(await servers.coursePage(`<iframe sandbox="allow-scripts" src="${baseURL}?embed"></iframe>`));
  expect(await tab.evaluateInFrame(() => document.body.innerText)).toMatch(/^.*allow-same-origin/);
});

for (const host of ["our headers", "a plain file server"]) {
  test(`with ${host}, Code runs each language in a sandbox that holds`, async ({ visitor, tab, servers }) => {
    test.setTimeout(900_000);
    const witness = await listen();
    const openProgram = (name, source) =>
      tab.evaluate(
        (name, source) => {
          const chosen = new DataTransfer();
          chosen.items.add(new File([source], name));
          const input = document.querySelector("dialog input[type=file]");
          input.files = chosen.files;
          input.dispatchEvent(new Event("change"));
        },
        name,
        source,
      );
    const expectRun = async (name, source, said) => {
      await visitor.press("Start from");
      await openProgram(name, source);
      await expect.poll(() => visitor.readAll("dialog")).toEqual([]);
      await visitor.press("Run");
      await expect.poll(() => visitor.read("#workbench"), { timeout: 400_000 }).toContain(said);
    };
    if (host !== "our headers") await visitor.open(await servers.plainFiles());
    await visitor.press("Code");
    await expect.poll(() => visitor.read(".commands"), { timeout: 60_000 }).toContain("Run");
    await tab.evaluate(plantCache);
    for (const round of [1, 2]) await expectRun("a.js", attacks(witness.url, round), `round ${round} over`);
    expect(await tab.evaluate(cachesAreWhole)).toBe(true);
    expect(await visitor.read(".results")).not.toContain("broke");
    await expectRun("b.py", "print(int(input()) + 9)", "That is right");
    await expectRun(
      "c.py",
      `import js\nr = js.XMLHttpRequest.new()\nr.open("GET", "${witness.url}", False)\nr.send()`,
      "line 4",
    );
    await expectRun("d.js", "for (;;);", "Running");
    await visitor.press("Stop");
    await expectRun("e.js", "console.log(13)", "That is right");
    expect(witness.close()).toBe(0);
    if (host === "our headers") return; // once is enough for so large a download
    await expectRun(
      "f.cpp",
      "#include <vector>\nint main() {\nreturn std::vector<int>(2)[2];\n}",
      "out of bounds on line 3",
    );
  });
}
