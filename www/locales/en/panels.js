import { cellName, number } from "../format.js";
import { count } from "./plural.js";

/** @import { Placement } from "../../player/model/types.js" */

export default {
  names: { score: "Scoreboard", code: "Code", tables: "Tables", predict: "Predict" },
  lane: "Lane shown in the panels",

  score: {
    title: "Undos in the whole run",
    hidden: "The totals are hidden until the run has been played.",
    reveal: "Show the totals",
    showAll: "Show all five strategies",
    showFewer: "Show the lanes only",
    /** @param {number} placements @param {number} lookups */
    work: (placements, lookups) =>
      `${count(placements, "placement")} · ${count(lookups, "lookup")}`,
    outcomes: {
      counting: "counting…",
      stopped: "stopped at the limit",
      unsolvable: "no solution",
      conflict: "the givens clash",
    },
    payTitle: "Does the scan pay?",
    pays: {
      yes: "Here it does.",
      no: "Here it doesn’t.",
      even: "Here it makes no difference.",
      counting: "Still counting.",
      unknown: "A run stopped too early to tell.",
    },
    /** @param {string} name @param {string} lookups @param {string} naiveLookups */
    lookups: (name, lookups, naiveLookups) =>
      `Lookups (working out a cell’s candidates, or a digit’s places): ${lookups} for ${name}, ${naiveLookups} for Naive.`,
    /** @param {number} book @param {number} optimized */
    bookTitle: (book, optimized) => `${book} or ${optimized}?`,
    book: "The book’s scan is off by one and never counts the digit 9, so it makes a needless guess.",
    /** @param {number} step */
    seeStep: (step) => `See step ${number(step)}`,
  },

  code: {
    copy: "Copy",
    copyHint: "Copy a whole Python program for this puzzle",
    copied: "Copied",
    copyByHand: "The browser refused to copy. Here is the program:",
    stack: "Calls waiting",
    noCalls: "None",
    /** @param {number} calls */
    earlier: (calls) => `${calls} earlier`,
    /** @param {string} name */
    about: (name) => `Sudoku by backtracking: ${name}. Run it with python3.`,
  },

  tables: {
    title: "Digits in use",
    units: { row: "Row", column: "Column", box: "Box" },
    number: "No.",
    /** @param {number} digit @param {boolean} isSet */
    changed: (digit, isSet) => `This step ${isSet ? "set" : "cleared"} three entries for ${digit}.`,
    unchanged: "Each placement sets three entries, and its undo clears them.",
  },

  predict: {
    waiting: "Press Play. It stops at a telling moment and asks you.",
    over: "This lane has no more questions.",
    /** @param {Placement} guess */
    survives: ({ digit, cell }) => `Will this guess, ${digit} in ${cellName(cell)}, survive?`,
    yes: "It stays",
    no: "It is undone",
    nextCell: "Which cell gets a digit next? Pick it on the board.",
    right: "Right.",
    wrong: "Not this time.",
    kept: "It stays: the search fills the whole board without coming back to it.",
    /** @param {number} step @param {number} cost */
    undone: (step, cost) =>
      `It is undone at step ${number(step)}: every way on from it meets a dead end, at a cost of ${count(cost, "undo")}.`,
    /** @param {Placement} next */
    turnsBack: ({ digit, cell }) =>
      `${cellName(cell)} gets ${digit}: it is the latest guess with a candidate still to try.`,
    /** @param {Placement} next */
    onlyPlace: ({ digit, cell }) =>
      `${cellName(cell)} gets ${digit}: no cell has one candidate, but a unit has no other place for ${digit}.`,
    /** @param {Placement} next */
    fewest: ({ cell, options }) =>
      `${cellName(cell)} is the first cell with the fewest candidates: ${options.join(", ")}.`,
    /** @param {Placement} next */
    fewestButNine: ({ cell, options }) =>
      `${cellName(cell)} (${options.join(", ")}) is the first cell with the fewest candidates, not counting 9.`,
    goOn: "Go on",
    /** @param {number} right @param {number} asked */
    tally: (right, asked) => `${right} of ${asked} right`,
  },
};
