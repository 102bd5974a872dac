// Has a compiled program keep track of its line, by adding to its assembly. Not every browser can tell where WebAssembly stands.

/** The comment on a .loc names the place, and then each place that it was inlined into. */
const ownPlace = /[#[] program\.cpp:([1-9]\d*)/;

/** After so many turns of its loops, a program calls run.js. */
const turnsPerTick = 1 << 14;

const declarations = `
.globaltype __hopblast_line, i32
.globaltype __hopblast_turns, i32
.globaltype __stack_pointer, i32
.functype __hopblast_pause () -> ()
.functype __hopblast_tick () -> ()
`;

// A function that makes no call keeps data below the stack pointer, so the pause steps over that.
const definitions = `
.section .text.__hopblast_pause,"",@
__hopblast_pause:
.functype __hopblast_pause () -> ()
global.get __stack_pointer
global.get __stack_pointer
i32.const 256
i32.sub
global.set __stack_pointer
call __hopblast_tick
global.set __stack_pointer
end_function
.globl __hopblast_line
__hopblast_line:
__hopblast_turns:
`;

/** The library's own code leaves the line of its caller. @param {string} [line] */
const setLine = (line) => (line ? `i32.const ${line}\nglobal.set __hopblast_line\n` : "");

/** @param {string} [line] */
const countTurn = (line) => `
global.get __hopblast_turns
i32.const 1
i32.add
global.set __hopblast_turns
global.get __hopblast_turns
i32.const ${turnsPerTick - 1}
i32.and
i32.eqz
if
${setLine(line)}call __hopblast_pause
end_if`;

/**
 * Sets the line before each call, and counts the turns of each loop. The tables for debuggers are dropped.
 * @param {string} assembly
 */
export function trackLines(assembly) {
  const lines = assembly.replace(/^\t\.section\t\.debug_.*\n(?:(?!\t\.section\t).*\n)*/gm, "").split("\n");
  /** @type {string | undefined} */
  let line;
  /** A loop has the line of the first place that is named inside it. @type {number[]} */
  let openLoops = [];
  for (const [at, text] of lines.entries()) {
    if (/^\t\.(loc|file)\t/.test(text)) {
      line = ownPlace.exec(text)?.[1];
      lines[at] = "";
    } else if (/^\t(return_)?call/.test(text)) {
      lines[at] = setLine(line) + text;
    } else if (/^\tloop\b/.test(text)) {
      openLoops.push(at);
    }
    if (line || /^\tend_loop\b/.test(text)) {
      for (const loop of openLoops) lines[loop] += countTurn(line);
      openLoops = [];
    }
  }
  return declarations + lines.join("\n") + definitions;
}
