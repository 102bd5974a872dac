// The module assert. Its port on npm needs a global `process` as it loads, and some thirty packages.
import { inspect } from "node-inspect-extracted";
import { current, lackFunctions } from "./run.js";

/** @type {(a: any, b: any, strict: boolean, open?: unknown[][]) => boolean} */
export function isDeepEqual(a, b, strict, open = []) {
  if (Object.is(a, b)) return true;
  const [isObjectA, isObjectB] = [a, b].map((value) => typeof value === "object" && value !== null);
  // biome-ignore lint/suspicious/noDoubleEquals: the loose comparison is the one asked for
  if (!isObjectA || !isObjectB) return !strict && isObjectA === isObjectB && a == b;
  if (open.some(([left, right]) => left === a && right === b)) return true;
  /** @type {(x: unknown, y: unknown) => boolean} */
  const same = (x, y) => isDeepEqual(x, y, strict, [...open, [a, b]]);
  const kindOf = strict ? Object.getPrototypeOf : (/** @type {object} */ value) => ({}).toString.call(value);
  if (kindOf(a) !== kindOf(b) || (Array.isArray(a) && a.length !== b.length)) return false;
  if ([Date, Number, String, Boolean].some((Kind) => a instanceof Kind) && !same(a.valueOf(), b.valueOf()))
    return false;
  if ((a instanceof RegExp || a instanceof Error) && String(a) !== String(b)) return false;
  if (a instanceof Set || a instanceof Map) {
    const unmatched = [...b];
    for (const item of a) {
      const at = unmatched.findIndex((other) => same(item, other));
      if (at < 0) return false;
      unmatched.splice(at, 1);
    }
    if (unmatched.length > 0) return false;
  }
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key) && same(a[key], b[key]));
}

/** @type {(error: any, expected: any) => boolean} */
function isExpected(error, expected) {
  if (expected instanceof RegExp) return expected.test(String(error));
  if (typeof expected === "function") {
    if (expected.prototype && error instanceof expected) return true;
    return expected !== Error && !(expected.prototype instanceof Error) && expected(error) === true;
  }
  if (typeof expected !== "object") return true;
  return Object.entries(expected).every(([key, value]) =>
    value instanceof RegExp ? value.test(error[key]) : isDeepEqual(error[key], value, true),
  );
}

export function makeAssert() {
  class AssertionError extends Error {
    name = "AssertionError";
    code = "ERR_ASSERTION";
  }
  /** @type {(message?: any) => never} */
  const fail = (message = "Failed") => {
    throw message instanceof Error ? message : new AssertionError(message);
  };
  /** @type {(sign: string, holds: (a: any, b: any) => boolean) => (a: unknown, b: unknown, message?: unknown) => void} */
  const comparer = (sign, holds) => (a, b, message) => {
    if (!holds(a, b)) fail(message ?? `Expected ${inspect(a)} ${sign} ${inspect(b)}`);
  };
  /** @type {(name: string, holds: (a: any, b: any) => boolean) => object} */
  const pair = (name, holds) => ({
    [name.replace(/^./, (first) => first.toLowerCase())]: comparer("to equal", holds),
    [`not${name}`]: comparer("not to equal", (a, b) => !holds(a, b)),
  });
  /** @param {boolean} strict */
  const build = (strict) => {
    /** @type {(value: unknown, message?: unknown) => void} */
    const ok = (value, message) => {
      if (!value) fail(message ?? "The expression evaluated to a falsy value");
    };
    const checks = {
      // biome-ignore lint/suspicious/noDoubleEquals: the loose comparison is the one asked for
      ...pair("Equal", (a, b) => Object.is(a, b) || (!strict && a == b)),
      ...pair("StrictEqual", Object.is),
      ...pair("DeepEqual", (a, b) => isDeepEqual(a, b, strict)),
      ...pair("DeepStrictEqual", (a, b) => isDeepEqual(a, b, true)),
      match: comparer("to match", (text, pattern) => pattern.test(text)),
      doesNotMatch: comparer("not to match", (text, pattern) => !pattern.test(text)),
      ifError: (/** @type {unknown} */ value) => value == null || fail(`ifError got ${inspect(value)}`),
      doesNotThrow: (/** @type {Function} */ action) => void action(),
      /** @type {(action: Function, expected?: unknown) => void} */
      throws(action, expected) {
        try {
          action();
        } catch (error) {
          current.caught(error);
          if (isExpected(error, expected)) return;
          throw error;
        }
        fail("Missing expected exception.");
      },
    };
    return lackFunctions(Object.assign(ok, checks, { ok, fail, AssertionError }), "assert", "rejects doesNotReject");
  };
  const strict = build(true);
  return Object.assign(build(false), { strict: Object.assign(strict, { strict }) });
}
