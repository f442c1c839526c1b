// Generating to order and grading, through the public API.

import { undoku } from "./package.js";
import { timed } from "./timed.js";

/**
 * Gives each order's puzzle, or the code of its error.
 * @param {string[]} orders Options, as `JSON.stringify` writes them: `Infinity` is `null`.
 */
export function generate(orders) {
  const options = orders.map((order) => JSON.parse(order, (_, value) => value ?? Infinity));
  return timed(() => options.map((order) => orCode(() => undoku.generate(order).puzzle)));
}

/**
 * Gives the seconds that each puzzle took: the less of two tries, as the machine may interrupt one.
 * @param {string[]} puzzles
 */
export function gradeEach(puzzles) {
  /** @param {string} puzzle */
  const once = (puzzle) => timed(() => [orCode(() => undoku.grade(puzzle).difficulty)]).seconds;
  return timed(() => puzzles.map((puzzle) => Math.min(once(puzzle), once(puzzle))));
}

/** @param {() => string} work */
function orCode(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Error && "code" in error) return String(error.code);
    throw error;
  }
}
