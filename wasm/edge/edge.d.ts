// What worker.js shares with main.go, and the little that it needs of the Workers runtime.

interface Exchange {
  method: string;
  url: string;
  /** Content-Length, or 0 if the request does not say. */
  length: number;
  /** What Go has yet to read of the latest part of the upload. Undefined once the upload has ended. */
  chunk?: Uint8Array;
  gone?: boolean;
  resume?(): void;
  reply?: { status: number; headers: Record<string, string>; body: Uint8Array<ArrayBuffer> };
}

interface Instance {
  serve(exchange: Exchange): void;
  crashed: boolean;
}

declare const hopblastServe: Instance["serve"];

interface Scheduler {
  wait(milliseconds: number, options: { signal: AbortSignal }): Promise<void>;
}

declare module "*.wasm" {
  const module: WebAssembly.Module;
  export default module;
}
