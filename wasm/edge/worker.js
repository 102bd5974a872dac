// The Cloudflare Worker. main.go says how the work is divided between it and this file.
import module from "./api.wasm";
import "./wasm_exec.js";

/** @type {Instance | undefined} */
let kept;

/** @returns {Instance} */
function start() {
  const go = new Go();
  // Go's timers would be set in one request and cleared in another, where the same number means another timer.
  // It can do without them, since it looks at its clock whenever it is resumed.
  const timers = { "runtime.scheduleTimeoutEvent"() {}, "runtime.clearTimeoutEvent"() {} };
  const running = go.run(new WebAssembly.Instance(module, { gojs: { ...go.importObject.gojs, ...timers } }));
  running.catch(console.error);
  return { serve: hopblastServe, crashed: false };
}

/** @param {Instance} instance @param {Request} request */
async function converse(instance, request) {
  const { method, url, headers, signal } = request;
  const upload = request.body?.getReader();
  /** @type {Exchange} */
  const exchange = { method, url, length: Number(headers.get("Content-Length")), chunk: upload && new Uint8Array() };
  instance.serve(exchange);
  while (!exchange.reply) {
    try {
      if (upload && exchange.chunk?.length === 0) exchange.chunk = (await upload.read()).value;
      else await scheduler.wait(1, { signal });
    } catch {
      exchange.gone = true;
    }
    if (instance.crashed) throw new Error("Go crashed during another request");
    if (!exchange.reply) exchange.resume?.();
  }
  // Drop the rest of a refused upload. Hanging up on it would hide the reply from many clients.
  upload?.releaseLock();
  if (exchange.chunk) await request.body?.pipeTo(new WritableStream()).catch(() => {});
  const { body, ...head } = exchange.reply;
  return new Response(body.length ? body : null, head);
}

/** @param {Request} request */
async function answer(request) {
  if (!kept || kept.crashed) kept = start();
  const instance = kept;
  try {
    return await converse(instance, request);
  } catch (error) {
    // The handler survives a panic by itself. After anything worse, the next request gets a new instance.
    console.error(error);
    instance.crashed = true;
    const cause = "Hopblast failed on this request, by a fault of its own";
    const head = { status: 500, headers: { "Access-Control-Allow-Origin": "*" } };
    return Response.json({ error: cause, line: null, column: null, cause }, head);
  }
}

export default {
  /** @param {Request} request @param {unknown} _ @param {{waitUntil(work: Promise<unknown>): void}} context */
  fetch(request, _, context) {
    const response = answer(request);
    context.waitUntil(response); // or a client that left would never give up its place in the queue
    return response;
  },
};
