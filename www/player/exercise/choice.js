// Puts into words the core's reasons for a choice, for both kinds of question.

import { nameOf } from "../../replay/shape.js";

/** @import { Choice } from "#wasm" */
/** @import { Context } from "../stage.js" */

/**
 * Why the solver goes to this cell, and how it breaks a tie.
 * @param {Context} context
 * @param {Choice} choice
 * @param {number} [picked] The reader's cell, which is compared with it if that has more digits.
 */
export function whyCell({ session, words: all }, { cell, reason }, picked = Number.NaN) {
  const words = all.exercise.cells;
  const name = (/** @type {number} */ index) => nameOf(index, session.race.shape);
  const goesTo = (/** @type {string} */ why) => words.goesTo(name(cell ?? 0), why);
  const left = session.moment.domains[picked]?.length;
  switch (reason.kind) {
    case "first":
      return goesTo(words.first);
    case "fewest": {
      const rival = left > reason.count ? words.rival(name(picked), left) : "";
      return goesTo(words.fewest(reason.count, reason.tied.length) + rival);
    }
    case "degree": {
      const { count, tied } = reason;
      const most = Math.max(...tied.map(({ degree }) => degree));
      const stillTied = tied.filter(({ degree }) => degree === most).length;
      return goesTo(words.degree(count, tied.length, most, stillTied));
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
  const [least, next] = rulesOut.slice(-left.length).map(({ count }) => count);
  return words.digits.leastConstraining(least, least === next);
}
