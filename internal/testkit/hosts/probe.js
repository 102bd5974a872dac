// Wraps the Worker in tests and benchmarks, to look at its Go instance and to break it. It is never deployed.
import worker from "./worker.js";

const instances = [];
const { run } = Go.prototype;
Go.prototype.run = function (instance) {
  instances.push({ go: this, memory: instance.exports.mem });
  return run.call(this, instance);
};

const questions = {
  "/probe/instances": () => instances.length,
  "/probe/memory": () => instances.at(-1).memory.buffer.byteLength,
  "/probe/crash"() {
    instances.at(-1).go.exited = true; // as after a fatal error
    return instances.length;
  },
};

export default {
  fetch(request, ...rest) {
    const question = questions[new URL(request.url).pathname];
    return question ? Response.json(question()) : worker.fetch(request, ...rest);
  },
};
