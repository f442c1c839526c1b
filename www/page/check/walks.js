import * as wasm from "#wasm";
import { solve, validate } from "../../api.js";

// The steps, as `src/validate/walk.rs` serializes them.
/** @typedef {{ cell: number, digit: number | null, seen: number[], repeats: number | null }} Cursor */
/** @typedef {{ round: number, offset: number, cursors: Cursor[], reads: number }} PassStep */
/** @typedef {import("../../player/model/types.js").Unit} Unit */
/** @typedef {{ unit: Unit, cells: number[], repeat: boolean, reads: number }} Comparison */

/** The order of a step's cursors. */
export const CURSORS = /** @type {const} */ (["row", "column", "box"]);

/** Both ways to validate one puzzle, on one clock. It is the `Track` that the view plays. */
export class Walks {
  step = 0;
  #onChange;

  /**
   * @param {string} puzzle
   * @param {() => void} onChange
   */
  constructor(puzzle, onChange) {
    this.puzzle = puzzle;
    /** @type {PassStep[]} */
    this.pass = wasm.singlePass(puzzle);
    /** @type {Comparison[]} */
    this.pairs = wasm.pairwise(puzzle);
    this.isValid = validate(puzzle).valid;
    this.verdict = solve(puzzle).verdict;
    this.length = Math.max(this.pass.length, this.pairs.length);
    this.horizon = this.length;
    this.#onChange = onChange;
  }

  get target() {
    return this.step;
  }

  get isAtEnd() {
    return this.step === this.length;
  }

  /** @param {number} step */
  seek(step) {
    this.step = Math.min(step, this.length);
    this.#onChange();
  }
}
