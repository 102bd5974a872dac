// The files that a Python program sees: its source, its three streams, and nothing from an earlier run.

/**
 * Gives the function that lays the files out for a run.
 * @param {any} FS Emscripten's file system
 * @param {(stream: "out" | "err", bytes: Uint8Array) => void} onWrite
 */
export function judgeFiles(FS, onWrite) {
  for (const [minor, name] of /** @type {const} */ (["out", "err"]).entries()) {
    const device = FS.makedev(200, minor);
    FS.registerDevice(device, {
      open: (/** @type {{seekable: boolean}} */ stream) => {
        stream.seekable = false;
      },
      /** @type {(stream: unknown, heap: Int8Array, start: number, length: number) => number} */
      write(_, heap, start, length) {
        onWrite(name, new Uint8Array(heap.buffer, heap.byteOffset + start, length));
        return length;
      },
    });
    FS.unlink(`/dev/std${name}`);
    FS.mkdev(`/dev/std${name}`, device);
  }
  FS.unlink("/dev/stdin");

  /** Each folder comes after what it holds. @type {(path: string) => string[]} */
  const walk = (path) =>
    FS.readdir(path || "/")
      .filter((/** @type {string} */ name) => name !== "." && name !== ".." && `${path}/${name}` !== "/proc")
      .map((/** @type {string} */ name) => `${path}/${name}`)
      .flatMap((/** @type {string} */ inner) => (isFolder(inner) ? [...walk(inner), inner] : inner));
  const isFolder = (/** @type {string} */ path) => FS.isDir(FS.lstat(path).mode);
  const [home, original] = [FS.cwd(), new Set(walk(""))];

  return (/** @type {string} */ source, /** @type {string} */ input) => {
    for (const stream of FS.streams) if (stream) FS.close(stream);
    FS.ignorePermissions = true;
    FS.chdir(home);
    for (const path of walk("")) if (!original.has(path)) FS[isFolder(path) ? "rmdir" : "unlink"](path);
    FS.ignorePermissions = false;
    FS.writeFile("program.py", source);
    FS.writeFile("/dev/stdin", input); // a plain file, as at a judge, so that it has a size
    FS.open("/dev/stdin", "r");
    FS.open("/dev/stdout", "w");
    FS.open("/dev/stderr", "w");
  };
}
