// The files that a judge gives a program: its input, which is a plain file, and its two outputs.
import { Buffer, path as paths, Readable, Writable } from "./ports.js";
import { filename } from "./process.js";
import { lack, wrongType } from "./run.js";

const encoder = new TextEncoder();
const chunkSize = 1 << 16;

/** @type {(code: "ENOENT" | "EBADF", syscall: string, path?: string) => Error} */
function systemError(code, syscall, path) {
  const [errno, reason] = code === "ENOENT" ? [-2, "no such file or directory"] : [-9, "bad file descriptor"];
  const error = new Error(`${code}: ${reason}, ${syscall}${path === undefined ? "" : ` '${path}'`}`);
  return Object.assign(error, { errno, code, syscall, path });
}

/** Gives 0, 1 or 2 for a standard file, and -1 for a file that is not there. @param {unknown} path */
export function standardFileAt(path) {
  if (typeof path !== "string" && !(path instanceof Uint8Array)) {
    if (path instanceof URL) return standardFileAt(path.pathname);
    throw wrongType("path", "string or an instance of Buffer or URL", path);
  }
  const whole = paths.resolve(String(path));
  const named = ["/dev/stdin", "/dev/stdout", "/dev/stderr"].indexOf(whole);
  const file = named >= 0 ? named : Number(/^\/(?:dev|proc\/self)\/fd\/([012])$/.exec(whole)?.[1] ?? -1);
  const isAtJudge = filename.startsWith(whole) || /^\/(dev|proc|etc|tmp$)/.test(whole);
  if (file < 0 && path !== "" && isAtJudge) lack(`the file ${path}`);
  return file;
}

export class Files {
  /**
   * By descriptor: the standard file that it is open on, and how far it has been read.
   * @type {({file: number, at: number} | undefined)[]}
   */
  opened = [0, 1, 2].map((file) => ({ file, at: 0 }));
  /** @type {any[]} */
  standardStreams = [];
  /** @type {Uint8Array | undefined} */
  encoded;

  /** @param {import("./run.js").Run} run */
  constructor(run) {
    this.run = run;
  }

  get input() {
    this.encoded ??= encoder.encode(this.run.order.input);
    return this.encoded;
  }

  /** @type {(path: unknown, flags?: unknown) => number} */
  open(path, flags = "r") {
    const file = standardFileAt(path);
    if (file < 0 && /^[wa]/.test(String(flags))) lack(`writing to the file ${path}`);
    if (file < 0) throw systemError("ENOENT", "open", String(path));
    return this.opened.push({ file, at: 0 }) - 1;
  }

  /** @type {(target: unknown, flags?: string) => number} */
  descriptorOf(target, flags) {
    return typeof target === "number" ? target : this.open(target, flags);
  }

  /** @type {(descriptor: unknown, syscall: string) => {file: number, at: number}} */
  find(descriptor, syscall) {
    if (typeof descriptor !== "number") throw wrongType("fd", "number", descriptor);
    const found = this.opened[descriptor];
    if (!found || syscall === (found.file === 0 ? "write" : "read")) throw systemError("EBADF", syscall);
    return found;
  }

  /** @type {(descriptor: number, length: number, position?: number) => Uint8Array} */
  read(descriptor, length, position = -1) {
    const open = this.find(descriptor, "read");
    const from = position >= 0 ? position : open.at;
    const bytes = this.input.subarray(from, from + length);
    if (position < 0) open.at += bytes.length;
    return bytes;
  }

  /** @type {(descriptor: number, data: string | Uint8Array) => void} */
  write(descriptor, data) {
    this.run.write(this.find(descriptor, "write").file, data);
  }

  /** @type {(target: unknown, options?: {encoding?: string, highWaterMark?: number}) => any} */
  readStream(target, { encoding, highWaterMark = chunkSize } = {}) {
    /** @type {number | undefined} */
    let descriptor;
    const transfer = () => {
      let bytes;
      try {
        descriptor ??= this.descriptorOf(target);
        bytes = this.read(descriptor, highWaterMark);
      } catch (error) {
        return stream.destroy(error);
      }
      stream.push(bytes.length > 0 ? Buffer.from(bytes) : null);
    };
    const stream = new Readable({ encoding, highWaterMark, read: () => this.run.loop.transfers.push(transfer) });
    return Object.assign(stream, { fd: typeof target === "number" ? target : null, close: () => stream.destroy() });
  }

  /** @type {(descriptor: number) => any} */
  writeStream(descriptor) {
    /** @type {(chunk: any, encoding: string, done: () => void) => void} */
    const write = (chunk, encoding, done) => {
      this.write(descriptor, encoding === "utf8" || encoding === "buffer" ? chunk : Buffer.from(chunk, encoding));
      done();
    };
    const stream = new Writable({ decodeStrings: false, write });
    return Object.assign(stream, { fd: descriptor, _handle: { setBlocking: () => 0 }, close: () => stream.end() });
  }

  /** @type {(descriptor: number) => any} */
  standardStream(descriptor) {
    this.standardStreams[descriptor] ??= this.writeStream(descriptor);
    return this.standardStreams[descriptor];
  }

  /**
   * Prints as console does: through the stream, in case the program has corked it or replaced its write.
   * @type {(descriptor: number, text: string) => void}
   */
  print(descriptor, text) {
    const stream = this.standardStreams[descriptor];
    if (!stream) this.run.write(descriptor, text);
    else if (!stream.writableEnded) stream.write(text);
  }
}
