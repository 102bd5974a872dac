// What a compiled program calls when one of Clang's checks fails, or when it throws. The layouts are those of Clang's ubsan.

/** Thrown to end the run. */
export class Fault {
  /** @param {string} end @param {string} traceback @param {number} [line] if the check knows it */
  constructor(end, traceback, line) {
    this.end = end;
    this.traceback = traceback;
    this.line = line;
  }
}

/** A type with 32 bits here and 64 at most judges */
const narrow = /'(const )?(unsigned )?long'/;

/** @param {() => {memory: WebAssembly.Memory, malloc(size: number): number}} program */
export function makeChecks(program) {
  const view = () => new DataView(program().memory.buffer);
  const word = (/** @type {number} */ at) => view().getUint32(at, true);
  /** @param {number} at */
  const text = (at) => {
    const bytes = new Uint8Array(program().memory.buffer, at);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  };
  // A check's data is a file, a line, a column and then its types. A type is its sort, its width and sign, and its name.
  /** @type {(data: number, which: number) => string} */
  const typeName = (data, which) => text(word(data + 12 + 4 * which) + 4);
  /**
   * A number of more than 32 bits comes by its address.
   * @type {(data: number, which: number, value: number) => number | bigint}
   */
  const number = (data, which, value) => {
    const width = view().getUint16(word(data + 12 + 4 * which) + 2, true);
    if (width >> 1 > 5) return width & 1 ? view().getBigInt64(value, true) : view().getBigUint64(value, true);
    return width & 1 ? BigInt.asIntN(1 << (width >> 1), BigInt(value)) : value >>> 0;
  };
  /** @type {(end: string, said: string, data?: number) => never} */
  const fail = (end, said, data) => {
    throw new Fault(end, said, data && word(data + 4));
  };
  /** @type {(sum: string, data: number) => never} */
  const overflow = (sum, data) => {
    const type = typeName(data, 0);
    return fail(narrow.test(type) ? "narrow" : "overflow", `${sum} (${type})`, data);
  };
  /** @type {(sign: string) => (data: number, a: number, b: number) => never} */
  const arithmetic = (sign) => (data, a, b) => overflow(`${number(data, 0, a)} ${sign} ${number(data, 0, b)}`, data);

  /** These checks are there only to learn that a wider long would have mattered. @type {Set<number>} */
  const harmless = new Set();
  /** @type {(which: number, spared?: RegExp) => (data: number) => void} */
  const ifNarrow = (which, spared) => (data) => {
    if (harmless.has(data)) return;
    const type = typeName(data, which);
    if (narrow.test(type) && !spared?.test(type)) fail("narrow", type, data);
    harmless.add(data);
  };

  /** @type {Record<string, (...values: any[]) => unknown>} */
  const handlers = {
    out_of_bounds_abort: (data, index) =>
      fail("bounds", `index ${number(data, 1, index)} of ${typeName(data, 0)}`, data),
    add_overflow_abort: arithmetic("+"),
    sub_overflow_abort: arithmetic("-"),
    mul_overflow_abort: arithmetic("*"),
    negate_overflow_abort: (data, a) => overflow(`-(${number(data, 0, a)})`, data),
    divrem_overflow_abort: (data, a, b) =>
      Number(number(data, 0, b)) ? arithmetic("/")(data, a, b) : fail("divide", `${number(data, 0, a)} / 0`, data),
    type_mismatch_v1_abort: (data) => fail("address", `nullptr (${typeName(data, 0)})`, data),
    missing_return: (data) => fail("return", "", data),
    shift_out_of_bounds: ifNarrow(0),
    float_cast_overflow: ifNarrow(1),
    implicit_conversion: ifNarrow(1, /size_t/), // A hash is cut to a size_t, and does no harm.
  };
  return {
    ...Object.fromEntries(Object.entries(handlers).map(([name, handler]) => [`__ubsan_handle_${name}`, handler])),
    /** @type {(condition: number, file: number, line: number) => never} */
    __hopblast_assert: (condition, _, line) => {
      throw new Fault("assert", `assert(${text(condition)})`, line);
    },
    /** @param {number} message */
    __hopblast_misuse(message) {
      const said = text(message)
        .replace(/^[\s\S]* failed: /, "")
        .trim();
      fail(/bounds|range|empty/.test(said) ? "bounds" : "crash", said);
    },
    __cxa_allocate_exception: (/** @type {number} */ size) => program().malloc(size),
    /** @type {(thrown: number, type: number) => never} */
    __cxa_throw: (_, type) =>
      fail(
        "thrown",
        text(word(type + 4))
          .replace(/^(N?St)(3__2)?\d+/, "std::")
          .replace(/^\d+|E$/g, ""),
      ),
    __cxa_rethrow: () => fail("thrown", "throw"),
    // run.js gives these.
    __hopblast_tick() {},
    __hopblast_doubt() {},
  };
}

export const checkNames = Object.keys(makeChecks(() => /** @type {never} */ (null)));
