// Types for wasm_exec.js, which the build copies from the Go installation.
export {};

declare global {
  class Go {
    importObject: WebAssembly.Imports;
    /** Runs main until it blocks. The promise settles when the program ends. */
    run(instance: WebAssembly.Instance): Promise<void>;
  }
}
