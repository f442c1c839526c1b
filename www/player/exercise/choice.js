// Puts into words the core's reasons for a choice, for both kinds of question.

import { nameOf } from "../../replay/shape.js";

/** @import { Choice } from "#wasm" */
/** @import { Context } from "../stage.js" */

/** A sentence has room to compare this many digits. */
const MOST_COMPARED = 4;

/**
 * Why the solver goes to this cell, and how it breaks a tie.
 * @param {Context} context
 * @param {Choice} choice
 * @param {number} [picked] The reader's cell, which is compared with it where the counts differ.
 */
export function whyCell({ session, words: all }, { cell, reason }, picked = Number.NaN) {
  const words = all.exercise.cells;
  const name = (/** @type {number} */ index) => nameOf(index, session.race.shape);
  const goesTo = (/** @type {string} */ why) => words.goesTo(name(cell ?? 0), why);
  /** @type {(theirs: number | undefined, ours: number) => string} */
  const rival = (theirs, ours) =>
    theirs && theirs !== ours ? words.rival(name(picked), theirs) : "";
  const left = session.moment.domains[picked]?.length;
  switch (reason.kind) {
    case "first":
      return goesTo(words.first);
    case "fewest":
      return goesTo(words.fewest(reason.count, reason.tied.length) + rival(left, reason.count));
    case "degree": {
      const { count, tied } = reason;
      const most = Math.max(...tied.map(({ degree }) => degree));
      const stillTied = tied.filter(({ degree }) => degree === most).length;
      const theirs = tied.find((one) => one.cell === picked)?.degree;
      return goesTo(words.degree(count, tied.length, most, stillTied) + rival(theirs, most));
    }
    case "scanStopped":
      return goesTo(words.scanStopped);
    case "miscounted":
      return goesTo(words.miscounted(reason.ignored, reason.counted));
    case "onlyPlace":
      return goesTo(words.onlyPlace(reason.digit, reason.unit));
    case "emptyDomain":
    case "noPlace":
      return all.exercise.reasons.mustUndo(false);
  }
}

/**
 * Why the solver tries this digit before the others that are left.
 * @param {Context} context
 * @param {Choice} choice
 * @param {number} digit
 */
export function whyDigit({ session, words: { exercise: words } }, choice, digit) {
  const { cell, reason, options, rulesOut } = choice;
  if (reason.kind === "onlyPlace") {
    return words.reasons.neededFor(nameOf(cell ?? 0, session.race.shape), digit, reason.unit);
  }
  const left = options.slice(options.indexOf(digit));
  if (left.length === 1) return words.digits.last;
  if (rulesOut.length === 0) return words.digits.lowest(left);
  const losses = rulesOut
    .slice(-left.length)
    .slice(0, MOST_COMPARED)
    .map(({ count }) => count);
  return words.digits.leastConstraining(
    left.slice(0, MOST_COMPARED),
    losses,
    losses[0] === losses[1],
  );
}
