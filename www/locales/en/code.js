// The code panel, and a sentence for each line of `solve`: a short lead, set in bold, and the rest.

import { number } from "../format.js";
import { count } from "./plural.js";
import { unitName } from "./units.js";

/** @import { Unit } from "#wasm" */

export default {
  lineByLine: "Line by line",
  copy: "Copy",
  /** @param {string} language */
  copyHint: (language) => `Copy a whole ${language} program for this puzzle`,
  copied: "Copied",
  copyByHand: "The browser refused to copy. Here is the program:",
  close: "Close",
  /** @param {string} name */
  about: (name) => `Sudoku by backtracking: ${name}. Run it with:`,
  /** @param {string} language */
  listing: (language) => `${language} listing`,
  /** @param {string} language */
  language: (language) => `Programming language: ${language}`,
  fewStrategies: "Naive and Optimized only",
  /** @param {string} language */
  onlyPython: (language) => `Only Naive and Optimized come in ${language}.`,
  /** @param {string} name */
  showFunction: (name) => `Show how ${name} is written`,
  noListing: "This lane replays a solver’s log, so there is no listing to follow.",

  stack: "Call stack",
  noCalls: "No call is under way.",
  newCall: "new call",
  digits: { tried: "undone:", placed: "placed:", left: "to try:" },
  status: {
    waiting: "waiting",
    running: "running",
    returnsTrue: "returns True",
    returnsFalse: "returns False",
  },

  lines: {
    start: [
      "The first call of solve() starts.",
      "Each call fills one cell, and calls solve() for the rest.",
    ],
    /** @param {number} blanks */
    notFull: (blanks) => [
      "The board is not full yet.",
      `${count(blanks, "cell")} ${blanks === 1 ? "is" : "are"} empty, so this call goes on.`,
    ],
    /** @param {string} cell */
    notNone: (cell) => ["There is a cell to fill.", `It is ${cell}, so this call goes on.`],
    noEmptyCell: ["Look for an empty cell.", "There is none, so cell is None."],
    full: ["The board is full.", "Every cell holds a digit that fits."],
    baseCase: [
      "Return True.",
      "This is the base case: nothing is left to fill, so it makes no further call.",
    ],
    /** @param {number} solutions */
    solution: (solutions) => [
      `Count solution ${number(solutions)}, and return False.`,
      "This one line makes the search go on, as it does from a dead end.",
    ],

    domains: ["Work out the domains.", "A cell’s domain is the digits that it could still hold."],
    infer: {
      fc: ["Look ahead.", "Forward checking asks whether every empty cell still has a digit."],
      mac: [
        "Look ahead.",
        "Where a cell has one digit left, its row, column and box lose that digit.",
      ],
      norvig: [
        "Look ahead.",
        "Follow up each cell with one digit left, and each digit with one place left.",
      ],
    },
    /** @param {number} digit @param {string} cell */
    loses: (digit, cell) => `${cell} loses ${digit}.`,
    /** @type {(digit: number, holder: string, unit: Unit | null, held: number) => string} */
    clash: (digit, holder, unit) => `${digit} is already in this ${unit?.unit}, at ${holder}.`,
    /** @param {number} digit @param {string} peer */
    forced: (digit, peer) => `${peer}, in the same row, column or box, can only be ${digit}.`,
    /** @param {number} digit @param {Unit} unit */
    onlyPlace: (digit, unit) => `It is the only place left for ${digit} in ${unitName(unit)}.`,

    /** @param {string} cell */
    choose: (cell) => `Choose ${cell}.`,
    first: "It is the first empty cell.",
    /** @param {number} digits */
    fewest: (digits) =>
      digits === 0
        ? "It has no digit left."
        : `It has ${count(digits, "digit")} left, and no cell has fewer.`,
    /** @param {number} cells @param {number} degree */
    degree: (cells, degree) =>
      `${cells} cells tie for the fewest digits. This one has the most empty cells in its row, column and box: ${degree}.`,
    /** @param {number} digits */
    scanStopped: (digits) =>
      `It has ${digits === 0 ? "no" : "only one"} digit left, so the scan stops here.`,
    /** @param {number} ignored */
    miscounted: (ignored) =>
      `It seems to have the fewest digits, because this scan never counts ${ignored}.`,
    chooseNothing: "There is nothing to choose.",
    /** @param {number} digit @param {Unit} unit */
    noPlace: (digit, unit) => `${digit} has no place left in ${unitName(unit)}.`,

    /** @param {number} digit @param {string} cell */
    nextDigit: (digit, cell) => [`The loop takes ${digit}.`, `Does it fit ${cell}?`],
    /** @param {number} digit @param {string} cell @param {number[]} options */
    nextOption: (digit, cell, options) => [
      `The loop takes ${digit}.`,
      options.length > 1
        ? `The digits to try in ${cell} are ${options.join(", ")}, in that order.`
        : `It is the only digit to try in ${cell}.`,
    ],
    loopEnds: ["The loop ends.", "It has no digit left to try."],
    /** @param {number} digit @param {string} cell */
    fits: (digit, cell) => [
      `${digit} fits ${cell}.`,
      `Its row, column and box have no ${digit} yet.`,
    ],
    /** @param {number} digit @param {string} cell */
    misfit: (digit, cell) => `${digit} doesn’t fit ${cell}.`,
    /** @param {number} digit @param {string} cell */
    place: (digit, cell) => [
      `Place ${digit} in ${cell}.`,
      "It stays while the search tries to fill the rest.",
    ],
    /** @param {number} digit @param {string} cell */
    call: (digit, cell) => [
      "solve() calls itself.",
      `This call waits, with ${digit} in ${cell}, until the new call returns.`,
    ],
    /** @param {number} digit @param {string} cell */
    falseComesBack: (digit, cell) => [
      "False comes back.",
      `The rest can’t be filled with ${digit} in ${cell}, so it has to come off.`,
    ],
    /** @param {number} digit @param {string} cell */
    explored: (digit, cell) => [
      "False comes back.",
      `Everything has been tried with ${digit} in ${cell}, so it comes off.`,
    ],
    /** @param {number} digit @param {string} cell */
    undo: (digit, cell) => [
      `Undo ${digit} in ${cell}.`,
      "The board is as it was before, and the loop goes on.",
    ],
    /** @param {number} digit @param {string} cell */
    trueComesBack: (digit, cell) => [
      "True comes back.",
      `The rest was filled with ${digit} in ${cell}, so it stays.`,
    ],
    /** @param {string} cell */
    succeed: (cell) => [
      "Return True.",
      `The call for ${cell} is done, and tells the call that made it.`,
    ],
    solved: ["Solved.", "The first call returns True, and no call is left waiting."],

    /** @param {string} cell */
    noDigit: (cell) => `No digit fits ${cell}.`,
    /** @param {string} cell */
    emptyDomain: (cell) => `${cell} has no digit left.`,
    /** @param {string} cell */
    allFailed: (cell) => `No digit worked in ${cell}.`,
    /** @param {string} cell */
    allTried: (cell) => `Every digit that fits ${cell} has been tried.`,
    /** @param {number} solutions */
    allFound: (solutions) =>
      `The first call returns False, and the search ends with ${count(solutions, "solution")}.`,
    deadEnd: "This is a dead end, so return False.",
    goBack: "Return False, and go back to the call that is waiting.",
    unsolvable: "The first call returns False: this puzzle has no solution.",
  },
};
