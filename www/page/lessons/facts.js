// The figures that a lesson quotes, from runs of its own: the lanes on screen may have been changed.

import { isOpenGuess, nextOption } from "../../player/model/placement.js";
import { Race } from "../../player/model/race.js";

/** @import { Lesson } from "./lessons.js" */
/** @import { Moment, Placement, Progress, Strategy } from "../../player/model/types.js" */

/**
 * What a lesson can say before it is played, of its first lane at its first step.
 * @typedef {object} Opening
 * @property {number} blanks
 * @property {number} fillings The ways to put any digit in each blank.
 * @property {number} candidateFillings The ways to put a candidate in each blank.
 * @property {Placement} latest
 */

/**
 * @typedef {object} Ending
 * @property {(strategy: Strategy) => Progress["tally"] & { steps: number }} total
 * @property {{ cell: number, digit: number, undos: number }} turn
 *   Where the first lane would turn back to from the first step, and the undos on the way.
 * @property {Placement & { cost: number }} costliest The first lane's costliest wrong guess.
 */

/** @type {Placement} Stands in where a lesson has no such placement, and so doesn't speak of one. */
const NO_PLACEMENT = { cell: 0, digit: 0, options: [], step: 0 };

/** @param {Lesson} lesson */
function raceOf({ attributes, counted }) {
  const race = new Race(attributes.puzzle, counted, Number.MAX_SAFE_INTEGER, () => {});
  race.seek(Number(attributes.step));
  return race;
}

/**
 * @param {Lesson} lesson
 * @returns {Promise<Opening>}
 */
export async function openingOf(lesson) {
  const race = raceOf(lesson);
  await race.settled;
  const [{ candidates, path }] = race.moments;
  race.free();
  const open = candidates.filter((digits) => digits.length > 0);
  return {
    blanks: open.length,
    fillings: 9 ** open.length,
    candidateFillings: open.reduce((product, digits) => product * digits.length, 1),
    latest: path.at(-1) ?? NO_PLACEMENT,
  };
}

/**
 * @param {Lesson} lesson
 * @returns {Promise<Ending>}
 */
export async function endingOf(lesson) {
  const race = raceOf(lesson);
  await race.settled;
  const turn = turnFrom(race.moments[0]);
  await race.seek(Infinity);
  const guess = await race.lanes[0].find((core) => core.costliestGuess());
  const totals = race.lanes.map(({ progress }) => ({ ...progress.tally, steps: progress.steps }));
  race.free();
  const cost = guess?.fate?.kind === "undone" ? guess.fate.cost : 0;
  return {
    total: (strategy) => totals[lesson.counted.indexOf(strategy)],
    turn,
    costliest: { ...(guess?.placement ?? NO_PLACEMENT), cost },
  };
}

/** @param {Moment} moment */
function turnFrom({ path }) {
  const level = path.findLastIndex(isOpenGuess);
  const guess = path[level] ?? NO_PLACEMENT;
  return { cell: guess.cell, digit: nextOption(guess) ?? 0, undos: path.length - level };
}
