// Passes on what a run prints while it runs, so that a stop loses nothing. A busy worker cannot be asked.

const mostOutput = 1 << 20;
/** Between reports, in milliseconds */
const interval = 100;
/** The first writes are passed on at once, since the program may then hang where no report is made. */
const eagerWrites = 100;

const now = performance.now.bind(performance); // A JavaScript run hides it.

export class Streams {
  /** What the page has not been told yet */
  #fresh = { output: "", errors: "", lines: "" };
  #due = now() + interval;
  #outSize = 0;
  #errSize = 0;
  #writes = 0;
  #doubt = "";
  #keep;
  #send;
  errLines = 0;

  /**
   * @param {number} keep characters of standard error
   * @param {(message: object) => void} send
   */
  constructor(keep, send) {
    this.#keep = keep;
    this.#send = send;
  }

  /** @param {string} text */
  out = (text) => {
    if (this.#outSize <= mostOutput) this.#fresh.output += text;
    this.#outSize += text.length;
    // The program might catch an error, so the page ends it. The next report would know its line, if one comes.
    if (this.#outSize > 4 * mostOutput) this.#send(this.close({ end: "output" }));
    else if (this.#outSize > mostOutput) this.#due = 0;
    this.#wrote();
  };

  /** @param {string} text */
  err = (text) => {
    if (this.#errSize <= this.#keep) this.#fresh.errors += text;
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) this.errLines++;
    this.#errSize += text.length;
    this.#wrote();
  };

  /** @param {string} line of a trace */
  step(line) {
    this.#fresh.lines += `${line}\n`;
  }

  /** Notes the first line at which the run may have parted from a judge's. @param {number} line */
  doubt(line) {
    this.#doubt ||= `${line}`;
  }

  #wrote() {
    if (++this.#writes <= eagerWrites && this.#keep > 0) this.#send({ ...this.#take(), partial: true });
  }

  #take() {
    const fresh = this.#fresh;
    this.#fresh = { output: "", errors: "", lines: "" };
    return { ...fresh, errLines: this.errLines, doubt: this.#doubt };
  }

  /** Says whether it is time for the runtime to flush the program's buffers and call report. */
  isDue() {
    return now() >= this.#due;
  }

  /** @param {number} line that the program is at */
  report(line) {
    this.#due = now() + interval;
    const at = { line: `${line || ""}` };
    this.#send(
      this.#outSize > mostOutput ? this.close({ end: "output", ...at }) : { ...this.#take(), ...at, partial: true },
    );
  }

  /** Gives the last message of the run. @param {import("./worker.js").Ending} ending */
  close(ending) {
    return { line: "", ...ending, ...this.#take(), ...(this.#outSize > mostOutput && { end: "output" }) };
  }
}
