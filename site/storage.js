// What the browser keeps for the page. Even naming a store that is blocked throws, so Go never does it itself.

/**
 * Calls a method of a store, and gives false where the browser refuses.
 * @param {"localStorage" | "sessionStorage"} store
 * @param {"getItem" | "setItem" | "removeItem" | "keys"} method
 * @param {string} key
 * @param {string} value
 */
export function storage(store, method, key, value) {
  try {
    return method === "keys" ? Object.keys(globalThis[store]).join("\n") : globalThis[store][method](key, value);
  } catch {
    return false;
  }
}

/** @type {Promise<IDBDatabase> | undefined} */
let connection;
const unanswered = new Error("the database did not open in time");

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("hopblast", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("work");
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
    setTimeout(reject, 8000, unanswered); // A browser may never answer, and the page waits for its first puzzle.
  });
}

/**
 * Reads some entries and writes what decide makes of them, in one transaction.
 * @param {string[]} keys one that ends in "/" stands for all that start with it
 * @param {(read: string[]) => string[]} [decide] takes and gives keys and values in turn; an empty value deletes its key
 */
async function transact(keys, decide) {
  connection ??= connect();
  const transaction = (await connection).transaction("work", decide ? "readwrite" : "readonly");
  const store = transaction.objectStore("work");
  const ranges = keys.map((key) => (key.endsWith("/") ? IDBKeyRange.bound(key, `${key}\uffff`) : key));
  const reads = ranges.map((range) => ({
    keys: typeof range === "string" ? { result: [range] } : store.getAllKeys(range),
    values: store.getAll(range),
  }));
  const read = () => reads.flatMap(({ keys, values }) => values.result.flatMap((value, i) => [keys.result[i], value]));
  // Requests finish in order, so by this one's end the others have.
  store.getKey("").onsuccess = () => {
    const changes = decide?.(read()) ?? [];
    for (let i = 0; i < changes.length; i += 2) {
      if (changes[i + 1]) store.put(changes[i + 1], changes[i]);
      else store.delete(changes[i]);
    }
  };
  await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
  return read();
}

/**
 * Tries again on a new connection. Safari closes one behind the page's back, as does clearing the site's data.
 * @type {typeof transact}
 */
export async function changeDatabase(keys, decide) {
  for (let triesLeft = 1; ; triesLeft--) {
    try {
      return await transact(keys, decide);
    } catch (error) {
      connection?.then((database) => database.close()).catch(() => {});
      connection = undefined;
      if (triesLeft === 0 || error === unanswered) throw error;
    }
  }
}

/** @param {string[]} keys */
export const readDatabase = (keys) => changeDatabase(keys);

export async function persist() {
  await navigator.storage.persist();
}

/**
 * Writes an entry of the history. Safari refuses when asked too often, and the page then goes on without.
 * @param {"pushState" | "replaceState"} method
 * @param {string} fragment
 * @param {string} label
 */
export function writeHistory(method, fragment, label) {
  try {
    history[method](label, "", Object.assign(new URL(location.href), { hash: fragment }));
  } catch (error) {
    console.warn(error);
  }
}
