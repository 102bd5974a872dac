// Undoes what a program has done to the objects that every run shares.
// A program may have replaced any method, so the undoing uses only those taken here, and no iterator.
import { plain } from "./run.js";

const { ownKeys, getOwnPropertyDescriptor, defineProperty, deleteProperty } = Reflect;
const { getPrototypeOf, setPrototypeOf, isExtensible } = Reflect;
const { is } = Object;

/**
 * @typedef {{object: object, parent: object | null, open: boolean,
 *   keys: (string | symbol)[], saved: PropertyDescriptor[], byKey: any}} Snapshot
 */

/** @type {(object: object) => Snapshot} */
function snapshot(object) {
  const keys = ownKeys(object);
  const saved = keys.map((key) => plain(getOwnPropertyDescriptor(object, key) ?? {}));
  const byKey = plain(Object.fromEntries(keys.map((key, at) => [key, saved[at]])));
  return { object, parent: getPrototypeOf(object), open: isExtensible(object), keys, saved, byKey };
}

/** @type {(now: PropertyDescriptor | undefined, was: PropertyDescriptor) => boolean} */
const isSame = (now, was) =>
  now !== undefined &&
  now.enumerable === was.enumerable &&
  now.configurable === was.configurable &&
  (was.writable === undefined
    ? now.get === was.get && now.set === was.set
    : is(now.value, was.value) && now.writable === was.writable);

/** @type {(snapshot: Snapshot) => boolean} */
function undo({ object, parent, open, keys, saved, byKey }) {
  let whole = isExtensible(object) === open && (getPrototypeOf(object) === parent || setPrototypeOf(object, parent));
  for (let at = 0; at < keys.length; at++) {
    const key = /** @type {string} */ (keys[at]);
    const was = /** @type {PropertyDescriptor} */ (saved[at]);
    if (!isSame(getOwnPropertyDescriptor(object, key), was) && !defineProperty(object, key, was)) whole = false;
  }
  const now = ownKeys(object);
  for (let at = 0; now.length > keys.length && at < now.length; at++) {
    const key = /** @type {string} */ (now[at]);
    if (!byKey[key] && !deleteProperty(object, key)) whole = false;
  }
  return whole;
}

/** What a template adds with defineProperty could otherwise never be deleted. @param {Set<unknown>} shared */
function keepAdditionsRemovable(shared) {
  const isShared = shared.has.bind(shared);
  /** @type {(object: any, key: PropertyKey, descriptor: any) => any} */
  const loosen = (object, key, descriptor) =>
    isShared(object) && !getOwnPropertyDescriptor(object, key) ? { ...descriptor, configurable: true } : descriptor;
  const { defineProperty: defineOne, defineProperties: defineMany } = Object;
  Object.defineProperty = (object, key, descriptor) => defineOne(object, key, loosen(object, key, descriptor));
  Reflect.defineProperty = (object, key, descriptor) => defineProperty(object, key, loosen(object, key, descriptor));
  Object.defineProperties = (object, descriptors) => {
    if (!isShared(object)) return defineMany(object, descriptors);
    /** @type {any} */
    const loose = { ...descriptors };
    for (const key of ownKeys(loose)) loose[key] = loosen(object, key, loose[key]);
    return defineMany(object, loose);
  };
}

/**
 * Notes the classes, prototypes and namespaces that can be reached from the roots. Methods are not looked into.
 * @param {unknown[]} roots
 * @returns {() => boolean} restores them, and says whether it could
 */
export function remember(roots) {
  const iterators = [[].values(), new Map().keys(), new Set().keys(), ""[Symbol.iterator](), "".matchAll(/x/g)];
  const unnamed = [...iterators, function* () {}, async function* () {}, async () => {}].map(getPrototypeOf);
  /** @type {Set<any>} */
  const shared = new Set([...roots, ...unnamed]);
  for (const object of shared) {
    shared.add(getPrototypeOf(object) ?? object);
    for (const key of ownKeys(object)) {
      const value = getOwnPropertyDescriptor(object, key)?.value;
      const isClass = typeof value === "function" && value.name !== "lacking" && /^[A-Z]/.test(String(key));
      if (isClass || (typeof value === "object" && value)) shared.add(value);
    }
  }
  keepAdditionsRemovable(shared);
  const snapshots = [...shared].map(snapshot);
  return () => {
    let whole = true;
    for (let at = 0; at < snapshots.length; at++) if (!undo(/** @type {Snapshot} */ (snapshots[at]))) whole = false;
    return whole && /^/.test(""); // The match clears RegExp.$1.
  };
}
