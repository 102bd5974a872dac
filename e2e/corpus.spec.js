// Each program in testdata/programs runs through the real interpreter or compiler and through the page, on input.txt.
// One named missing-*, stack-*, narrow-* or uncatchable-* meets a limit of the page, which must then say so.
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, openSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect } from "@playwright/test";
import { open, test, testdata } from "./playground.js";

const folder = join(import.meta.dirname, "../testdata/programs");
const input = testdata("programs/input.txt");

const flags = ["-O2", "-w", "-DONLINE_JUDGE"];

/** Most of GCC's time would go to reading its whole library again for each program. */
function precompileLibrary() {
  const header = test.info().outputPath("bits/stdc++.h");
  mkdirSync(dirname(header));
  writeFileSync(header, "#include_next <bits/stdc++.h>\n");
  execFileSync("g++", [...flags, "-std=gnu++17", header]);
}

function compile(file, cwd) {
  const build = (standard) =>
    execFileSync("g++", [...flags, standard, "-I", test.info().outputDir, file], { cwd, stdio: "pipe" });
  try {
    build("-std=gnu++17");
  } catch {
    build("-std=gnu++20");
  }
}

/** Runs a program as a judge does: outside any package, with a file for its standard input. */
function runForReal(interpreter, name) {
  const cwd = mkdtempSync(join(tmpdir(), "corpus"));
  const copy = name.replace(/.*\./, "program.");
  copyFileSync(join(folder, name), join(cwd, copy));
  const stdio = [openSync(join(folder, "input.txt")), "pipe", "ignore"];
  const env = { PATH: process.env.PATH, LANG: "C.UTF-8" };
  if (interpreter === "g++") compile(copy, cwd);
  const [command, ...rest] = interpreter === "g++" ? ["./a.out"] : [interpreter, copy];
  const { stdout, status, signal, error } = spawnSync(command, rest, { cwd, stdio, env, encoding: "utf8" });
  rmSync(cwd, { recursive: true });
  if (error) throw error;
  return { output: stdout, status: signal ? "signal" : `${status}`, done: status === 0 };
}

for (const [language, extension, interpreter] of [
  ["javascript", ".js", "node"],
  ["python", ".py", "python3"],
  ["cpp", ".cpp", "g++"],
]) {
  test(`programs in ${language} print and exit as they really do, twice running`, async ({ page }) => {
    test.setTimeout(600_000);
    const names = readdirSync(folder).filter((name) => name.endsWith(extension));
    expect(names.length).toBeGreaterThanOrEqual(25);
    if (language === "cpp") precompileLibrary();
    await open(page);
    for (const name of names) {
      const order = {
        language,
        source: testdata(`programs/${name}`),
        input,
        environment: {},
        limit: 120_000,
        lines: 0,
        keep: 10_000,
      };
      const limit = /^(missing|stack|narrow|uncatchable)-/.exec(name)?.[1];
      const real = runForReal(interpreter, name);
      for (const run of ["first", "second"]) {
        const { end, output, status, traceback, compiler } = await page.evaluate(
          (order) => hopblast.runInSandbox(order),
          order,
        );
        const [got, want] = limit
          ? [
              [end, true],
              [limit, real.done],
            ]
          : [{ output, status, done: end === "done" }, real];
        expect.soft(got, `${name}, ${run} run: ${traceback} ${compiler}`).toEqual(want);
      }
    }
  });
}
