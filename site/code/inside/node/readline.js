// The modules readline and readline/promises, for an input that is no terminal.
import { EventEmitter, iterateEvents, stringDecoder } from "./ports.js";
import { lack, lackFunctions, nodeError } from "./run.js";

export function makeReadline() {
  class Interface extends EventEmitter {
    line = "";
    #prompt;
    #query = "";
    #unfinished = "";
    #afterReturn = false;
    /** @type {((line: string) => void) | undefined} */
    #answer;
    /** @type {unknown} */
    #lines;

    /** @param {any[]} values the options, or else the input, the output, a completer and whether it is a terminal */
    constructor(...values) {
      super();
      const options = values[0]?.input ? values[0] : { input: values[0], output: values[1], terminal: values[3] };
      const { input, output, terminal = false, prompt = "> " } = options;
      if (terminal && output) lack("readline for a terminal");
      this.input = input;
      this.output = output;
      this.terminal = terminal;
      this.#prompt = prompt;
      const decoder = new stringDecoder.StringDecoder("utf8");
      const listeners = Object.entries({
        data: (/** @type {unknown} */ data) => this.write(decoder.write(data), true),
        error: (/** @type {unknown} */ error) => this.emit("error", error),
        end: () => {
          if (this.#unfinished) this.emit("line", this.#unfinished);
          this.close();
        },
      });
      for (const [event, listener] of listeners) input.on(event, listener);
      this.once("close", () => {
        for (const [event, listener] of listeners) input.removeListener(event, listener);
      });
      input.resume();
    }

    /** Takes text as if it were typed. @type {(text: string, isFromInput?: boolean) => void} */
    write(text, isFromInput) {
      if (isFromInput !== true) this.resume();
      const lines = (this.#afterReturn ? text.replace(/^\n/, "") : text).split(/\r\n|\n|\r/);
      this.#afterReturn = text.endsWith("\r");
      lines[0] = this.#unfinished + lines[0];
      this.#unfinished = lines.pop() ?? "";
      for (const line of lines) {
        const answer = this.#answer;
        this.#answer = undefined;
        if (answer) answer(line);
        else this.emit("line", line);
      }
    }

    /** @type {(query: string, ...rest: any[]) => unknown} */
    question(query, ...rest) {
      if (this.closed) throw nodeError("ERR_USE_AFTER_CLOSE", "readline was closed");
      const answer = rest.find((value) => typeof value === "function");
      if (!answer) return;
      if (!this.#answer) this.#query = query;
      this.#answer ??= answer;
      this.prompt();
    }

    prompt() {
      this.resume();
      this.output?.write(this.getPrompt());
    }

    getPrompt() {
      return this.#answer ? this.#query : this.#prompt;
    }

    /** @param {string} prompt */
    setPrompt(prompt) {
      this.#prompt = prompt;
    }

    pause() {
      if (this.paused) return;
      this.input.pause();
      this.paused = true;
      this.emit("pause");
      return this;
    }

    resume() {
      if (!this.paused) return;
      this.input.resume();
      this.paused = false;
      this.emit("resume");
      return this;
    }

    close() {
      if (this.closed) return;
      this.pause();
      this.closed = true;
      this.emit("close");
    }

    [Symbol.asyncIterator]() {
      this.#lines ??= iterateEvents(this, "line", "close", ([line]) => line);
      return this.#lines;
    }
  }

  class PromisingInterface extends Interface {
    /** @param {string} query */
    question(query) {
      return new Promise((resolve) => super.question(query, resolve));
    }
  }
  Object.assign(Interface.prototype.question, {
    [Symbol.for("nodejs.util.promisify.custom")]: PromisingInterface.prototype.question,
  });

  /** Node's Interface can be called without `new`. @param {typeof Interface} Kind */
  const moduleOf = (Kind) => ({
    Interface: new Proxy(Kind, { apply: (_, __, values) => new Kind(...values) }),
    createInterface: (/** @type {unknown[]} */ ...values) => new Kind(...values),
  });
  const promises = lackFunctions(moduleOf(PromisingInterface), "readline/promises", "Readline");
  const forTerminals = "clearLine clearScreenDown cursorTo emitKeypressEvents moveCursor";
  return lackFunctions({ ...moduleOf(Interface), promises }, "readline", forTerminals);
}
