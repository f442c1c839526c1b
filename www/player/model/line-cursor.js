import { keyLineOf, linesOf } from "./lines.js";

/** More lines than any step has, and so a way to name its last before it is on show. */
export const LAST_LINE = 9999;

/** Where a session that goes line by line is, among the lines of its step. */
export class LineCursor {
  #session;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** A lane that ended at an earlier step has nothing left to run. */
  get #first() {
    const { moment, step } = this.#session;
    return moment.step < step ? this.#last : 0;
  }

  get #last() {
    return Math.max(linesOf(this.#session.moment).length - 1, 0);
  }

  /** @param {number} index */
  #clamp(index) {
    return Math.min(Math.max(index, this.#first), this.#last);
  }

  get index() {
    const { state, moment } = this.#session;
    return this.#clamp(state.line ?? keyLineOf(moment));
  }

  /** @returns {import("./lines.js").Line | undefined} */
  get line() {
    return linesOf(this.#session.moment)[this.index];
  }

  get isOnLast() {
    return this.index === this.#last;
  }

  /**
   * Moves as far as the step's lines allow, and returns whether that was anywhere.
   * @param {number} lines
   */
  moveBy(lines) {
    const line = this.#clamp(this.index + lines);
    if (line === this.index) return false;
    this.#session.update({ line, question: null, answer: null });
    return true;
  }
}
