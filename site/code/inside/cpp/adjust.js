// Edits LLVM's code of a program, before it is optimised.
import { adjustBounds } from "./bounds.js";

// A size_t that has wrapped, as npos has, is 4294967295 when it is widened here, and -1 at a judge.
// LLVM's code does not tell it from an unsigned int, so the run goes on, and only a failure is put in doubt.
const widening = /^ *%conv\d* = zext i32 (%[\w.]+) to i64(, !dbg !\d+)$/;
const noteWidening = `
declare void @__hopblast_doubt()
define internal void @__hopblast_widen(i32 %value) alwaysinline {
  %wrapped = icmp slt i32 %value, 0
  br i1 %wrapped, label %doubt, label %done
doubt:
  call void @__hopblast_doubt()
  br label %done
done:
  ret void
}
`;

/** @param {string} definition of a function */
function adjustFunction(definition) {
  if (/^define [^@]*@_Z+N?K?St/.test(definition)) return definition; // the library's
  const lines = definition.split("\n");
  adjustBounds(lines);
  return lines.map((line) => line.replace(widening, "  call void @__hopblast_widen(i32 $1)$2\n$&")).join("\n");
}

/** The assembler takes no name with a letter such as ñ. @param {string} code */
const plainNames = (code) =>
  code.replace(/([@$])"([\w.]*\\[89A-F][\w.\\]+)"/g, (_, mark, name) => `${mark}_${name.replaceAll("\\", ".")}`);

/** @param {string} code */
export const adjust = (code) =>
  plainNames(code).replace(/^define .*\n(?:(?!\}).*\n)*/gm, adjustFunction) + noteWidening;
