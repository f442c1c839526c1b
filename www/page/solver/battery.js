// The fixed puzzles that a solver is judged on. `scripts/battery/` chose them.

import text from "../../../src/bin/sudoku/judge/battery.txt" with { type: "text" };

/** @typedef {{ puzzle: string, solutions: number }} TestPuzzle */

/**
 * @param {number} size
 * @returns {TestPuzzle[]} The first is the sample: plain, with a few blanks.
 */
export function battery(size) {
  return [...text.matchAll(/^([\d.]+) (\d+)/gm)]
    .filter(([, puzzle]) => puzzle.length === size * size)
    .map(([, puzzle, solutions]) => ({ puzzle, solutions: Number(solutions) }));
}
