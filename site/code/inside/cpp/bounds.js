// Clang lets an index stand just past an array's end, for the sake of &a[n]. So it misses a[n]++, cin >> a[n] and max(a[n], x).

const lenientCheck = /= icmp ule .*!nosanitize/;
const element = /^ *(%arrayidx\d*) = getelementptr/;
/** From a check to its element, in lines */
const reach = 20;

/**
 * Makes the check strict wherever that element is read, written or bound to a reference.
 * @param {string} code LLVM's, before it is optimised, with the names of its values
 */
export function tightenBounds(code) {
  return code.replace(/^define .*\n(?:(?!\}).*\n)*/gm, (definition) => {
    if (!lenientCheck.test(definition)) return definition;
    const uses = definition.matchAll(/(?:(?:load|store) .*, ptr|dereferenceable\(\d+\)) (%arrayidx\d*)/g);
    const used = new Set(Array.from(uses, ([, name]) => name));
    const lines = definition.split("\n");
    for (const [at, line] of lines.entries()) {
      if (!lenientCheck.test(line)) continue;
      const next = lines.slice(at, at + reach).find((later) => later.includes("= getelementptr"));
      if (used.has(element.exec(next ?? "")?.[1] ?? "")) lines[at] = line.replace("icmp ule", "icmp ult");
    }
    return lines.join("\n");
  });
}
