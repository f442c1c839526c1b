// The figures that a lesson quotes, from runs of its own: the lanes on screen may have been changed.

import { compare } from "../../api.js";
import { isOpenGuess, named, nextOption, readState, Session } from "../../player/shared.js";

/** @import { Lesson } from "./lessons.js" */
/** @import { Named } from "../../player/shared.js" */

/**
 * What a lesson can say before it is played, of its first lane at its first step.
 * @typedef {object} Opening
 * @property {number} step
 * @property {number} blanks
 * @property {number} fillings The ways to put any digit in each blank.
 * @property {number} candidateFillings The ways to put a candidate in each blank.
 * @property {Named} latest
 */

/**
 * @typedef {object} Ending
 * @property {(strategy: string) => { placements: number, undos: number, lookups: number, steps: number }} total
 * @property {number[]} undos Each lane's.
 * @property {Named} next The first lane's placement one step on.
 * @property {{ cell: string, chain: { cell: string, digit: number }[] }} deadEnd
 *   The last lane's dead end one step on, and the forced values that led to it.
 * @property {number[]} otherPlacements The last lane's strategy's, on the lesson's other puzzles.
 * @property {{ cell: string, digit: number, undos: number }} turn
 *   Where the first lane would turn back to from the first step, and the undos on the way.
 * @property {Named & { step: number, cost: number }} costliest The first lane's costliest wrong guess.
 */

/** Stands in where a lesson has no such placement, and so doesn't speak of one. */
const NO_PLACEMENT = { cell: 0, digit: 0, options: [], step: 0 };

/**
 * @param {Lesson} lesson
 * @param {string[]} strategies
 */
async function sessionOf({ attributes: { puzzle, step } }, strategies) {
  const session = new Session({ ...readState({ puzzle, step }).state, strategies });
  await session.race.settled;
  return session;
}

/**
 * @param {Lesson} lesson
 * @returns {Promise<Opening>}
 */
export async function openingOf(lesson) {
  const session = await sessionOf(lesson, lesson.counted.slice(0, 1));
  const { moment, race } = session;
  session.free();
  const open = moment.candidates.filter((digits) => digits.length > 0);
  return {
    step: moment.step,
    blanks: open.length,
    fillings: race.shape.size ** open.length,
    candidateFillings: open.reduce((product, digits) => product * digits.length, 1),
    latest: named(moment.path.at(-1) ?? NO_PLACEMENT, race.shape),
  };
}

/**
 * @param {Lesson} lesson
 * @returns {Promise<Ending>}
 */
export async function endingOf(lesson) {
  const session = await sessionOf(lesson, lesson.counted);
  const { moment, race } = session;
  const level = moment.path.findLastIndex(isOpenGuess);
  const open = moment.path[level] ?? NO_PLACEMENT;
  await session.seek(moment.step + 1);
  const next = session.moment.path.at(-1) ?? NO_PLACEMENT;
  const { deadEnd, strategy } = race.moments[race.moments.length - 1];
  await session.seek(Infinity);
  const guess = await race.lanes[0].find((core) => core.costliestGuess());
  const totals = race.lanes.map(({ progress }) => ({ ...progress.tally, steps: progress.steps }));
  session.free();
  const cost = guess?.fate?.kind === "undone" ? guess.fate.cost : 0;
  const turn = { cell: open.cell, digit: nextOption(open) ?? 0, undos: moment.path.length - level };
  return {
    total: (strategy) => totals[lesson.counted.indexOf(strategy)],
    undos: totals.map(({ undos }) => undos),
    next: named(next, race.shape),
    deadEnd: {
      ...named({ cell: deadEnd?.cell ?? 0 }, race.shape),
      chain: deadEnd?.chain.map((forced) => named(forced, race.shape)) ?? [],
    },
    otherPlacements: lesson.otherPuzzles.map(
      (puzzle) => compare(puzzle, { strategies: [strategy?.name ?? "naive"] })[0].placements,
    ),
    turn: named(turn, race.shape),
    costliest: { ...named(guess?.placement ?? NO_PLACEMENT, race.shape), cost },
  };
}
