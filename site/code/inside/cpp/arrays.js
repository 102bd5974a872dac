// Takes the large arrays that start as zeros out of a program's assembly. An object file would hold each of their bytes.

const largeArray = /^(\S+):\n\t\.skip\t(\d{5,})\n\t\.size\t.*/gm;
const inBss = /^\t\.section\t\.bss\.(.+?),/gm;
const reference = /^(\t(?:i32\.const|\w+\.(?:load|store)\w*|\.int32)\s+)([^\s+:-]+)([+-]\d+)?/gm;

/**
 * Gives them addresses from start on, and says where they end. Memory starts as zeros, so it need only be left free.
 * @param {string} assembly
 * @param {number} start
 */
export function placeArrays(assembly, start) {
  const writable = new Set(Array.from(assembly.matchAll(inBss), ([, name]) => name));
  /** @type {Map<string, number>} */
  const addresses = new Map();
  let end = start;
  const placed = assembly
    .replace(largeArray, (definition, name, size) => {
      if (!writable.has(name)) return definition;
      addresses.set(name, end);
      end += Math.ceil(size / 4096) * 4096;
      return `${name}:\n\t.skip\t1\n\t.size\t${name}, 1`;
    })
    .replace(reference, (whole, instruction, name, offset = 0) => {
      const address = addresses.get(name);
      return address === undefined ? whole : `${instruction}${address + Number(offset)}`;
    });
  return { placed, end };
}
