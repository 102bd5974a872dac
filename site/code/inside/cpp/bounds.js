// Clang's check of an index suits the standard, and this makes it suit a judge.
// It lets an index stand just past an array's end, for the sake of &a[n], and so misses a[n]++ and cin >> a[n].
// And it stops fill(a[0], a[0] + n * n, x) and fill(a[0][0], a[n][0], x), which touch nothing outside the table.

const check = /= icmp ul[et] .*!nosanitize/;
/** Clang has worked out already that a constant index fails. */
const failedCheck = /br i1 false, label %cont\d*, label %handler\.out_of_bounds/;
const constantUse = /(load|store) .*, ptr getelementptr|dereferenceable\(\d+\) getelementptr/;
const element = /^ *(%[\w.]+) = getelementptr .*?, ptr (%[\w.]+)?/;
/** From a check to its element, in lines */
const reach = 20;

/**
 * Lists the addresses in a function that are read, written or bound to a reference, and those that others are worked out from.
 * @param {string[]} lines
 */
function addressesIn(lines) {
  const [used, bases] = [new Set(), new Set()];
  for (const line of [...lines].reverse()) {
    for (const [, name] of line.matchAll(/(?:(?:load|store) .*, ptr|dereferenceable\(\d+\)) (%[\w.]+)/g))
      used.add(name);
    const [, name, base] = element.exec(line) ?? [];
    if (used.has(name)) used.add(base);
    if (name?.startsWith("%arrayidx")) bases.add(base);
  }
  return { used, bases };
}

/** @param {string[]} lines of a function in LLVM's code, before it is optimised, with the names of its values */
export function adjustBounds(lines) {
  if (!lines.some((line) => check.test(line) || failedCheck.test(line))) return;
  const { used, bases } = addressesIn(lines);
  for (const [at, line] of lines.entries()) {
    if (failedCheck.test(line)) {
      const later = lines.slice(at, at + reach);
      const touched = later.some(
        (next) => constantUse.test(next) || (/^ *%arrayidx/.test(next) && used.has(element.exec(next)?.[1])),
      );
      if (!touched) lines[at] = line.replace("i1 false", "i1 true");
    }
    if (!check.test(line)) continue;
    const later = lines.slice(at, at + reach);
    if (!later.find((next) => next.includes("@__ubsan"))?.includes("out_of_bounds_abort")) continue;
    const [, name = ""] = element.exec(later.find((next) => next.includes("= getelementptr")) ?? "") ?? [];
    if (name.startsWith("%add.ptr")) lines[at] = line.replace(/= icmp .*?, !/, "= icmp eq i32 0, 0, !");
    else if (used.has(name)) lines[at] = line.replace("icmp ule", "icmp ult");
    else if (bases.has(name)) lines[at] = line.replace("icmp ult", "icmp ule");
  }
}
