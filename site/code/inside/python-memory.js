// Works on Python's memory from outside. `wasm` is Pyodide's Emscripten module.

const mostMemory = 1 << 30;

/** Makes Python raise MemoryError long before the browser would end the tab. */
export function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + Number(pages) * 65536 > mostMemory) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

/**
 * Copies the interpreter, and gives the function that puts the copy back, however a run has left it.
 * @param {any} wasm
 */
export function snapshot(wasm) {
  const pointer = wasm.stackSave();
  // The free part of the stack lies between the static data and the heap.
  const below = wasm.HEAPU8.slice(0, wasm._emscripten_stack_get_end());
  const above = wasm.HEAPU8.slice(pointer, wasm._sbrk(0));
  return () => {
    wasm.HEAPU8.set(below);
    wasm.HEAPU8.set(above, pointer);
    wasm.stackRestore(pointer);
  };
}

/** A module whose function f(object) calls the imported f with the imported stack pointer 4 KiB lower. */
function stackSpender() {
  const section = (/** @type {number} */ id, /** @type {number[]} */ bytes) => [id, bytes.length, ...bytes];
  const name = (/** @type {string} */ letter) => [1, letter.charCodeAt(0)];
  const [i32, add, subtract] = [0x7f, 0x6a, 0x6b];
  const move = (/** @type {number} */ how) => [0x23, 0, 0x41, 0x80, 0x20, how, 0x24, 0]; // s = s how 4096
  const body = [0, ...move(subtract), 0x20, 0, 0x10, 0, ...move(add), 0x0b];
  return new WebAssembly.Module(
    new Uint8Array([
      ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
      ...section(1, [1, 0x60, 1, i32, 0]), // types
      ...section(2, [2, ...name("m"), ...name("f"), 0, 0, ...name("m"), ...name("s"), 3, i32, 1]), // imports
      ...section(3, [1, 0]), // functions
      ...section(7, [1, ...name("f"), 0, 1]), // exports
      ...section(10, [1, body.length, ...body]), // code
    ]),
  );
}

/**
 * Python frees a chain of objects by recursion, and puts the rest off when its stack in memory runs low. Here that
 * recursion spends only the browser's stack, which Python cannot see. So make each level spend the other one too.
 * @param {any} wasm
 * @param {number[]} types the addresses of the types that a chain may pass through
 */
export function freeChainsInParts(wasm, types) {
  const [deallocSlot, stackBytes, spender] = [52, 1 << 20, stackSpender()];
  for (const index of new Set(types.map((type) => wasm._PyType_GetSlot(type, deallocSlot)))) {
    const imports = { m: { f: wasm.wasmTable.get(index), s: wasm.___stack_pointer } };
    wasm.wasmTable.set(index, new WebAssembly.Instance(spender, imports).exports.f);
  }
  const bottom = wasm._emscripten_stack_get_base() - stackBytes;
  wasm._PyUnstable_ThreadState_SetStackProtection(wasm._PyThreadState_Get(), bottom, stackBytes);
}
