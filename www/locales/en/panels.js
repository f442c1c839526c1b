import { number } from "../format.js";
import { count } from "./plural.js";

export default {
  names: {
    tree: "Tree",
    score: "Scoreboard",
    code: "Code",
    tables: "Tables",
    predict: "Predict",
    practice: "Practice",
  },

  score: {
    title: "Undos in the whole run",
    soFar: "Undos so far",
    hidden: "The totals show when the race has ended.",
    reveal: "Show the totals",
    showAll: "Show more strategies",
    showFewer: "Show fewer strategies",
    /** @param {number} placements @param {number} lookups */
    work: (placements, lookups) =>
      `${count(placements, "placement")} · ${count(lookups, "lookup")}`,
    counting: "counting…",
    worthTitle: "Is searching for the best cell worth it?",
    worth: {
      yes: "On this puzzle, yes.",
      no: "On this puzzle, no.",
      even: "Here it makes no difference.",
      counting: "Still counting.",
      unknown: "A run stopped too early to tell.",
    },
    /** @param {string} name @param {string} lookups @param {string} naiveLookups */
    lookups: (name, lookups, naiveLookups) =>
      `${name} looks up what fits ${lookups} times, and Naive ${naiveLookups} times.`,
    /** @param {number} undos */
    bookTitle: (undos) => `Why ${undos}?`,
    book: "Some readers know this race from an algorithms book, which gets that figure. Its code forgets to count the digit 9, and so makes one needless guess.",
    /** @param {number} step */
    seeStep: (step) => `See step ${number(step)}`,
  },

  tables: {
    title: "Digits in use",
    units: { row: "Row", column: "Column", box: "Box" },
    number: "No.",
    /** @param {number} digit @param {boolean} isSet */
    changed: (digit, isSet) => `This step ${isSet ? "set" : "cleared"} three entries for ${digit}.`,
    sudokuOnly:
      "These tables list the digits in a Sudoku’s rows, columns and boxes, so N-Queens has none.",
    unchanged: "Each placement sets three entries, and its undo clears them.",
  },
};
