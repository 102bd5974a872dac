// How Clang is asked to be a judge's GCC, with checks.
import { checkNames } from "./checks.js";
import assertionHandler from "./include/__assertion_handler.h";
import everything from "./include/bits/stdc++.h";
import comparison from "./include/comp.h";
import gcc from "./include/gcc.h";
import iostream from "./include/iostream.h";
import resource from "./include/sys/resource.h";

export const [stackBytes, mostBytes] = [64 << 20, 1 << 30];
const emulated = ["process-clocks", "signal", "mman", "getpid"];

/** The files that the flags name @type {import("@yowasp/clang").Tree} */
export const support = {
  include: {
    __assertion_handler: assertionHandler,
    __algorithm: { "comp.h": comparison },
    iostream,
    bits: { "stdc++.h": everything },
    sys: { "resource.h": resource },
  },
  "gcc.h": gcc,
  "unchecked.txt": "src:*include/*\nsrc:*gcc.h\n",
  "imports.txt": checkNames.join("\n"),
};

export const optimise = "-O2 -fno-unroll-loops -fno-vectorize -fno-slp-vectorize"; // These would only cost time.
export const unoptimised = "-S -emit-llvm -Xclang -disable-llvm-passes -fno-discard-value-names";

export const compileFlags = [
  optimise,
  "-fignore-exceptions -fno-finite-loops -fno-strict-aliasing -gline-tables-only -isystem include -DONLINE_JUDGE -ferror-limit=8",
  // What GCC takes
  "-Wno-register -Wno-c++11-narrowing -Wno-reserved-user-defined-literal -Wno-vla-cxx-extension -Wno-unknown-pragmas",
  ...["AUTO_PTR", "BINDERS", "RANDOM_SHUFFLE", "UNARY_BINARY_FUNCTION"].map(
    (it) => `-D_LIBCPP_ENABLE_CXX17_REMOVED_${it}`,
  ),
  ...emulated.map((part) => `-D_WASI_EMULATED_${part.toUpperCase().replace("-", "_")}`),
  // What checks.js is told of
  "-D__assert_fail=__hopblast_assert",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -fsanitize-ignorelist=unchecked.txt -fno-sanitize-merge",
  "-fsanitize=array-bounds,signed-integer-overflow,integer-divide-by-zero,null,return",
  "-fsanitize=shift-exponent,float-cast-overflow,implicit-integer-truncation",
  "-fno-sanitize-recover=array-bounds,signed-integer-overflow,integer-divide-by-zero,null",
].join(" ");

export const linkFlags = [
  `-Wl,--stack-first,-z,stack-size=${stackBytes},--max-memory=${mostBytes},--strip-all,--allow-undefined-file=imports.txt`,
  "-Wl,--export=__hopblast_line,--export=fflush,--export=malloc,--export=setvbuf,--export=stdout -lc-printscan-long-double",
  ...emulated.map((part) => `-lwasi-emulated-${part}`),
].join(" ");
