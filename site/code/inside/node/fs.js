// The modules fs and fs/promises.
import { standardFileAt } from "./files.js";
import { Buffer } from "./ports.js";
import { checkCallback, defineLazy, lack, lackFunctions, nodeError, wrongType } from "./run.js";

const lacking =
  "chmod chown copyFile cp fchmod fchown ftruncate futimes lchown link lstat lutimes mkdir mkdtemp opendir readdir " +
  "readlink readv realpath rename rm rmdir statfs symlink truncate unlink utimes writev";
const lackingInFs = lackFunctions(
  {},
  "fs",
  `${lacking} ${lacking.replace(/\w+/g, "$&Sync")} exists watch watchFile ReadStream WriteStream Stats Dirent`,
);

/** @type {(options: any) => any} */
const optionsOf = (options) => (typeof options === "string" ? { encoding: options } : (options ?? {}));

/** @type {(data: unknown, encoding?: string) => Uint8Array} */
function bytesOf(data, encoding) {
  if (typeof data === "string") return Buffer.from(data, encoding);
  if (!ArrayBuffer.isView(data))
    throw wrongType("data", "string or an instance of Buffer, TypedArray, or DataView", data);
  return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
}

/** @type {(bytes: Uint8Array, offset: number, length: number) => void} */
function checkRange(bytes, offset, length) {
  if (offset >= 0 && length >= 0 && offset + length <= bytes.length) return;
  throw nodeError("ERR_OUT_OF_RANGE", `The value of "length" is out of range. Received ${length}`, RangeError);
}

/**
 * The functions that fs has in three forms.
 * @type {(files: import("./files.js").Files) => Record<string, (...values: any[]) => any>}
 */
function makeOperations(files) {
  /** @param {number} descriptor */
  const fstat = (descriptor) => {
    const isInput = files.find(descriptor, "fstat").file === 0;
    const no = () => false;
    const kinds = {
      isFile: () => isInput,
      isFIFO: () => !isInput,
      isDirectory: no,
      isCharacterDevice: no,
      isSocket: no,
    };
    return { size: isInput ? files.input.length : 0, blksize: 4096, ...kinds };
  };
  /** @type {(target: unknown, data: unknown, options: unknown) => void} */
  const writeFile = (target, data, options) => {
    const bytes = bytesOf(data, optionsOf(options).encoding);
    files.write(files.descriptorOf(target, "w"), bytes);
  };
  return {
    open: (path, flags) => files.open(path, flags),
    close(descriptor) {
      files.find(descriptor, "close");
      files.opened[descriptor] = undefined;
    },
    access: (path) => void files.open(path),
    stat: (path, options) =>
      options?.throwIfNoEntry === false && standardFileAt(path) < 0 ? undefined : fstat(files.open(path)),
    fstat,
    fsync: () => lack("fs.fsync"),
    readFile(target, options) {
      const { encoding } = optionsOf(options);
      const bytes = Buffer.from(files.read(files.descriptorOf(target), Infinity));
      return encoding ? bytes.toString(encoding) : bytes;
    },
    read(descriptor, buffer, ...rest) {
      if (!ArrayBuffer.isView(buffer)) throw wrongType("buffer", "Buffer, TypedArray, or DataView", buffer);
      const into = bytesOf(buffer);
      const asked = rest.length < 2 ? optionsOf(rest[0]) : { offset: rest[0], length: rest[1] | 0, position: rest[2] };
      const offset = asked.offset ?? 0;
      const length = asked.length ?? into.length - offset;
      checkRange(into, offset, length);
      const bytes = files.read(descriptor, length, Number(asked.position ?? -1));
      into.set(bytes, offset);
      return bytes.length;
    },
    write(descriptor, data, ...rest) {
      let bytes = bytesOf(data, rest[1]);
      if (typeof data !== "string") {
        const asked = typeof rest[0] === "object" && rest[0] ? rest[0] : { offset: rest[0], length: rest[1] };
        const offset = asked.offset ?? 0;
        const length = asked.length ?? bytes.length - offset;
        checkRange(bytes, offset, length);
        bytes = bytes.subarray(offset, offset + length);
      }
      files.write(descriptor, bytes);
      return bytes.length;
    },
    writeFile,
    appendFile: writeFile,
  };
}

/** @param {import("./run.js").Run} run */
export function makeFs({ files, loop }) {
  /** @type {any} */
  const fs = { ...lackingInFs };
  for (const [name, operate] of Object.entries(makeOperations(files))) {
    fs[`${name}Sync`] = operate;
    fs[name] = (/** @type {any[]} */ ...values) => {
      const callback = name === "close" && values.length < 2 ? () => {} : values.pop();
      checkCallback(callback);
      if (name === "read" && !ArrayBuffer.isView(values[1])) lack("fs.read without a buffer");
      loop.transfers.push(() => {
        let result;
        try {
          result = operate(...values);
        } catch (error) {
          return callback(error);
        }
        callback(null, result, ...(name === "read" || name === "write" ? [values[1]] : []));
      });
    };
  }
  defineLazy(fs, "promises", () => {
    /** @type {Record<string, unknown>} */
    const promises = { constants: fs.constants };
    for (const name of ["readFile", "writeFile", "appendFile", "access", "stat"]) {
      promises[name] = (/** @type {unknown[]} */ ...values) =>
        new Promise((resolve, reject) => {
          standardFileAt(values[0]); // These take no descriptor.
          /** @type {(error: unknown, result: unknown) => void} */
          const settle = (error, result) => (error ? reject(error) : resolve(result));
          fs[name](...values, settle);
        });
    }
    return lackFunctions(promises, "fs.promises", `${lacking} open watch`);
  });
  return Object.assign(fs, {
    constants: { F_OK: 0, R_OK: 4, W_OK: 2, X_OK: 1, O_RDONLY: 0, O_WRONLY: 1, O_RDWR: 2 },
    existsSync: (/** @type {unknown} */ path) => typeof path === "string" && standardFileAt(path) >= 0,
    /** @type {(path: unknown, options: any) => unknown} */
    createReadStream(path, options) {
      if (options?.start || options?.end) lack("fs.createReadStream for a part of a file");
      if (options?.fd == null) standardFileAt(path);
      return files.readStream(options?.fd ?? path, optionsOf(options));
    },
    /** @type {(path: unknown, options: any) => unknown} */
    createWriteStream: (path, options) => files.writeStream(options?.fd ?? files.open(path, "w")),
  });
}
