import { number } from "../format.js";
import { count } from "./plural.js";
import { unitName } from "./units.js";

/** @import { Unit } from "#wasm" */

export default {
  yourMove: "Your move.",
  right: "Right.",
  wrong: "Not that.",
  missed: "Not this time.",
  waiting: "Press Play. The solver will stop and ask you what comes next.",
  over: "This solver has finished, so there are no more questions.",
  goOn: "Go on",
  /** @param {number} right @param {number} asked */
  tally: (right, asked) => `${right} of ${asked} right`,
  /** @type {Record<import("../../player/model/state.js").QuestionKind, (cell: string) => string>} */
  questions: {
    back: () => "How far back does it go? Pick the cell that gets a different digit.",
    digit: (cell) => `Which digit does it try next in ${cell}?`,
    returns: (cell) => `What does the call for ${cell} return now?`,
    cell: () => "Which cell does the solver fill next? Pick it on the board.",
  },
  results: { true: "True", false: "False", later: "Nothing yet" },
  pickCell: "Pick a cell and then a digit, or press Undo.",
  /** @param {string} cell */
  pickDigit: (cell) => `Which digit goes in ${cell}?`,
  whatNow: "What does the solver do now?",
  done: "That ends this exercise.",
  noCell: "Pick a cell on the board first.",
  undo: "Undo",
  showMe: "Show me",
  askForIt: "Make it on the board, or press Show me to see it.",
  startAgain: "Start again",
  restore: "Restore my attempt",
  noSteps: "This run has no steps to make.",

  /** Why the solver chooses a cell. Each reason ends the sentence of `goesTo`. */
  cells: {
    /** @param {string} cell @param {string} why */
    goesTo: (cell, why) => `This solver goes to ${cell}: ${why}.`,
    first: "the first empty cell in reading order",
    /** @param {number} left @param {number} tied */
    fewest: (left, tied) =>
      tied > 1
        ? `of the ${tied} cells that tie for the fewest digits left (${left}), it comes first`
        : `it has the fewest digits left (${left})`,
    /** @param {number} left @param {number} tied @param {number} degree @param {number} stillTied */
    degree: (left, tied, degree, stillTied) =>
      `${tied} cells tie for fewest digits (${left}), and it ${stillTied > 1 ? `is the first of ${stillTied} with` : "has"} the most empty neighbours (${degree})`,
    scanStopped: "it is the first cell with only one digit left, so the scan stops there",
    /** @param {number} ignored @param {number} counted */
    miscounted: (ignored, counted) =>
      `this code never counts the ${ignored}, so it is the first that seems to have fewest digits (${counted})`,
    /** @param {number} digit @param {Unit} unit */
    onlyPlace: (digit, unit) =>
      `the ${digit} in ${unitName(unit)} is the first digit that it finds with only one place`,
    /** @param {string} cell @param {number} amount */
    rival: (cell, amount) => `; ${cell} has ${amount}`,
  },
  /** Why the solver tries a digit before the others that are left. */
  digits: {
    last: "It is the only one left to try.",
    /** @param {number[]} left */
    lowest: (left) => `It takes the lowest of those left (${left.join(", ")}).`,
    /** @param {number} loss @param {boolean} isTie */
    leastConstraining: (loss, isTie) =>
      `It ${isTie ? "is the lowest of those that tie for ruling" : "rules"} out the fewest choices nearby (${loss}).`,
  },

  reasons: {
    /** @param {string} cell @param {boolean} isLatest */
    filled: (cell, isLatest) =>
      `${cell} already has a digit.${isLatest ? " Only Undo takes it off." : ""}`,
    /** @param {number} digit @param {Unit | null} unit @param {string} cell */
    clash: (digit, unit, cell) => `${digit} is already in this ${unit?.unit}, at ${cell}.`,
    /** @param {number} digit @param {string} cell */
    forcedElsewhere: (digit, cell) =>
      `Looking ahead rules ${digit} out here: ${cell} can only be ${digit}.`,
    /** @param {string} cell @param {number} digit @param {Unit} unit */
    neededFor: (cell, digit, unit) =>
      `${cell} is the only place left for ${digit} in ${unitName(unit)}.`,
    /** @param {number} digit @param {string} cell */
    alreadyTried: (digit, cell) => `${digit} has been tried in ${cell} already.`,
    /** @param {number} digit @param {number} right @param {boolean} hasUndone */
    otherDigit: (digit, right, hasUndone) =>
      `${digit} fits, but this solver tries ${right} ${hasUndone ? "next" : "first"}.`,
    /** @param {string} cell @param {number | undefined} digit */
    back: (cell, digit) =>
      `It goes back to ${cell}, the latest cell with a digit still to try, and tries ${digit}.`,
    /** @param {number} digit */
    next: (digit) => `The next is ${digit}.`,
    /** @param {string} cell @param {number | undefined} digit */
    returns: (cell, digit) =>
      digit
        ? `Nothing yet: ${digit} also fits ${cell}, so it tries that first.`
        : `False: every digit left for ${cell} has been tried.`,
    goOn: "This solution is counted. To look for the next, undo the latest step.",
    nothingPlaced: "There is nothing to undo: every digit on the board is a given.",
    /** @param {string} cell */
    digitLeft: (cell) => `${cell} still has a digit to try.`,
    /** @param {boolean} hasUndone @returns {string} */
    mustUndo: (hasUndone) =>
      hasUndone
        ? "The cell that you just emptied has nothing left to try, so undo again."
        : "This is a dead end, so the latest digit must be undone first.",
  },

  /** @param {number} right @param {number} steps */
  score: (right, steps) =>
    `Done: ${number(right)} of ${count(steps, "step")} right at the first try.`,
  /** @param {string[]} kinds */
  mistakes: (kinds) => `Slips: ${kinds.join(", ")}.`,
  /** @param {number} steps */
  shown: (steps) => `Shown or skipped: ${number(steps)}.`,
  /** @param {string} kind @param {number} times */
  times: (kind, times) => `${kind} ×${times}`,
  /** @type {Record<import("../../player/model/practice.js").Mistake["kind"], string>} */
  kinds: {
    filled: "filled cell",
    clash: "repeated digit",
    struck: "ruled-out digit",
    alreadyTried: "tried twice",
    otherCell: "wrong cell",
    otherDigit: "wrong order",
    digitLeft: "early undo",
    mustUndo: "missed undo",
  },
  /** @param {string} strategy @param {string} puzzle */
  report: (strategy, puzzle) => `Undoku practice: ${strategy} on ${puzzle}`,
  copy: "Copy score",
  copied: "Copied",
  another: "Another puzzle",
};
