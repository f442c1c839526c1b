// The Check view. A step's sentence is a short lead, set in bold, and the rest.

import { cellName, number } from "../format.js";
import { unitName } from "./units.js";

/** @import { Unit } from "../../player/model/types.js" */
/** @typedef {{ unit: Unit, digit: string, cells: number[] }} Repeat */

/** @param {string} text */
const capital = (text) => text[0].toUpperCase() + text.slice(1);
/** @param {number[]} cells */
const both = (cells) => cells.map(cellName).join(" and ");

const FAST = "Too fast to follow: pause to see a step.";

export default {
  about: "Is this board valid? Two ways to tell (LeetCode 36).",
  board: "The board to check",
  choices: {
    own: "Your puzzle",
    valid: "A valid one",
    repeat: "With a repeat",
    unsolvable: "Valid, no solution",
  },
  reads: "cell reads",
  /** @param {string} name */
  done: (name) => `Progress: ${name}`,

  pass: {
    name: "Single pass",
    rule: "Reads row, column and box i together, and keeps a set of the digits seen in each",
    start: [
      "Nothing read yet.",
      "Each step reads three cells, and looks each digit up in its set.",
    ],
    fast: [FAST, "No repeat so far."],
    /** @param {{ unit: Unit, digit: number | null }[]} reads @param {boolean} startsRound */
    read: (reads, startsRound) => [
      startsRound ? "A new round, with empty sets:" : "No repeat so far:",
      `${reads
        .map(({ unit, digit }) =>
          digit ? `${digit} is new to ${unitName(unit)}` : `${unitName(unit)} skips a blank`,
        )
        .join(", ")}.`,
    ],
    /** @param {Repeat[]} repeats */
    repeat: (repeats) => [
      "Not valid, so it stops:",
      `${repeats
        .map(({ unit, digit, cells }) => `${unitName(unit)} has ${digit} in both ${both(cells)}`)
        .join("; ")}.`,
    ],
    /** @param {number} reads */
    valid: (reads) => [
      "Valid: no set met a digit twice.",
      `It read each cell once for its row, its column and its box: ${number(reads)} reads.`,
    ],
  },

  cursors: {
    round: "Round",
    offset: "Offset",
    /** @param {Unit["unit"]} unit @param {number | undefined} index */
    name: (unit, index) => capital(index === undefined ? unit : unitName({ unit, index })),
    /** @param {number} cell @param {number | null} digit */
    read: (cell, digit) => `reads ${digit ?? "a blank"} in ${cellName(cell)}`,
    set: "Seen:",
    again: "again",
    note: "Indexes count from 0, and / rounds down.",
  },

  pairs: {
    name: "Every pair",
    rule: "Brute force: every two cells of each row, column and box",
    start: ["Nothing read yet.", "Each step reads two cells, and remembers neither."],
    fast: [FAST, "No repeat so far."],
    /** @param {Unit} unit @param {number[]} cells @param {string} [one] @param {string} [other] */
    compare: (unit, cells, one, other) => [
      `${capital(unitName(unit))}, ${both(cells)}:`,
      one && other
        ? `${one} and ${other} differ.`
        : `${one || other ? "one is" : "both are"} blank, so no repeat.`,
    ],
    /** @param {Repeat} repeat */
    repeat: ({ unit, digit, cells }) => [
      "Not valid, so it stops:",
      `${unitName(unit)} has ${digit} in both ${both(cells)}.`,
    ],
    /** @param {number} pairs */
    valid: (pairs) => ["Valid:", `none of the ${number(pairs)} pairs holds the same digit twice.`],
  },

  conclusion: {
    question:
      "Valid means that no row, column or box repeats a digit. Does that make a board solvable? Play to the end to see.",
    valid: "valid",
    notValid: "not valid",
    unsolvable:
      "Valid doesn’t mean solvable: no digit repeats yet, but every way to fill the blanks makes a repeat.",
    solvable: "This board is valid and solvable, but looking for repeats proved only the first.",
    conflict: "A repeat rules out every solution. Having no repeat doesn’t promise one.",
    watch: "Watch the search fail",
    example: "Try a valid board with no solution",
  },
};
