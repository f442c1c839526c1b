// The exercise's question at every step: the reader makes the move, and the core judges it.

import { Exercise } from "./exercise.js";

/** @import { Judgement } from "#wasm" */

/** @typedef {{ cell: number, digit: number } | "undo"} Move */
/** @typedef {Exclude<Judgement, { kind: "right" | "ended" }>} Mistake */

/**
 * @typedef {object} PracticeResult
 * @property {string} puzzle
 * @property {string} strategy
 * @property {number} steps All those of the run, or of its `range`.
 * @property {number} right The steps that were made at the first try, with no help.
 * @property {Partial<Record<Mistake["kind"], number>>} mistakes
 */

/**
 * What is stored, from the reader's first move on. Only the step after `reached` can earn a mark.
 * @typedef {object} Attempt
 * @property {number} reached
 * @property {number} right
 * @property {number} shown The steps that the reader was shown, or skipped.
 * @property {boolean} hasSlipped At the step after `reached`.
 * @property {PracticeResult["mistakes"]} mistakes
 */

const MOVE = /** @type {const} */ ({ kind: "move", answeredBy: "move" });

export class Practice extends Exercise {
  /** @type {number | undefined} The cell that the next digit goes in. */
  markedCell;
  /** @type {PracticeResult | undefined} Set when the attempt is finished here, and not restored. */
  newResult;
  #stored = this.#load();

  get question() {
    return this.isAsking ? MOVE : undefined;
  }

  get isAsking() {
    return !this.result;
  }

  get isBegun() {
    return this.#stored !== undefined;
  }

  get locksLane() {
    return this.isBegun && this.isAsking;
  }

  get #from() {
    return this.session.playback.range.from;
  }

  /** @returns {Attempt} Until the first move it follows the clock, so looking around costs nothing. */
  get attempt() {
    const reached = this.session.moment.step;
    const shown = Math.max(reached - this.#from, 0);
    return this.#stored ?? { reached, right: 0, shown, hasSlipped: false, mistakes: {} };
  }

  /** Takes up what another tab or player has done to the attempt. Returns whether there was any. */
  refresh() {
    const stored = this.#load();
    if (JSON.stringify(stored) === JSON.stringify(this.#stored)) return false;
    this.#stored = stored;
    this.session.playback.goTo(stored?.reached ?? this.#from);
    return true;
  }

  /** Called when the clock has come to a step. Any that it passed on the way were shown. */
  arrive() {
    this.markedCell = undefined;
    const { step } = this.session.moment;
    if (step > this.attempt.reached && !this.refresh()) this.#showUpTo(step);
  }

  /** @param {{ cell: number, digit?: number }} picked */
  pick({ cell, digit }) {
    if (digit) return this.make({ cell, digit });
    this.markedCell = cell;
    this.session.setMessage(undefined);
  }

  /** @param {number} digit */
  write(digit, cell = this.markedCell) {
    if (cell === undefined) this.session.setMessage({ kind: "noCell" });
    else this.make({ cell, digit });
  }

  /** @param {Move} move */
  make(move) {
    if (!this.#takesMove()) return;
    const { session } = this;
    const { race, state, step, playback } = session;
    const judgement = race.lanes[state.lane].judge(move);
    const { reached, right, hasSlipped, mistakes } = this.attempt;
    const counts = step === reached;
    if (judgement.kind === "right") {
      if (counts)
        this.#save({ reached: step + 1, right: right + Number(!hasSlipped), hasSlipped: false });
      playback.goTo(step + 1);
      session.setMessage({ kind: "right" });
    } else if (judgement.kind !== "ended") {
      const times = (mistakes[judgement.kind] ?? 0) + 1;
      if (counts)
        this.#save({ hasSlipped: true, mistakes: { ...mistakes, [judgement.kind]: times } });
      session.setMessage({ kind: "mistake", move, mistake: judgement });
    }
  }

  showNext() {
    if (!this.#takesMove()) return;
    const { session } = this;
    if (session.step === this.attempt.reached) this.#showUpTo(session.step + 1);
    session.playback.goTo(session.step + 1);
    session.setMessage({ kind: "shown" });
  }

  /** @returns {PracticeResult | undefined} Nothing until the last step has been reached. */
  get result() {
    const { race, playback, state } = this.session;
    const { complete, steps } = race.lanes[state.lane].progress;
    const end = Math.min(complete ? steps : Infinity, playback.range.to);
    const { reached, right, mistakes } = this.attempt;
    if (reached < end) return undefined;
    return {
      puzzle: state.puzzle,
      strategy: state.strategies[state.lane],
      steps: Math.max(reached - this.#from, 0),
      right,
      mistakes: { ...mistakes },
    };
  }

  #takesMove() {
    return !this.refresh() && !this.result && this.session.step === this.session.target;
  }

  /** @param {number} step */
  #showUpTo(step) {
    const { reached, shown } = this.attempt;
    this.#save({ reached: step, shown: shown + step - reached, hasSlipped: false });
  }

  /** @param {Partial<Attempt>} patch */
  #save(patch) {
    this.#stored = { ...this.attempt, ...patch };
    this.session.attempts.set(this.name, this.#stored);
    this.newResult = this.result;
  }

  /** @returns {Attempt | undefined} Nothing if what is stored is damaged. */
  #load() {
    const stored = /** @type {Attempt | undefined} */ (this.session.attempts.get(this.name));
    if (!stored?.mistakes) return undefined;
    const counts = [stored.reached, stored.right, stored.shown, ...Object.values(stored.mistakes)];
    return counts.every((count) => Number.isInteger(count) && count >= 0) ? stored : undefined;
  }
}
