// Runs a compiled program, each time in a fresh memory and an empty folder.
import { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { Fault, makeChecks } from "./checks.js";

/** @import {Streams} from "../streams.js" */
/** @import {Ending, Order} from "../worker.js" */

/** @param {(text: string) => void} write */
function outlet(write) {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const stream = new ConsoleStdout((bytes) => write(decoder.decode(bytes, { stream: true })));
  const { fdstat } = stream.fd_fdstat_get();
  if (fdstat) fdstat.fs_filetype = 0; // No terminal, so the C library buffers as it does for a judge's pipe.
  return Object.assign(stream, { fd_fdstat_get: () => ({ ret: 0, fdstat }) });
}

/** @type {(order: Order, out: Streams["out"], err: Streams["err"]) => WASI} */
function system({ input, environment }, out, err) {
  const stdin = new File(new TextEncoder().encode(input), { readonly: true });
  const [stdout, stderr] = [outlet(out), outlet(err)];
  const device = (/** @type {unknown} */ stream) =>
    Object.assign(new File([]), { path_open: () => ({ ret: 0, fd_obj: stream }) });
  const dev = new Directory(Object.entries({ stdin, stdout: device(stdout), stderr: device(stderr) }));
  const descriptors = [new OpenFile(stdin), stdout, stderr, new PreopenDirectory("/", new Map([["dev", dev]]))];
  const variables = Object.entries(environment).map((pair) => pair.join("="));
  return new WASI(["./program"], variables, descriptors, { debug: false });
}

/**
 * @param {unknown} error that ended the program
 * @param {string} complaint the end of its standard error. The library, which is built without exceptions, says there what it would throw.
 */
function faultOf(error, complaint) {
  if (error instanceof Fault) return error;
  if (/call stack|recursion/i.test(String(error))) return new Fault("stack", "", 0);
  if (/thread constructor/.test(complaint)) return new Fault("missing", "std::thread");
  const [, thrown] = /(\w+) was thrown in -fno-exceptions mode.*\s*$/.exec(complaint) ?? [];
  if (thrown) return new Fault("thrown", `std::${thrown}`);
  if (error instanceof WebAssembly.RuntimeError && /unreachable/i.test(error.message))
    return new Fault("crash", "abort()");
  return new Fault(error instanceof WebAssembly.RuntimeError ? "address" : "missing", String(error), 0);
}

/**
 * No exception can be caught here. So one ends a program that has no catch, and leaves any other undecided.
 * @type {(name: string, source: string) => string}
 */
function endByThrowing(name, source) {
  if (/\bcatch\s*\(/.test(source)) return "uncatchable";
  return { "std::bad_alloc": "memory", "std::out_of_range": "bounds" }[name] ?? "thrown";
}

/** This C library would send the first line at once, where a judge's waits for 4 KiB. @param {any} program */
function bufferFully({ memory, stdout, setvbuf, malloc }) {
  const [fully, size] = [0, 4096 + 8]; // It keeps eight bytes for itself.
  setvbuf(new DataView(memory.buffer).getUint32(stdout.value, true), malloc(size), fully, size);
}

/** The program that was last sent. A Test runs it a thousand times. @type {WebAssembly.Module} */
let module;

/** An order with a binary only loads that. @type {(order: Order, streams: Streams) => Ending} */
export function runCompiled(order, streams) {
  const { source, binary } = order;
  if (binary) {
    module = new WebAssembly.Module(binary);
    return { end: "loaded" };
  }
  let complaint = "";
  const err = (/** @type {string} */ text) => {
    complaint = (complaint + text).slice(-300);
    streams.err(text);
  };
  const wasi = system(order, streams.out, err);
  /** @type {any} */
  let program;
  const flush = () => {
    program.flush_cout?.();
    program.fflush(0);
  };
  const tick = () => {
    if (!streams.isDue()) return;
    flush();
    streams.report(program.__hopblast_line.value);
  };
  const env = {
    ...makeChecks(() => program),
    __hopblast_tick: tick,
    __hopblast_doubt: () => streams.doubt(program.__hopblast_line.value),
  };
  try {
    program = new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi.wasiImport, env }).exports;
    bufferFully(program);
    const status = wasi.start({ exports: program }) & 255;
    return {
      end: status ? "crash" : "done",
      status: `${status}`,
      traceback: status ? `Exit status ${status}` : "",
      reusable: true,
    };
  } catch (error) {
    const { end, traceback, line = program?.__hopblast_line.value } = faultOf(error, complaint);
    try {
      flush(); // What it printed helps to find the fault.
    } catch {} // It may have spoilt its memory.
    return {
      end: end === "thrown" ? endByThrowing(traceback, source) : end,
      status: "signal",
      traceback,
      line: `${line || ""}`,
      reusable: true,
    };
  }
}
