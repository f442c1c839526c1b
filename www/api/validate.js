import * as wasm from "#wasm";
import { boardText } from "./board.js";

/**
 * A digit that one unit holds more than once.
 * @typedef {object} Conflict
 * @property {"row" | "column" | "box"} unit
 * @property {number} index Which of its kind, from 0.
 * @property {number} digit
 * @property {number[]} cells The cells that hold it, from 0 in reading order.
 */

/**
 * @typedef {object} Validation
 * @property {boolean} valid No unit repeats a digit. A valid board may still have no solution.
 * @property {boolean} complete No cell is blank.
 * @property {Conflict[]} conflicts
 */

/**
 * Finds every digit that a row, column or box repeats.
 * @param {import("./board.js").BoardInput} board
 * @returns {Validation}
 */
export function validate(board) {
  return wasm.validate(boardText(board));
}
