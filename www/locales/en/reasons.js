// The sentences about steps. Each pair is a short lead, set in bold, and the rest.

import { cellName, number } from "../format.js";
import { count } from "./plural.js";
import { unitName } from "./units.js";

/** @import { Placement, Unit } from "../../player/model/types.js" */

/** @param {{ digit: number, cell: number }} placement */
const placed = ({ digit, cell }) => `${digit} in ${cellName(cell)}`;
/** @param {boolean} hasGuessed */
const given = (hasGuessed) => (hasGuessed ? "given the guesses so far" : "with no guess so far");

export default {
  placed,
  /** @param {boolean} hasGuessed */
  onlyCandidate: (hasGuessed) => `the only candidate, ${given(hasGuessed)}`,
  /** @param {number} digit @param {Unit} unit @param {boolean} hasGuessed */
  onlyPlace: (digit, unit, hasGuessed) =>
    `the only place for ${digit} in ${unitName(unit)}, ${given(hasGuessed)}`,
  /** @param {Placement} placement */
  attempt: ({ digit, options }) =>
    `try ${options.indexOf(digit) + 1} of these ${options.length}: ${options.join(", ")}`,
  /** @param {Placement} placement */
  briefly: ({ digit, options }) =>
    options.length > 1 ? `try ${options.indexOf(digit) + 1} of ${options.length}` : "forced",

  /** @param {number} blanks */
  start: (blanks) => [
    "Nothing placed yet.",
    `There ${blanks === 1 ? "is" : "are"} ${count(blanks, "empty cell")} to fill.`,
  ],
  /** @param {Placement} placement @param {string} grounds */
  place: (placement, grounds) => [`Place ${placed(placement)}:`, `${grounds}.`],
  /** @param {Placement} placement @param {number} cost @param {number | undefined} next */
  undo: (placement, cost, next) => [
    `Undo ${placed(placement)}:`,
    `${cost === 1 ? "it led straight to a dead end" : `everything under it failed (${count(cost, "undo")})`}, ` +
      (next ? `so ${next} is tried here next.` : "and nothing else is left to try here."),
  ],
  /** @param {Placement} placement @param {string} grounds */
  after: (placement, grounds) => `After ${placed(placement)} (${grounds}),`,
  fromTheStart: "From the start,",
  /** @param {number} cell @param {string} when */
  noCandidate: (cell, when) => [
    `Dead end: nothing fits ${cellName(cell)}.`,
    `${when} its row, column and box hold all nine digits.`,
  ],
  /** @param {number} digit @param {Unit} unit @param {string} when */
  noPlace: (digit, unit, when) => [
    `Dead end: ${digit} has no place in ${unitName(unit)}.`,
    `${when} a ${digit} blocks every empty cell there.`,
  ],
  /** @param {number} step @param {number} undos @param {boolean} hasGuessed */
  solved: (step, undos, hasGuessed) => [
    `Solved at step ${number(step)}.`,
    undos > 0
      ? `The board is full, after ${count(undos, "undo")}.`
      : hasGuessed
        ? "Each guess was right at the first try."
        : "Every placement was forced, so it never guessed.",
  ],
  alreadyFull: ["Already solved.", "The board is full, so there is no step to make."],
  /** @param {number} step */
  unsolvable: (step) => [
    "No solution.",
    `By step ${number(step)} everything had been tried, and all of it undone.`,
  ],
  conflict: ["The givens clash.", "A row, column or box repeats a digit, so no search starts."],
  /** @param {number} step */
  stopped: (step) => [
    `Stopped at the limit of ${count(step, "step")}.`,
    "The search has no answer yet.",
  ],
  /** @param {Placement | undefined} guess */
  fast: (guess) => [
    "Too fast to follow: pause to see why.",
    guess ? `The oldest open guess is ${placed(guess)}.` : "No guess is open.",
  ],
  veiled: ["Hidden until you answer.", ""],

  /** @param {Placement} placement @param {import("../../player/model/types.js").Fate} fate */
  fate: (placement, fate) =>
    `${placed(placement)}: ` +
    (fate.kind === "undone"
      ? `wrong, ${count(fate.cost, "undo")}`
      : { kept: "kept, in the solution", undecided: "undecided so far" }[fate.kind]),
};
