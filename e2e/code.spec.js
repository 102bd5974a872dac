import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { editor, expectRun, openCode, patiently, results, source, startFrom, turnToCode, write } from "./coding.js";
import { attacks, cachesAreWhole, listen, plantCache } from "./guards.js";
import * as visitor from "./playground.js";
import { servers } from "./servers.js";

const { answer, expectAccessible, press, reload, rows, settled, shareLink } = visitor;
const test = visitor.test.extend({ servers });
test.describe.configure({ timeout: 400_000 });

const mistakes = { "Super Boggle": "letting a tile be used twice", "Chimp Island": "without noting how many sticks" };

/** Starts from a wrong program, has Test catch it on a small puzzle, and mends it. */
async function catchAndMend(page, tab) {
  const own = await rows(page);
  await startFrom(page, "A tempting try");
  await press(page, "Test");
  await patiently(results(page)).toContainText(mistakes[tab]);
  await expect(answer(page)).toContainText(/A small puzzle.*You say/);
  expect((await rows(page)).join("").length).toBeLessThan(50);
  await expectAccessible(page);
  await press(page, "Back to my puzzle");
  expect(await rows(page)).toEqual(own);

  if (tab === "Super Boggle") await startFrom(page, "A right one");
  else await write(page, (await source(page)).replace("{c}`", "{c} ` + sticks"));
  await press(page, "Test");
  await patiently(results(page)).toContainText(/Right: all [\d,]+ answers.*fast/i);
}

// grading.spec.js has Chimp Island's wrong and right starters judged in every language, and the Go tests mend the wrong ones.
for (const language of ["Python", "JavaScript", "C++"]) {
  test(`in ${language}, a wrong starter is caught on a small puzzle, mended, and passes`, async ({ page, servers }) => {
    await openCode(page, null, language, await servers.plainFiles());
    for (const tab of Object.keys(mistakes)) {
      await turnToCode(page, tab, language);
      await press(page, "Run");
      await patiently(answer(page)).toContainText("You say impossible.");
      if (tab === "Super Boggle" || language === "JavaScript") await test.step(tab, () => catchAndMend(page, tab));
    }
  });
}

test("Python reads, writes and ends in each usual way, with fresh globals every time", async ({ page }) => {
  await openCode(page, "Super Boggle");
  for (const [i, program] of [
    "size = input()\nleft_over = 1\nprint(100 + int(size))",
    "import sys\nprint(101 + int(sys.stdin.buffer.readline()) + ('left_over' in globals()))\nsys.exit()",
    "open(1, 'w').write(str(102 + int(open(0).read().split()[0])))",
    "import sys, threading\nthreading.stack_size(1 << 26)\nif __name__ == '__main__':\n    threading.Thread(target=lambda: sys.stdout.write('107')).start()",
    "import sys\nsys.setrecursionlimit(10**6)\ndeep = lambda n: n and 1 + deep(n - 1)\nprint(deep(100000) - 99892)",
    "print(105 + int(open('/dev/stdin').readline()), file=open('/dev/stdout', 'w'))",
  ].entries()) {
    await expectRun(page, program, `You say ${104 + i} steps`);
  }
  await expectRun(page, "print('<b>hi</b>')\n\n[][0]", 'File "program.py", line 3');
  await expect(results(page)).toContainText("<b>hi</b>");
  await expect(results(page)).not.toContainText("driver");
  await expect(page.locator(".faulty")).toHaveText("[][0]");
  await expectRun(page, "x = 1\nx = = 2", "SyntaxError");
  await expect(page.locator(".faulty")).toHaveText("x = = 2");
  await expectRun(page, "import numpy", "The page cannot tell");
  await expect(results(page)).toContainText("No module named 'numpy'");
  await write(page, "seen = set(range(100_000))\nfor i in range(9000):\n    last = i\nprint(13)");
  await press(page, "Step line by line");
  await expect(page.getByRole("slider", { name: "Step" })).toHaveAttribute("max", /^\d{4,5}$/, { timeout: 60_000 });
});

test("a program past the limit is refused, and the one before stays", async ({ page }) => {
  await openCode(page, "Super Boggle", "JavaScript");
  await write(page, "mine");
  await write(page, "// padding\n".repeat(100_000));
  await expect(page.getByText("A program may have up to 1 MiB")).toBeVisible();
  expect(await source(page)).toBe("mine");
});

test("a downloaded program runs inside this repository", async ({ page }) => {
  await openCode(page, "Super Boggle", "JavaScript");
  await press(page, "Start from");
  const download = page.waitForEvent("download");
  await press(page, "Download this program");
  const file = test.info().outputPath("boggle.js");
  await (await download).saveAs(file);
  expect(execFileSync("node", [file], { input: "1\nA\n1\nB\n", encoding: "utf8" })).toBe("IMPOSSIBLE\n");
});

test("JavaScript's errors are marked on their line", async ({ page }) => {
  await openCode(page, "Super Boggle", "JavaScript");
  await expectRun(page, "const a = 1;\nmissing();", "ReferenceError");
  await expect(page.locator(".faulty")).toHaveText("missing();");
  await expectRun(page, "const a = 1;\nconst = 2;\na;", "SyntaxError");
  await expect(page.locator(".faulty")).toHaveText("const = 2;");
  await expectRun(
    page,
    "require('readline').createInterface(process.stdin).on('close', () => console.log(13));",
    "That is right",
  );
  await expectRun(page, "const a = 1;\nrequire('child_process');", "the module child_process");
  await expect(answer(page)).toContainText("The page cannot tell");
});

for (const host of ["our headers", "a plain file server"]) {
  test(`with ${host}, a program reaches neither the network nor what the page keeps`, async ({
    page,
    servers,
    violations,
  }) => {
    const witness = await listen();
    await visitor.open(page, null, host === "our headers" ? "./" : await servers.plainFiles());
    await turnToCode(page, "Super Boggle", "JavaScript");
    await page.evaluate(plantCache);
    for (const round of [1, 2]) await expectRun(page, attacks(witness.url, round), `round ${round} over`);
    expect(await page.evaluate(cachesAreWhole)).toBe(true);
    await expect(results(page)).not.toContainText("broke");
    await page.getByLabel("Programming language").selectOption({ label: "Python" });
    await expectRun(
      page,
      `import js\nr = js.XMLHttpRequest.new()\nr.open("GET", "${witness.url}", False)\nr.send()`,
      "NetworkError",
    );
    expect(witness.close()).toBe(0);
    violations.length = 0; // They are the sandbox's policy at work.
  });
}

test("a program is replayed on the board, beside one of ours, and line by line", async ({ page }) => {
  const step = page.getByRole("slider", { name: "Step" });
  await openCode(page, "Chimp Island");
  await expectRun(
    page,
    "import sys\nfor col in 2, 4:\n    print('visit', 2, col, 'x', file=sys.stderr)\nprint(1)",
    "That is right",
  );
  await step.fill("1");
  const label = "#6d28d9";
  expect(await visitor.pixels(page, label, 2, 2)).toBeGreaterThan(0);
  expect(await visitor.pixels(page, label, 2, 4)).toBe(0);
  await press(page, "Step line by line");
  await expect(step).toHaveAttribute("max", "7");
  await step.fill("5");
  await expect(page.getByRole("list", { name: "Variables" })).toHaveText("col 4");
  await expect(page.locator(".current")).toContainText("visit");
  await press(page, "Back one");
  await expect(page.getByRole("list", { name: "Variables" })).toHaveText("col 2");
  await page.getByLabel("Compare").selectOption({ label: "A*" });
  await expect(step).not.toHaveAttribute("max", "7");
  await expectAccessible(page);

  await page.getByLabel("Compare").selectOption({ label: "Nothing" });
  await settled(page);
  await visitor.click(page, 2, 10);
  await page.keyboard.press("Control+Enter");
  await expect(answer(page)).toContainText(/You say 1 day/);
});

test("a program outlasts a reload and a link, which runs nothing by itself", async ({ page, browser }) => {
  await openCode(page, "Super Boggle", "JavaScript");
  await write(page, "console.log(7) // é\n");
  await editor(page).press("Escape");
  await editor(page).press("Tab");
  await expect(results(page)).toBeFocused();
  const link = await shareLink(page);
  await reload(page);
  await expect(editor(page)).toContainText("console.log(7)");
  await press(page, "Start from");
  const download = page.waitForEvent("download");
  await press(page, "Download this program");
  expect(readFileSync(await (await download).path(), "utf8")).toBe("console.log(7) // é\n");

  const guest = await browser.newPage();
  await openCode(guest, null, "JavaScript", link.split("#")[0]);
  await write(guest, "mine");
  await guest.goto(link);
  await expect(results(guest)).toContainText("has not been run");
  await reload(guest);
  await expect(results(guest)).toContainText("has not been run");
  await expect(answer(guest)).not.toContainText("You say");
  await press(guest, "Run");
  await expect(answer(guest)).toContainText("You say 7 steps");
  await press(guest, "Start from");
  await guest.getByRole("button", { name: /^Super Boggle program 1, in JavaScript/ }).click();
  await expect(editor(guest)).toHaveText("mine");
  await guest.close();
});
