// The page's side of a harness: it has programs run on puzzles, and turns each run into a trial.

import { SCRIPT } from "./calls.js";

/** @import { Trial } from "../judge.js" */
/** @import { Call } from "./calls.js" */
/** @import { Run, Task } from "./harness/index.js" */

/**
 * @typedef {object} Host
 * @property {Pick<import("../sandbox/sandbox.js").Sandbox, "start">} workers
 * @property {string} harness Its script.
 * @property {AbortSignal} signal Ends every worker.
 */

/** @typedef {Trial & { run: Run }} RunTrial */

/** With few blanks, only endless recursion fills the stack. With more, Node's may be large enough. */
const FEW_BLANKS = 15;

export class Harness {
  #worker;
  #lines;
  #closing = new AbortController();
  /** @type {(reply: any) => void} */
  #onReply = () => {};

  /**
   * @param {Host} host
   * @param {string[]} programs As `instrument` wrote them.
   * @param {string[]} lines The calls that each has.
   */
  constructor({ workers, harness, signal }, programs, lines) {
    signal.throwIfAborted();
    const fail = () => this.close();
    const script = `globalThis.$undokuPrograms = [${programs}];\n${harness}`;
    this.#worker = workers.start(script, (reply) => this.#onReply(reply), fail);
    this.#lines = lines;
    signal.addEventListener("abort", fail, { signal: this.#closing.signal });
  }

  close() {
    this.#closing.abort();
    this.#worker.close();
    this.#worker.post = () => this.#onReply("failed");
    this.#onReply("failed");
  }

  /**
   * Rejects if the worker fails or is closed.
   * @param {Call} call
   * @param {import("../battery.js").TestPuzzle} test
   * @param {Pick<Task, "program" | "ticks" | "seconds" | "record">} options
   * @returns {Promise<RunTrial>}
   */
  async trial({ line, isCounter }, { puzzle, solutions }, options) {
    const call = line === SCRIPT ? null : this.#lines.indexOf(line);
    const stops = line.match(/[\p{L}\w$]+/gu) ?? [];
    /** @type {Run} */
    const run = await new Promise((resolve, reject) => {
      this.#onReply = (reply) => (reply === "failed" ? reject(new Error(reply)) : resolve(reply));
      this.#worker.post({ ...options, call, stops, puzzle });
    });
    const { boards, kept, returned, count, halted, error } = run;
    /** @type {RunTrial} */
    const trial = { puzzle, solutions, boards, kept, returned, count, isCounter, run };
    // A search by chance that gives up is left with a full board, which is no claim.
    if (run.isByChance && solutions === 0) trial.kept = [];
    if (halted) trial.doubt = halted;
    else if (error?.isOverflow && puzzle.split(".").length > FEW_BLANKS)
      trial.doubt = { kind: "crashed" };
    else if (error?.isOverflow) trial.failure = { kind: "recursion", line: error.line };
    else if (error) trial.failure = { kind: "exception", line: error.line, message: error.message };
    return trial;
  }
}
