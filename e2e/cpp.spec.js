// What only C++ has. code*.spec.js take it through all that the languages share, and corpus.spec.js sets it beside GCC.
import { expect } from "@playwright/test";
import { expectRun, openCode, patiently, results, source, startFrom, turnToCode, write } from "./coding.js";
import { listen } from "./guards.js";
import { install, test as offline, unplug, untilStored, visit } from "./host.js";
import { answer, open, press, rows, shareLink, test } from "./playground.js";

test.describe.configure({ timeout: 600_000 });

const program = (...lines) => ["#include <bits/stdc++.h>", "using namespace std;", ...lines].join("\n");
const inMain = (...lines) => program("int main() {", ...lines, "}");
const marked = (page) => page.locator(".faulty");

// Starting Clang costs as much as ten compiles, so these share one visit.
test("what only C++ can do wrong is told plainly", async ({ page, violations }) => {
  await openCode(page, "Super Boggle", "C++");
  await test.step("a fault is named with its line", () => faults(page));
  await test.step("compile errors are marked, and told from what GCC would take", () => compileErrors(page));
  expect(violations).toEqual([]);
  await test.step("neither a program nor its compiler reaches the network, storage or a file", () => guards(page));
  violations.length = 0; // They are the sandbox's policy at work.
  await test.step("Test takes a table that is too small to a small puzzle, and to the line", () => smallTable(page));
});

async function faults(page) {
  for (const [said, detail, line] of [
    ["Index out of bounds", "index 4 of 'int[4]'", "int a[4] = {}; cout << a[n];"],
    ["Index out of bounds", "index 4 of 'int[4]'", "static int a[9][4]; a[1][n]++;"],
    ["Index out of bounds", "index 4 of 'int[4]'", "int a[4]; cin >> a[n];"],
    ["Index out of bounds", "index 4 of 'int[4][2]'", "static int a[4][2]; cin >> a[n][0];"],
    ["Index out of bounds", "index 9 of 'int[4]'", "static int a[4]; a[9] = n;"],
    ["Index out of bounds", "vector[] index out of bounds", "vector<int> v(n); cout << v[n];"],
    ["Index out of bounds", "called on an empty", "queue<int> q; cout << q.front();"],
    ["Signed overflow", "2147483647 + 4", "int far = INT_MAX; cout << far + n;"],
    ["Signed overflow", "9000000000000000000 * 4", "cout << 9000000000000000000 * n;"],
    ["A failed assert", "assert(n == 5)", "assert(n == 5);"],
    ["Division by zero", "7 / 0", "cout << 7 / (n - 4);"],
    ["An exception that nothing catches", "std::invalid_argument", 'cout << stoi("x");'],
  ]) {
    await expectRun(page, inMain("int n; cin >> n;", line, "cout << n;"), `${said} on line 5`);
    await expect(results(page)).toContainText(detail);
    await expect(marked(page)).toHaveText(line);
  }
}

async function smallTable(page) {
  await turnToCode(page, "Chimp Island", "C++");
  await startFrom(page, "A right one");
  const line = "static int seen[26]; seen[sticks]++;";
  await write(page, (await source(page)).replace("today.pop();", `today.pop();\n${line}`));
  await press(page, "Test");
  await patiently(answer(page)).toContainText(/A small puzzle.*Index out of bounds on line/);
  await expect(marked(page)).toHaveText(line);
  expect((await rows(page)).join("")).toMatch(/^[*Z$.]{9,12}$/);
}

async function compileErrors(page) {
  const own = await rows(page);
  await expectRun(
    page,
    inMain("int a = b;", "int c = 1;", "list<int> l; sort(l.begin(), l.end());"),
    "It does not compile",
  );
  await expect(marked(page).first()).toHaveText("int a = b;");
  await expectRun(page, inMain("int a = b;", "int c = 1;", "c++ c++;"), "It does not compile");
  await expect(marked(page)).toHaveText(["int a = b;", "c++ c++;"]);
  await press(page, "Test");
  await expect(results(page)).toContainText("undeclared identifier 'b'");
  expect(await rows(page)).toEqual(own);

  await expectRun(page, inMain("list<int> l;", "sort(l.begin(), l.end());"), "It does not compile");
  await expect(marked(page)).toHaveText("sort(l.begin(), l.end());");
  await expectRun(page, program("int later();", "int main() { return later(); }"), "undefined symbol: later()");
  await expectRun(page, program("int all[30000][30000];", "int main() { cin >> all[1][1]; }"), "ran out of memory");
  for (const [said, lacking] of [
    ["sandbox lacks", program("#include <ext/pb_ds/assoc_container.hpp>")],
    ["sandbox lacks", program("main() {}")],
    ["sandbox lacks", inMain("int n = getchar(); int a[n] = {0};")],
    ["sandbox lacks", inMain("cout << bitset<9>(4)._Find_first();")],
    ["sandbox lacks", inMain('system("pause");')],
    ["has taken a name", "#include <iostream>\nint y1;\nint main() {}"],
    [
      "cast it to int32_t first. See line 4",
      inMain('long long at = string("a").find(getchar());', "cout << 14 + (at == -1 ? at : 0);"),
    ],
    ["Write long long", inMain("const long far = 1e18; cout << far;")],
    ["Write long long", inMain("cout << (1L << 40);")],
    ["Write long long", inMain('long long n; scanf("%ld", &n);')],
    ["Write long long", inMain("int64_t n = 1; cout << max(n, 0L);")],
  ]) {
    await expectRun(page, lacking, said);
    await expect(answer(page)).toContainText("The page cannot tell");
  }
}

async function guards(page) {
  const witness = await listen();
  await expectRun(page, `#include "${witness.url}a.h"`, "file not found");
  await expectRun(
    page,
    inMain('cout << 13 + bool(ifstream("/program.cpp")) + bool(ifstream("/usr/include/stddef.h"));'),
    "That is right",
  );
  const imported = 'extern "C" __attribute__((import_module("js"), import_name("fetch"))) void get();';
  await expectRun(page, program(imported, "int main() { get(); }"), "The page cannot tell");

  const sandboxes = page.workers().filter((worker) => worker.url().startsWith("data:"));
  expect(sandboxes.length).toBeGreaterThanOrEqual(2);
  for (const worker of sandboxes) {
    const tried = await worker.evaluate(async (url) => {
      const works = (attempt) =>
        Promise.try(attempt).then(
          () => true,
          () => false,
        );
      return [
        origin,
        await works(() => fetch(url, { mode: "no-cors" })),
        await works(() => indexedDB.open("hopblast")),
      ];
    }, witness.url);
    expect(tried).toEqual(["null", false, false]);
  }
  expect(witness.close()).toBe(0);
}

offline(
  "Clang is fetched only when chosen, tells its size, and then works offline",
  async ({ page, browser, host }) => {
    const author = await browser.newPage({ serviceWorkers: "block" });
    await author.route("**/cpp-*/**", () => {}); // Writing needs no compiler.
    await openCode(author, null, "C++", host.url);
    await write(author, '#include <cstdio>\nint main() { puts("13"); }');
    const link = await shareLink(author);
    await author.close();

    host.requests.length = 0;
    await install(page, host.url);
    await open(page, null, link);
    await expect(page.getByRole("textbox", { name: "Your program" })).toContainText("puts");
    expect(host.requests.filter((path) => path.includes("/cpp-"))).toEqual([]);
    await press(page, "Run");
    await expect(results(page)).toContainText(/C\+\+ \(\d\d MB\)/);
    await patiently(answer(page)).toContainText("That is right");

    await untilStored(page, host.sites["/"], /\/(code\/|cpp-)/);
    await unplug(page, host);
    await visit(page, link);
    await press(page, "Run");
    await patiently(answer(page)).toContainText("That is right");
  },
);
