// Compiles programs. It has a sandbox of its own, so that stopping a program does not cost it.
import { adjust } from "./adjust.js";
import { placeArrays } from "./arrays.js";
import { decode, startClang } from "./clang.js";
import { compileFlags, linkFlags, mostBytes, optimise, stackBytes, unoptimised } from "./flags.js";
import { trackLines } from "./lines.js";

/** @import {Result} from "./clang.js" */

const standard = "-std=gnu++20";

/** What to try after errors that a judge's compiler may not give. @type {[RegExp, string][]} */
const fallbacks = [
  // C++20 has taken the name, or removed the thing.
  [
    /error: (.* is ambiguous|.* operands .*istream.*char|.*(named|identifier) '(result_of|not[12]))|\| .*\b(requires|concept)\b/,
    "-std=gnu++17",
  ],
  // This library's <iostream> brings names that GCC's does not, such as queue.
  [
    /error: .* is ambiguous/,
    "-std=gnu++17 -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES -include climits -include cstdio -include cstdlib",
  ],
];

const errorsOf = (/** @type {Result} */ { said }) => said.split("error:").length;

/** Headers take most of a compile, so these are compiled once. Between them they hold most others. */
const largeHeaders = ["bits/stdc++.h", "iostream"];

/** Gives the first of those that a program includes before it has defined anything. @param {string} source */
function largeHeaderOf(source) {
  const [top = ""] = /^(?:\s|\/\/.*|\/\*[\s\S]*?\*\/|#\s*pragma.*|#\s*include.*)*/.exec(source) ?? [];
  const includes = top.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, "");
  return largeHeaders.find((name) => includes.includes(`<${name}>`) || includes.includes(`"${name}"`));
}

/** @param {Record<string, ArrayBuffer>} files */
export async function startCompiler(files) {
  const clang = await startClang(files);

  /**
   * A step that no program should make fail
   * @type {(flags: string, name: string, text: string) => Promise<Uint8Array<ArrayBuffer>>}
   */
  async function pass(flags, name, text) {
    const { made, said } = await clang(`${flags} ${name}`, { [name]: text });
    if (!made) throw new Error(said);
    return made;
  }

  /** @type {Record<string, import("@yowasp/clang").Tree>} */
  const precompiled = {};

  /** @param {string} header */
  async function precompile(header) {
    const text = `#include "gcc.h"\n#include <${header}>\n`;
    const flags = `${standard} ${compileFlags} -fpch-instantiate-templates -x c++-header`;
    return { "headers.h": text, "headers.pch": await pass(flags, "headers.h", text) };
  }

  /** Gives LLVM's code. @type {(dialect: string, source: string) => Promise<Result>} */
  async function translate(dialect, source) {
    const header = dialect === standard && largeHeaderOf(source);
    if (header) precompiled[header] ??= await precompile(header);
    const first = header ? "-include-pch headers.pch -Xclang -fno-validate-pch" : "-include gcc.h";
    const files = { ...(header && precompiled[header]), "program.cpp": source };
    return clang(`${dialect} ${compileFlags} ${first} ${unoptimised} program.cpp`, files);
  }

  /** @param {string} source */
  async function build(source) {
    let code = await translate(standard, source);
    for (const [errors, dialect] of fallbacks) {
      if (code.made || !errors.test(code.said)) continue;
      const other = await translate(dialect, source);
      if (errorsOf(other) < errorsOf(code)) code = other;
    }
    if (!code.made) return { said: code.said };
    const assembly = await pass(`${optimise} -S`, "program.ll", adjust(decode(code.made)));
    const { placed, end } = placeArrays(trackLines(decode(assembly)), stackBytes);
    const object = await pass("-Wa,--no-type-check -c", "program.s", placed);
    const base = `-Wl,--global-base=${Math.min(end, mostBytes)}`;
    const linked = await clang(`program.o ${linkFlags} ${base}`, { "program.o": object });
    return { binary: linked.made, said: code.said + linked.said };
  }

  /** @type {import("../worker.js").Answer} */
  return ({ source }) => build(source).catch((error) => ({ said: String(error), broken: true }));
}
