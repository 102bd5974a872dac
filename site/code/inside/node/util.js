// The module util.
import { format, formatWithOptions, inspect, stripVTControlCharacters } from "node-inspect-extracted";
import { isDeepEqual } from "./assert.js";
import { checkCallback, lackFunctions, lackValues } from "./run.js";

const custom = Symbol.for("nodejs.util.promisify.custom");

export function makeUtil() {
  /** @param {any} action */
  const promisify = (action) => {
    checkCallback(action);
    /** @type {(this: unknown, ...values: unknown[]) => Promise<unknown>} */
    function promising(...values) {
      return new Promise((resolve, reject) => {
        /** @type {(error: unknown, result: unknown) => void} */
        const settle = (error, result) => (error ? reject(error) : resolve(result));
        action.call(this, ...values, settle);
      });
    }
    return action[custom] ?? promising;
  };
  const util = {
    format,
    formatWithOptions,
    inspect,
    stripVTControlCharacters,
    TextDecoder,
    TextEncoder,
    promisify: Object.assign(promisify, { custom }),
    /** @type {(a: unknown, b: unknown) => boolean} */
    isDeepStrictEqual: (a, b) => isDeepEqual(a, b, true),
    /** @type {(Child: Function, Parent: Function) => void} */
    inherits: (Child, Parent) => void Object.setPrototypeOf(Child.prototype, Parent.prototype),
    deprecate: (/** @type {Function} */ action) => action,
    debuglog: () => () => {},
    isArray: Array.isArray,
  };
  const lacking =
    "_extend callbackify debug styleText getSystemErrorName log toUSVString parseArgs parseEnv isBoolean isBuffer isNull " +
    "isNullOrUndefined isNumber isString isSymbol isUndefined isRegExp isObject isDate isError isFunction isPrimitive";
  return lackValues(lackFunctions(util, "util", lacking), "util", "types");
}
