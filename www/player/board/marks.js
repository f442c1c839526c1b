// Marks for any problem's board. They find the squares that a variable or a value stands on.

import { isOpenGuess } from "../../replay/placement.js";
import { digitsOn, squareOf, squaresOf } from "../../replay/shape.js";

/** @import { Moment } from "#wasm" */
/** @import { CellLook } from "../../ui/board/paint.js" */

/**
 * The looks of a variable: of one value's square, else of the placed value's, else of all its squares.
 * @param {CellLook[]} looks
 * @param {Moment} moment
 * @param {number} cell
 * @param {number} [digit]
 */
export function looksOf(looks, { board, shape }, cell, digit = digitsOn(board)[cell]) {
  const squares = digit ? [squareOf({ cell, digit }, shape)] : squaresOf(cell, shape);
  return squares.map((square) => looks[square]);
}

/**
 * @param {CellLook[]} looks
 * @param {CellLook} marks
 */
export function mark(looks, marks) {
  for (const look of looks) Object.assign(look, marks);
}

/**
 * @param {CellLook[]} looks
 * @param {Moment} moment
 */
export function ringGuesses(looks, { path, shape }) {
  for (const guess of path.filter(isOpenGuess)) looks[squareOf(guess, shape)].isRinged = true;
}

/**
 * Shows that the value of `attacker` rules out another.
 * @param {CellLook[]} looks
 * @param {Moment} moment
 * @param {number} attacker
 * @param {{ cell: number, digit: number }} target
 */
export function markAttack(looks, moment, attacker, target) {
  const [look] = looksOf(looks, moment, attacker);
  look.attacks = [...(look.attacks ?? []), squareOf(target, moment.shape)];
}

/**
 * Pencils in each empty variable's values, each on its own square.
 * @param {CellLook[]} looks
 * @param {Moment} moment
 * @param {{ domains: number[][], removals: { cell: number, digit: number }[], pencil: CellLook["pencil"] }} shown
 */
export function pencilIn(looks, { board, shape }, { domains, removals, pencil }) {
  digitsOn(board).forEach((placed, cell) => {
    const removed = removals.filter((one) => one.cell === cell).map(({ digit }) => digit);
    for (const square of placed ? [] : squaresOf(cell, shape)) {
      const isHere = (/** @type {number} */ digit) => squareOf({ cell, digit }, shape) === square;
      const marks = { candidates: domains[cell].filter(isHere), removed: removed.filter(isHere) };
      if (!looks[square].digit) Object.assign(looks[square], marks, { pencil });
    }
  });
}
