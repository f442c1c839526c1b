import * as wasm from "#wasm";
import { readPuzzle } from "./board.js";
import { readList, readOptions } from "./options.js";
import { checkStrategy, readAll, readMaxSteps, readStrategy } from "./strategy.js";

/** @import { Strategy } from "./strategy.js" */

/** V8 optimizes wasm between calls, not during one, so a long run is made in slices. */
const SLICE_STEPS = 500_000;

/** @typedef {"solved" | "unsolvable" | "conflict" | "stopped"} Outcome */

/**
 * @typedef {object} Tally
 * @property {Strategy} strategy
 * @property {Outcome} outcome `stopped` means that it made `maxSteps` steps and needed another.
 * @property {number} placements
 * @property {number} undos
 * @property {number} lookups Times that a cell's candidates, or a digit's places, were worked out.
 * @property {number} [solutions] How many it found. It is there only with `all`.
 */

/**
 * @typedef {object} CompareOptions
 * @property {readonly Strategy[] | undefined} [strategies] By default `naive` and `optimized`.
 * @property {number | undefined} [maxSteps] The step limit of each run, by default 200,000,000.
 * @property {boolean | undefined} [all] Whether to go on after a solution, and count them all.
 */

/**
 * Runs each strategy on the board, and counts its work.
 * @param {import("./board.js").BoardInput} board A Sudoku, or `queens:N`.
 * @param {CompareOptions} [options]
 * @returns {Tally[]} In the order of `strategies`.
 */
export function compare(board, options) {
  const puzzle = readPuzzle(board);
  const given = readOptions(options, ["strategies", "maxSteps", "all"]);
  const { strategies = ["naive", "optimized"] } = given;
  const [maxSteps, all] = [readMaxSteps(given.maxSteps), readAll(given.all)];
  const names = readList("strategies", strategies, (name, index) =>
    readStrategy(`strategies[${index}]`, name),
  );
  for (const strategy of names) checkStrategy(puzzle, strategy);
  return names.map((strategy) => count(puzzle, strategy, maxSteps, all));
}

/**
 * @param {string} puzzle
 * @param {Strategy} strategy
 * @param {number} maxSteps
 * @param {boolean} all
 * @returns {Tally}
 */
function count(puzzle, strategy, maxSteps, all) {
  const stepper = new wasm.Stepper(puzzle, strategy, all);
  try {
    advanceInSlices(stepper, maxSteps);
    return { strategy, ...stepper.tally() };
  } finally {
    stepper.free();
  }
}

/**
 * Runs a search to its end, or for `maxSteps` steps.
 * @internal
 * @param {{ advance(steps: number): boolean }} search
 * @param {number} maxSteps
 */
export function advanceInSlices(search, maxSteps) {
  let left = maxSteps;
  while (left > 0 && search.advance(Math.min(left, SLICE_STEPS))) left -= SLICE_STEPS;
}
