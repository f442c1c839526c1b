// Another puzzle for the same exercise. The generator would make embed.js a fifth larger, so this
// renames the digits and shuffles the rows and columns until the search takes as many steps.

import * as wasm from "#wasm";
import { failure } from "../../engine/error.js";
import { schedule } from "../../replay/slices.js";

/** After this many steps in all, it settles for the nearest length that it has found. */
const MOST_WORK = 3e6;
/** What trying one rearrangement costs before its first step, in steps. */
const SETUP_WORK = 100;
/** A longer run is no exercise, and counting it would block the page. */
const LONGEST_RUN = 20_000;

/** @param {string} option What asked for another puzzle on a chessboard. */
export function onePuzzleError(option) {
  const message = `${option} needs a Sudoku, because N-Queens has only one puzzle of each size`;
  return failure("bad-option", { kind: "onePuzzle", option }, message);
}

/**
 * @param {string} puzzle
 * @param {string} strategy
 * @param {boolean} [all]
 * @param {number} [seed]
 * @returns {Promise<string>}
 */
export function variantOf(puzzle, strategy, all, seed = Math.floor(Math.random() * 2 ** 31)) {
  const wanted = stepsOf(puzzle, strategy, LONGEST_RUN, all);
  let best = { puzzle, miss: Infinity };
  let [tries, work] = [0, 0];
  return new Promise((resolve) =>
    schedule(() => {
      const disguised = wasm.disguise(puzzle, seed + tries++);
      const steps = stepsOf(disguised, strategy, Math.min(2 * wanted, LONGEST_RUN), all);
      const miss = Math.abs(steps - wanted);
      if (disguised !== puzzle && miss < best.miss) best = { puzzle: disguised, miss };
      work += SETUP_WORK + steps;
      if (best.miss > 0 && work < MOST_WORK) return false;
      resolve(best.puzzle);
      return true;
    }),
  );
}

/**
 * @param {string} puzzle
 * @param {string} strategy
 * @param {number} limit
 * @param {boolean} [all]
 */
function stepsOf(puzzle, strategy, limit, all) {
  const search = new wasm.Stepper(puzzle, strategy, all);
  search.advance(limit);
  const { placements, undos } = search.tally();
  search.free();
  return placements + undos;
}
