// The sentences about steps. Each pair is a short lead, set in bold, and the rest. A pair has room
// for about 120 characters.

import { number } from "../format.js";
import { list } from "./list.js";
import { count } from "./plural.js";
import { unitName } from "./units.js";

/** @import { NamedPlacement } from "../../replay/placement.js" */
/** @import { Fate, Unit } from "../../replay/types.js" */

/** @param {{ digit: number, cell: string }} placement */
const placed = ({ digit, cell }) => `${digit} in ${cell}`;
/** @param {boolean} hasGuessed */
export const given = (hasGuessed) => (hasGuessed ? ", given the guesses so far" : "");
/** @param {boolean} [isAfterChain] */
export const when = (isAfterChain) => (isAfterChain ? "Then" : "Now");
/** @param {number} cost @param {number} [solutions] Those that were found under the placement. */
export function whyUndone(cost, solutions) {
  if (solutions)
    return cost === 1 ? "Its solution is counted. " : `It led to ${count(solutions, "solution")}. `;
  return cost === 1 ? "It led to a dead end. " : "Everything tried after it failed. ";
}

export default {
  placed,
  /** @param {number} blanks */
  start: (blanks) => [
    "Nothing is placed yet.",
    `There ${blanks === 1 ? "is" : "are"} ${count(blanks, "empty cell")} to fill.`,
  ],
  /** @param {NamedPlacement} placement */
  place: (placement) => `Place ${placed(placement)}.`,
  /** @param {boolean} hasGuessed */
  onlyDigit: (hasGuessed) => `It is the only digit that fits there${given(hasGuessed)}.`,
  /** @param {NamedPlacement} placement @param {Unit} unit @param {boolean} hasGuessed */
  onlyPlace: ({ digit }, unit, hasGuessed) =>
    `It is the only place for ${digit} in ${unitName(unit)}${given(hasGuessed)}.`,
  /** @param {boolean} hasGuessed */
  onlyDigitLeft: (hasGuessed) => `Looking ahead left no other digit there${given(hasGuessed)}.`,
  /**
   * @param {NamedPlacement} placement
   * @param {boolean} isInferred Other digits fit, but were ruled out.
   * @param {boolean} hasSolutions So the digits before this one may not have failed.
   */
  guess({ digit, options }, isInferred, hasSolutions) {
    const tried = options.slice(0, options.indexOf(digit));
    const next = hasSolutions ? `Try ${digit} next` : `${list(tried)} failed, so try ${digit}`;
    const turn = tried.length > 0 ? next : `Try ${digit} first`;
    return `${list(options)} ${isInferred ? "are left" : "fit"} there. ${turn}.`;
  },
  fewest: "No cell has fewer choices. ",
  /** @param {number} ignored @param {number} counted */
  miscounted: (ignored, counted) =>
    `This code misses the ${ignored}, and sees ${count(counted, "choice")}. `,
  /** @param {number} tied @param {number} degree */
  degree: (tied, degree) => `Of ${tied} tied cells, none has more empty neighbours (${degree}). `,
  /** @param {number[]} options */
  choices: (options) =>
    options.length > 1 ? `Its choices are ${list(options)}.` : "It has only this choice.",
  /** @param {number[]} digits @param {number[]} losses */
  leastConstraining: (digits, losses) =>
    `The digits ${list(digits)} would rule out ${list(losses)} of its neighbours’ choices, so ${digits[0]} goes first.`,
  /** @param {number[]} digits @param {number[]} losses */
  rulesOut: (digits, losses) =>
    `Digits ${digits.join(", ")} rule out ${losses.join(", ")} choices.`,
  /** @param {NamedPlacement} placement @param {number} cost @param {number | undefined} next @param {number} [solutions] */
  undo: (placement, cost, next, solutions) => [
    `Undo ${placed(placement)}.`,
    whyUndone(cost, solutions) +
      (next
        ? `Try ${next} there next.`
        : "No other digit is left to try there, so go further back."),
  ],
  cannotStart: "The search can’t start.",
  /** @param {{ digit: number, cell: string }[]} forced @param {number} more @param {boolean} byGivens */
  forces: (forced, more, byGivens) =>
    `${byGivens ? "Givens force" : "That forces"} ${list([...forced.map(placed), ...(more ? [`${more} more`] : [])])}. `,
  /** @param {string} cell @param {boolean} [isAfterChain] */
  noDigit: (cell, isAfterChain) => `${when(isAfterChain)} no digit fits ${cell}: a dead end.`,
  /** @param {number} digit @param {Unit} unit @param {boolean} [isAfterChain] */
  noPlace: (digit, unit, isAfterChain) =>
    `${when(isAfterChain)} ${digit} has no place in ${unitName(unit)}: a dead end.`,
  /** @param {number} step @param {number} undos @param {boolean} hasGuessed */
  solved: (step, undos, hasGuessed) => [
    `Solved at step ${number(step)}.`,
    undos > 0
      ? `The board is full, after ${count(undos, "undo")}.`
      : hasGuessed
        ? "Each guess was right at the first try."
        : "The solver always found a cell with one choice, so it never had to guess.",
  ],
  oneOfSeveral: "This puzzle has more than one solution, and the solver stops at its first.",
  /** @param {number} solution Its number, from 1. */
  found: (solution) => `Solution ${number(solution)}.`,
  /** @param {NamedPlacement} placement */
  completes: (placement) => `The ${placed(placement)} completes it.`,
  goesOn: " Count it, and search on.",
  /** @param {number} solutions @param {number} step */
  allFound: (solutions, step) => [
    solutions === 1
      ? "There is exactly one solution."
      : `${solutions === 2 ? "Both" : `All ${number(solutions)}`} solutions are found.`,
    `By step ${number(step)} the solver had tried everything, so there is no other.`,
  ],
  alreadyFull: ["Already solved.", "The board is full, so there is no step to make."],
  /** @param {number} step */
  unsolvable: (step) => [
    "No solution.",
    `By step ${number(step)} the solver had tried everything, and undone it all.`,
  ],
  conflict: ["The givens clash.", "A row, column or box repeats a digit, so no search starts."],
  /** @param {number} step @param {number} [solutions] */
  stopped: (step, solutions) => [
    `Stopped after ${count(step, "step")}.`,
    solutions
      ? `It has found ${count(solutions, "solution")}, and there may be more.`
      : "The search has no answer yet.",
  ],
  fast: "Too fast to follow. Pause to see the reasons.",
  /** @param {NamedPlacement} guess */
  restsOn: (guess) => `Every later digit rests on the guess of ${placed(guess)}.`,

  /** @param {string} placement As `placed` words it. @param {Fate} fate */
  fate(placement, fate) {
    if (fate.kind === "kept") return `${placement} stays in the solution`;
    if (fate.kind === "undecided") return `${placement} still stands`;
    return fate.solutions
      ? `${placement} leads to ${count(fate.solutions, "solution")}`
      : `${placement} is wrong, and costs ${count(fate.cost, "undo")}`;
  },
};
