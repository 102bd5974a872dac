// Runs the Go program as a solver. The first message has the program and its translation, and the rest are bytes for Go.
// Replies are bytes too; a string tells the page that this worker has failed.
import "./wasm_exec.js";

/**
 * Go's main fills in receive and step before it first blocks.
 * @type {{send(bytes: Uint8Array): void, translation?: string, receive?(bytes: Uint8Array): void, step?(): boolean}}
 */
const hopblast = { send: (bytes) => postMessage(bytes) };
Object.assign(globalThis, { hopblast });

/** @type {Uint8Array[]} */
const inbox = [];

// Each slice of work is a task of its own, so that newer messages get in between.
// A channel starts one at once, where setTimeout would wait 4 ms.
const slices = new MessageChannel();
let scheduled = false;

function schedule() {
  if (scheduled) return;
  scheduled = true;
  slices.port2.postMessage(null);
}

slices.port1.onmessage = () => {
  scheduled = false;
  if (hopblast.step?.()) schedule();
};

function deliver() {
  if (!hopblast.receive) return;
  for (const bytes of inbox.splice(0)) hopblast.receive(bytes);
  schedule();
}

/** @param {WebAssembly.Module} module */
async function run(module) {
  const go = new Go();
  const ended = go.run(await WebAssembly.instantiate(module, go.importObject));
  if (inbox.length > 0) deliver();
  await ended;
}

self.onmessage = ({ data }) => {
  if (data.program) {
    hopblast.translation = data.translation;
    run(data.program).then(
      () => postMessage("the solver stopped"),
      (error) => postMessage(String(error)),
    );
  } else {
    inbox.push(data);
    deliver();
  }
};

self.onmessageerror = () => postMessage("the solver could not read a message");
