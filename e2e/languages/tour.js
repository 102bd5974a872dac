// A walk through every screen of the page, in any language. It finds each control by the key of its message.
import { readFileSync } from "node:fs";
import { withoutPython } from "../coding.js";
import { at, setSheet, settled } from "../playground.js";

/** What a stretch of the tour needs. It calls look at each screen. */
export function guide(page, tag, catalogue, look) {
  const pattern = (key) => {
    const escaped = catalogue[key].replace(/[.*+?^$()|[\]\\]/g, "\\$&");
    return new RegExp(`^${escaped.replace(/\{.*\}/, ".*")}`);
  };
  const within = async () => ((await page.getByRole("dialog").isVisible()) ? page.getByRole("dialog") : page);
  const find = async (role, key) => (await within()).getByRole(role, { name: pattern(key) }).first();
  const self = {
    page,
    find,
    async see(name) {
      await settled(page);
      await look(name);
    },
    async go(address, puzzle) {
      await page.goto(`./?lang=${tag}#${address}`);
      await settled(page);
      if (puzzle) await (await find("tab", `${puzzle}.name`)).click();
      await settled(page);
    },
    async press(...keys) {
      for (const key of keys) {
        await (await find("button", key)).click();
        await settled(page);
      }
    },
    /** Looks at the dialog that these buttons open. */
    async peek(...keys) {
      await self.press(...keys);
      await self.see(keys.at(-1));
      await page.keyboard.press("Escape");
      await settled(page);
    },
    fill: async (key, text) => (await find("textbox", key)).fill(text),
    choose: async (key, index) => (await find("combobox", key)).selectOption({ index }),
    sheet: (open) => setSheet(page, open),
    async tap(...cells) {
      for (const cell of cells) {
        await page.mouse.click(...(await at(page, ...cell)));
        await settled(page);
      }
    },
  };
  return self;
}

/** A new puzzle comes from the worker, some time after it is asked for. */
const untilUndoable = (page) => page.locator(".history > :first-child:not([aria-disabled])").waitFor();

const building =
  (puzzle) =>
  async ({ page, go, see, press, peek, sheet, fill }) => {
    await go("", puzzle);
    await see("first screen");
    await sheet(true);
    await see("sheet");
    await page.keyboard.press("+");
    await see("sheet, zoomed in");
    await press("build.steps", ...(puzzle === "boggle" ? ["boggle.finder"] : []));
    await see("steps");
    await peek("workbench.size");
    await peek("gallery.styleAndSeed");
    await press("header.more", "marking.title");
    await see("check my answers");
    await fill("marking.output", "7\n?");
    await press("marking.check");
    await see("marked");
    await press("gallery.shuffle");
    await untilUndoable(page);
    await see("shuffled");
    await press("workbench.clear");
    await sheet(false);
    await see("cleared");
    for (const key of ["header.rules", "gallery.examples", "header.import", "export.title"])
      await peek("header.more", key);
    await press("header.more", "header.import");
    await page.getByRole("dialog").getByRole("textbox").fill("3\n**\n?");
    await press("import.load");
    await see("refused import");
  };

const watching =
  (puzzle) =>
  async ({ page, find, go, see, press, peek, sheet, choose }) => {
    await go("", puzzle);
    await press("play.name");
    await see("play");
    await press("watch.name");
    await page.locator("input[type=range]").fill("30");
    await see("watch");
    await peek("header.more", "export.title");
    await sheet(true);
    const methods = await (await find("combobox", "watch.method")).locator("option").count();
    for (let method = 0; method < methods; method++) {
      await choose("watch.method", method);
      await see(`method ${method}`);
    }
    await choose("watch.compare", 1);
    await see("compared");
    await choose("watch.method", 0);
    await press("watch.break");
    await untilUndoable(page);
    await sheet(false);
    await see("broken");
    await press("header.more", "workbench.present");
    await see("presented");
  };

export const stretches = {
  "building a board": building("boggle"),
  "building a map": building("island"),
  "watching a board": watching("boggle"),
  "watching a map": watching("island"),

  async "menus and saved work"({ page, go, see, press, peek, tap }) {
    await go("", "island");
    await peek("header.more");
    await peek("header.more", "language.title");
    await peek("share.title", "share.embed");
    await tap([2, 3]);
    await page.keyboard.press("%");
    await see("notice");
    await page.keyboard.press("?");
    await see("shortcuts");
    await page.keyboard.press("Escape");
    await press("header.more", "mywork.title");
    await see("my work");
    await peek("mywork.renameOne");
    await press("mywork.deleteOne", "mywork.deleted");
    await see("deleted");
  },

  async levels({ go, see, press, tap }) {
    await go("puzzles=island");
    await see("levels");
    await go("puzzles=boggle&day=2026-12-28");
    await see("a day");
    await press("play.hint");
    await see("hint");
    await go("puzzles=island&level=2");
    await tap([2, 1], [2, 4]);
    await see("dig or blast");
    await go("puzzles=island&level=24");
    await press("play.hint");
    await see("a trick");
    await go("puzzles=island&level=3");
    await tap([2, 3], [2, 5]);
    await see("finished");
    await press("play.showBest");
    await see("the best");
    await go("puzzles=island&level=1");
    await tap([2, 1], [3, 6], [4, 2]);
    await see("three stars");
  },

  async challenge({ page, go, see, press, fill, tap }) {
    const send = async (key) => {
      await press(key);
      await fill("friend.name", "学生");
      await see(key);
      await go(new URL(await page.locator("#link").inputValue()).hash.slice(1));
    };
    await go("puzzles=island&level=3");
    await tap([2, 3], [2, 5]);
    await send("friend.challenge");
    await see("to beat");
    await press("play.hint");
    await tap([2, 3], [2, 5]);
    await see("a tie");
    await send("friend.sendBack");
    await see("both paths");
    await go("puzzles=boggle&day=2026-12-28");
    await tap([4, 3], [2, 2], [4, 2], [4, 1]);
    await see("a day's end");
    await press("play.share");
    await see("its result");
  },

  async making({ go, see, press, fill, tap }) {
    await go("make=boggle");
    await see("a word");
    await fill("maker.word", "OX");
    await see("no trap");
    await fill("maker.word", "7");
    await see("no word");
    await go("make=island");
    await see("a map");
    await tap([1, 1]);
    await press("maker.another");
    await see("another");
    await press("maker.play");
    await see("the maker's game");
  },

  async lessons({ page, go, see, press, fill }) {
    await go("lessons");
    await see("the course");
    await go("lesson=boggle-2-table&step=2");
    await see("a lesson");
    await go("lesson=island-4-breadth&step=2");
    await see("a lesson with a replay");
    await go("lesson=island-1-greedy&step=1");
    await fill("lesson.reply", "１");
    await press("lesson.check");
    await see("a wrong reply");
    await go("worksheet=island&level=1&count=4&seed=B3");
    await page.getByRole("img").first().waitFor();
    await see("worksheet");
    await press("worksheet.change");
    await see("worksheet's form");
  },

  async writing({ go, see, press, peek }) {
    await go("write");
    await see("the editor");
    await peek("writing.startFrom");
    for (const part of ["board", "question", "choices", "replay", "number"]) await peek(`writing.insert.${part}`);
    await press("writing.try");
    await see("tried");
  },

  async homework({ page, go, see, press, fill }) {
    await go("homework");
    for (const source of ["lesson", "chosen", "new"]) {
      await press(`homework.source.${source}`);
      await see(`set ${source}`);
    }
    await press("homework.make");
    await see("link");
    const address = new URL(await page.getByRole("dialog").getByRole("textbox").first().inputValue()).hash.slice(1);
    await go(address);
    await see("name");
    await fill("homework.name", "学生");
    await press("homework.start");
    await see("tasks");
    await page.locator(".screen .primary, .screen .accent").first().click();
    await see("a task");
    await press("workbench.allPuzzles", "homework.handIn");
    await see("hand in");
    const code = await page.locator("textarea").inputValue();
    await go(address.replace("homework", "marks"));
    await fill("homework.codes", `${code}\n${code.slice(0, -9)}`);
    await page.locator("tbody").waitFor();
    await see("marks");
  },

  async grading({ page, go, see, press, peek }) {
    await go("grading");
    await see("mark programs");
    await press("island.name");
    const source = readFileSync(new URL("../../internal/teach/starter/programs/island-wrong.js", import.meta.url));
    const file = { name: "学生.js", mimeType: "text/plain", buffer: source };
    await page.locator(".drop-zone input[multiple]").setInputFiles(file);
    await page.locator(".commonest").waitFor({ timeout: 60_000 });
    await see("marked programs");
    await peek("grading.markAll");
    await page.locator("tbody th button").click();
    await see("a student");
  },

  async problem({ go, see, press }) {
    await go("assignment=boggle");
    await see("an assignment");
    await go("problem=island");
    await see("a statement");
    await press("problem.editorial");
    await see("a hint");
  },

  async code({ page, find, go, see, press, peek, choose }) {
    await go("", "island");
    await withoutPython(page);
    await press("code.name");
    await choose("code.chooseLanguage", 1);
    await see("code");
    await peek("code.startFrom");
    await press("code.startFrom", "code.starter.wrong", "code.test");
    await (await find("button", "code.back")).waitFor();
    await see("caught");
  },
};
