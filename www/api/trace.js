import * as wasm from "#wasm";
import { Pool } from "../engine/pool.js";
import { readPuzzle } from "./board.js";
import { readInteger, readOptions } from "./options.js";
import { checkStrategy, readAll, readMaxSteps, readStrategy } from "./strategy.js";

/**
 * @typedef {object} Step
 * @property {"place" | "undo"} type
 * @property {number} cell From 0, in reading order. For queens it is the row.
 * @property {number} digit For queens it is the column, from 1.
 */

/**
 * @typedef {object} Snapshot
 * @property {number} step The steps made.
 * @property {string} board The givens, with the placements that haven't been undone. For queens
 *   it is each row's column, as in `queens:2,4,.,.`.
 * @property {number} placements
 * @property {number} undos
 * @property {number} lookups
 * @property {number} [solutions] How many have been found. It is there only with `all`.
 */

/**
 * @typedef {object} TraceOptions
 * @property {import("./strategy.js").Strategy | undefined} [strategy] By default `naive`.
 * @property {number | undefined} [maxSteps] The step limit, by default 200,000,000.
 * @property {boolean | undefined} [all] Whether to go on after a solution, and find them all.
 */

/**
 * A run, searched only as far as it is read. Each iteration starts from the first step, and
 * `at(n)` is the state after `n` steps, or at the end if that is sooner.
 * @typedef {{ at(step: number): Snapshot, [Symbol.iterator](): IterableIterator<Step> }} Trace
 */

/** @type {Pool<wasm.Run>} A long run's checkpoints take a few megabytes. */
const seekers = /* @__PURE__ */ new Pool(16);
/** @type {Pool<wasm.Stepper>} One takes a few kilobytes. */
const steppers = /* @__PURE__ */ new Pool(256);

/** Steps come from wasm in batches, because a call into wasm costs more than a step. */
const BATCH_STEPS = 1024;

/**
 * One strategy's search of the board, step by step.
 * @param {import("./board.js").BoardInput} board A Sudoku, or `queens:N`.
 * @param {TraceOptions} [options]
 * @returns {Trace}
 */
export function trace(board, options) {
  const puzzle = readPuzzle(board);
  const given = readOptions(options, ["strategy", "maxSteps", "all"]);
  const strategy =
    given.strategy === undefined ? "naive" : readStrategy("strategy", given.strategy);
  const [maxSteps, all] = [readMaxSteps(given.maxSteps), readAll(given.all)];
  checkStrategy(puzzle, strategy);

  /** @type {Trace} */
  const run = {
    at(step) {
      const goal = step === Infinity ? step : readInteger("step", step, 0, Infinity);
      const seeker = seekers.borrow(run, () => new wasm.Run(puzzle, strategy, maxSteps, all));
      while (!seeker.seek(goal));
      return seeker.snapshot();
    },
    [Symbol.iterator]: () => steps(puzzle, strategy, maxSteps, all),
  };
  return run;
}

/**
 * @param {string} puzzle
 * @param {string} strategy
 * @param {number} maxSteps
 * @param {boolean} all
 * @returns {Generator<Step>}
 */
function* steps(puzzle, strategy, maxSteps, all) {
  const owner = {};
  let made = 0;
  const resume = () => {
    const stepper = new wasm.Stepper(puzzle, strategy, all);
    stepper.advance(made);
    return stepper;
  };
  try {
    for (;;) {
      const bytes = steppers.borrow(owner, resume).take(Math.min(BATCH_STEPS, maxSteps - made));
      if (bytes.length === 0) return;
      made += bytes.length / 3;
      for (let at = 0; at < bytes.length; at += 3) {
        yield { type: bytes[at] ? "undo" : "place", cell: bytes[at + 1], digit: bytes[at + 2] };
      }
    }
  } finally {
    steppers.release(owner);
  }
}
