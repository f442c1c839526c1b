// Chooses the sentence that explains a step.

import { nextOption } from "./model/placement.js";

/** @import { LastStep, Moment } from "./model/types.js" */
/** @typedef {import("../locales/player.js").Words["reasons"]} Reasons */

/**
 * @param {Moment} moment
 * @param {Reasons} words
 * @returns {string[]} A lead and the rest.
 */
export function reasonFor(moment, words) {
  const { step, outcome, last, deadEnd, path } = moment;
  const hasGuessed = path.some((placement) => placement.options.length > 1);
  if (outcome === "conflict") return words.conflict;
  if (outcome === "stopped") return words.stopped(step);
  if (outcome === "solved") {
    return last ? words.solved(step, moment.undos, hasGuessed) : words.alreadyFull;
  }
  if (deadEnd) {
    const when = last
      ? words.after(last.placement, words.briefly(last.placement))
      : words.fromTheStart;
    if (deadEnd.homeless) return words.noPlace(...deadEnd.homeless, when);
    if (deadEnd.cell !== null) return words.noCandidate(deadEnd.cell, when);
  }
  if (outcome === "unsolvable") return words.unsolvable(step);
  if (!last) return words.start(moment.board.split(".").length - 1);
  if (last.type === "undo")
    return words.undo(last.placement, last.cost, nextOption(last.placement));
  return words.place(last.placement, grounds(last, hasGuessed, words));
}

/**
 * @param {LastStep} last
 * @param {boolean} hasGuessed
 * @param {Reasons} words
 */
function grounds({ placement, onlyPlaceIn }, hasGuessed, words) {
  if (onlyPlaceIn) return words.onlyPlace(placement.digit, onlyPlaceIn, hasGuessed);
  return placement.options.length > 1 ? words.attempt(placement) : words.onlyCandidate(hasGuessed);
}
