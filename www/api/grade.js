import * as wasm from "#wasm";
import { boardText } from "./board.js";

/** Easiest first. */
export const DIFFICULTIES = /** @type {const} */ (["easy", "medium", "hard", "expert"]);

/** @typedef {(typeof DIFFICULTIES)[number]} Difficulty */

/**
 * @typedef {object} Grade
 * @property {Difficulty} difficulty
 * @property {number} score Higher is harder for a person, within a difficulty and across them.
 * @property {string[]} techniques Those used, easiest first, as `"hidden-single"` or `"x-wing"`.
 */

/**
 * Solves a puzzle as a person would, and reports what that took. A small board, or a puzzle without
 * exactly one solution, is a `bad-puzzle`.
 * @param {import("./board.js").BoardInput} board
 * @returns {Grade}
 */
export function grade(board) {
  return wasm.grade(boardText(board));
}
