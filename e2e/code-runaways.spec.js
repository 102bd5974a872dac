// Programs that do not end, or that ask for more than there is.
import { expect } from "@playwright/test";
import { expectRun, openCode, patiently, results, write } from "./coding.js";
import { answer, press, test } from "./playground.js";

test.describe.configure({ timeout: 400_000 });

const cpp = (body) => `#include <cstdio>\nint main() {\n${body}\n}`;
const thirteen = { Python: "print(13)", JavaScript: "console.log(13)", "C++": cpp('puts("13");') };

// Each prints, draws, and then spins on its line 4.
const spinners = {
  Python: "import sys\nprint('so far')\nprint('visit 2 2', file=sys.stderr)\nwhile True: pass",
  JavaScript: "console.log('so far');\nconsole.error('visit 2 2');\n\nwhile (true) {}",
  "C++": cpp('printf("so far"); fputs("visit 2 2\\n", stderr);\nwhile (true) {}'),
};

const runaways = {
  Python: {
    "would not stop printing": "while True:\n    try: print('x' * 99)\n    except BaseException: pass",
    "ran out of memory": "heap = bytearray(1_200_000_000)",
    "went too deep": "def f(): f()\nf()",
    "The browser ended its stack":
      "import sys, functools\nsys.setrecursionlimit(10**7)\nf = functools.cache(lambda n: f(n + 1))\nf(0)",
  },
  JavaScript: {
    "would not stop printing": "for (;;) console.log('x'.repeat(99));",
    "ran out of memory": "for (let s = 'x'; ; ) s += s;",
    "The browser ended its stack": "(function f() { f(); })();",
  },
  "C++": {
    "would not stop printing": cpp('for (;;) puts("x");'),
    "ran out of memory": cpp('for (;;) fprintf(stderr, "%p", new char[1 << 26]);'),
    "The browser ended its stack": cpp(
      "struct S { static int f(int n) { return n < 0 ? 0 : f(n + 1) % 7 + n; } };\nreturn S::f(getchar());",
    ),
  },
};

/** Runs in the page. `untilLine` settles when a sandbox next tells that its program is at a line, which the page does not show. */
function listenForLines() {
  let hear;
  window.untilLine = (line) => new Promise((resolve) => (hear = (at) => at === line && resolve()));
  window.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      this.port1.addEventListener("message", ({ data }) => data?.partial && hear?.(data.line));
    }
  };
}

for (const [language, programs] of Object.entries(runaways)) {
  test(`a runaway in ${language} is named, can be stopped, and leaves the next run working`, async ({ page }) => {
    const expectRight = () => expectRun(page, thirteen[language], "That is right");
    await page.addInitScript(listenForLines);
    await openCode(page, "Super Boggle", language);
    for (const [said, program] of Object.entries(programs)) {
      await expectRun(page, program, said);
      await expectRight();
    }
    const expectKept = async () => {
      await expect(answer(page)).toContainText("It was at line 4.");
      await expect(page.locator(".faulty")).toContainText(/^while/);
      await expect(results(page)).toContainText("so far");
      await expect(page.getByRole("slider", { name: "Step" })).toHaveAttribute("max", "1");
    };
    await expectRun(page, spinners[language], "It was still running");
    await expectKept();
    await press(page, "Run");
    await page.evaluate(() => window.untilLine("4"));
    await press(page, "Stop");
    await expect(answer(page)).toContainText("You stopped it.");
    await expectKept();
    await expectRight();
    if (language !== "Python") return;
    await write(page, spinners.Python);
    await press(page, "Step line by line");
    await patiently(page.getByRole("slider", { name: "Step" })).toHaveAttribute("max", "10000");
    await expect(answer(page)).toContainText("It was still running");
  });
}
