// The `practice` panel's exercise: the reader makes each step, and the core judges it.

/** @import { Judgement } from "#wasm" */

/** @typedef {{ cell: number, digit: number } | "undo"} Move */
/** @typedef {Exclude<Judgement, { kind: "right" | "ended" }>} Mistake */

/**
 * @typedef {object} PracticeResult
 * @property {string} puzzle
 * @property {string} strategy
 * @property {number} steps
 * @property {number} right The steps that were made at the first try, with no help.
 * @property {Partial<Record<Mistake["kind"], number>>} mistakes
 */

export class Practice {
  /** @type {number | undefined} The cell that the next digit goes in. */
  picked;
  #session;
  #from;
  /** A step counts only the first time that the reader comes to it. */
  #reached;
  #hasSlipped = false;
  #hasEnded = false;
  #right = 0;
  /** @type {PracticeResult["mistakes"]} */
  #mistakes = {};

  /** @param {import("./session.js").Session} session The exercise begins at its step. */
  constructor(session) {
    this.#session = session;
    this.#from = session.state.step;
    this.#reached = this.#from;
  }

  get isUnderWay() {
    return this.#reached > this.#from && !this.result;
  }

  /** @param {number} step Going back to the start, or past it, begins a new attempt. */
  isRewoundAt(step) {
    return step < this.#from || (step === this.#from && this.#hasEnded);
  }

  /** @param {number} step The clock has come here, by the reader's move or by any other means. */
  arrive(step) {
    this.picked = undefined;
    if (step <= this.#reached) return;
    this.#reached = step;
    this.#hasSlipped = false;
    this.#hasEnded = this.result !== undefined;
  }

  /** @param {number} cell */
  pick(cell) {
    this.picked = cell;
    this.#session.setRemark(undefined);
  }

  /** @param {Move} move */
  make(move) {
    const session = this.#session;
    const { race, state, step, playback } = session;
    if (this.result || step !== session.target) return;
    const judgement = race.lanes[state.lane].judge(move);
    const isNew = step === this.#reached;
    if (judgement.kind === "right") {
      if (isNew && !this.#hasSlipped) this.#right++;
      playback.goTo(step + 1);
      session.setRemark({ kind: "right" });
    } else if (judgement.kind !== "ended") {
      this.#hasSlipped ||= isNew;
      this.#mistakes[judgement.kind] = (this.#mistakes[judgement.kind] ?? 0) + 1;
      session.setRemark({ kind: "mistake", move, mistake: judgement });
    }
  }

  /** @returns {PracticeResult | undefined} Nothing until the last step has been made. */
  get result() {
    const { moment, playback, state } = this.#session;
    if (moment.outcome === null && moment.step < playback.range.to) return undefined;
    return {
      puzzle: state.puzzle,
      strategy: state.strategies[state.lane],
      steps: Math.max(moment.step - this.#from, 0),
      right: this.#right,
      mistakes: { ...this.#mistakes },
    };
  }
}
