// The figures that a lesson quotes, from runs of its own.

import * as wasm from "#wasm";
import { isOpenGuess, named, nextOption } from "../../replay/placement.js";
import { Run } from "../../replay/run.js";

/** @import { Lesson } from "./lessons.js" */
/** @import { NamedPlacement } from "../../replay/placement.js" */

/**
 * What a lesson can say before it is played, of its first lane at its first step.
 * @typedef {object} Opening
 * @property {number} step
 * @property {number} blanks
 * @property {number} fillings The ways to put any digit in each blank.
 * @property {number} candidateFillings The ways to put a candidate in each blank.
 * @property {NamedPlacement} latest
 */

/** @typedef {{ placements: number, undos: number, lookups: number, steps: number, solutions: number }} Totals */

/**
 * What its answer can say.
 * @typedef {object} Ending
 * @property {(strategy: string) => Totals} total
 * @property {number[]} undos Each lane's.
 * @property {NamedPlacement} next The first lane's placement one step on.
 * @property {{ cell: string, chain: { cell: string, digit: number }[] }} deadEnd
 *   The last lane's dead end one step on, and the forced values that led to it.
 * @property {Totals[]} others Those of the lesson's `otherRuns`.
 * @property {{ cell: string, digit: number, undos: number }} turn
 *   Where the first lane would turn back to from the first step, and the undos on the way.
 * @property {NamedPlacement & { step: number, cost: number }} costliest The first lane's costliest wrong guess.
 */

/** Stands in where a lesson has no such placement, and so doesn't speak of one. */
const NO_PLACEMENT = { cell: 0, digit: 0, options: [], step: 0 };

/** @type {(puzzle: string, strategy: string, all?: boolean) => Run} */
const runOf = (puzzle, strategy, all) =>
  new Run(puzzle, strategy, wasm.defaultMaxSteps(), () => {}, { all });

/**
 * A lesson opens early in its run, so this takes no time.
 * @param {Run} run
 * @param {number} step
 */
function momentAt(run, step) {
  while (!run.approach(step));
  return run.moment();
}

/**
 * Counts a run to its end, and frees it.
 * @param {Run} run
 * @returns {Promise<Totals>}
 */
async function totalsOf(run) {
  await run.counted();
  const { tally, steps } = run.progress;
  run.free();
  return { ...tally, steps, solutions: tally.solutions ?? Number(tally.outcome === "solved") };
}

/**
 * @param {Lesson} lesson
 * @returns {Opening}
 */
export function openingOf({ lanes, attributes }) {
  const run = runOf(attributes.puzzle, lanes[0]);
  const { step, candidates, path, shape } = momentAt(run, Number(attributes.step));
  run.free();
  const open = candidates.filter((digits) => digits.length > 0);
  return {
    step,
    blanks: open.length,
    fillings: shape.size ** open.length,
    candidateFillings: open.reduce((product, digits) => product * digits.length, 1),
    latest: named(path.at(-1) ?? NO_PLACEMENT, shape),
  };
}

/**
 * @param {Lesson} lesson
 * @returns {Promise<Ending>}
 */
export async function endingOf({ lanes, otherRuns, attributes }) {
  const runs = lanes.map((strategy) =>
    runOf(attributes.puzzle, strategy, "all-solutions" in attributes),
  );
  const [first, last] = [runs[0], runs[runs.length - 1]];
  const { step, path, shape } = momentAt(first, Number(attributes.step));
  const level = path.findLastIndex(isOpenGuess);
  const open = path[level] ?? NO_PLACEMENT;
  const next = momentAt(first, step + 1).path.at(-1) ?? NO_PLACEMENT;
  const { deadEnd } = momentAt(last, step + 1);
  await first.counted();
  const guess = await first.find((core) => core.costliestGuess());
  const totals = await Promise.all(runs.map(totalsOf));
  const others = await Promise.all(otherRuns.map((other) => totalsOf(runOf(...other))));
  const cost = guess?.fate?.kind === "undone" ? guess.fate.cost : 0;
  const turn = { cell: open.cell, digit: nextOption(open) ?? 0, undos: path.length - level };
  return {
    total: (strategy) => totals[lanes.indexOf(strategy)],
    undos: totals.map(({ undos }) => undos),
    next: named(next, shape),
    deadEnd: {
      ...named({ cell: deadEnd?.cell ?? 0 }, shape),
      chain: deadEnd?.chain.map((forced) => named(forced, shape)) ?? [],
    },
    others,
    turn: named(turn, shape),
    costliest: { ...named(guess?.placement ?? NO_PLACEMENT, shape), cost },
  };
}
