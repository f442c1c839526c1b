// Learn is written for someone who has never heard of backtracking, or of Sudoku.

import { number, superscript } from "../format.js";

/** @import { Facts } from "../../page/learn/facts.js" */
/** @import { Phrase } from "../../page/learn/view.js" */

/**
 * @typedef {object} ScreenWords
 * @property {string} short For the button that leads to it.
 * @property {string} title
 * @property {(facts: Facts) => Phrase[]} text
 * @property {(facts: Facts) => Phrase[]} task What the reader does on this screen.
 */

/** @satisfies {Record<string, ScreenWords>} */
const screens = {
  rules: {
    short: "the rules",
    title: "A very small Sudoku",
    text: ({ size }) => [
      `Fill every empty cell with a digit from 1 to ${size}. No digit may appear twice in a `,
      { link: "row", highlight: "r4" },
      ", in a ",
      { link: "column", highlight: "c1" },
      " or in a ",
      { link: "box", highlight: "b3" },
      " (a block with a thick border). A digit that breaks none of these rules ",
      { term: "fits" },
      ". The digits already there are given, and never change.",
    ],
    task: () => ["Which digit fits in row 4, column 1? That cell is r4c1 for short."],
  },
  try: {
    short: "try a digit",
    title: "A program just tries something",
    text: () => [
      "Our program, the ",
      { term: "solver" },
      ", doesn’t look for an easy cell. It takes the first empty cell, reading left to right and top to bottom, and writes the smallest digit that fits. That may be the wrong digit, so a ring marks a cell that still has other digits to try.",
    ],
    task: () => ["Make its first two moves: pick the cell on the board, then the digit."],
  },
  "dead-end": {
    short: "a dead end",
    title: "A dead end",
    text: () => [
      "Both blue digits fitted when they were written. But now the solver comes to r1c4, and no digit fits there: the digits in the shaded cells block them all. That is a ",
      { term: "dead end" },
      ". No matter how the rest is filled in, this board can’t be finished, so one of the blue digits must be wrong.",
    ],
    task: () => ["Check it: try each digit in r1c4, and see what blocks it."],
  },
  undo: {
    short: "undo",
    title: "Undo, and try the next digit",
    text: () => [
      "The solver doesn’t start again. It undoes only its latest digit, and tries the next one that fits in that cell. If there is none, it undoes the digit before, too. That is ",
      { term: "backtracking" },
      ": choose, explore, and un-choose if the choice fails.",
    ],
    task: () => ["Get out of the dead end, and finish the first row. You need three moves."],
  },
  tree: {
    short: "the tree",
    title: "The tries make a tree",
    text: () => [
      "Each circle is a digit tried in the cell named beside it. The blue path is on the board now, and turns green if it solves the puzzle. Orange circles were undone, and dashed ones are still to try. When a whole branch fails, the solver backs up to the nearest dashed circle.",
    ],
    task: ({ firstDigitUndone }) => [
      "Step forward or press Play. Watch the solver back up all the way to ",
      { link: "its very first digit", step: firstDigitUndone },
      ".",
    ],
  },
  code: {
    short: "the code",
    title: "The code keeps your place in the tree",
    text: () => [
      { code: "solve()" },
      " answers one question: can this board be finished? It tries a digit, then calls itself to ask again. That is ",
      { term: "recursion" },
      ", and the calls that wait for an answer are the ",
      { term: "call stack" },
      ". If the answer is False, the waiting call undoes its digit. A full board answers True at once: the ",
      { term: "base case" },
      ".",
    ],
    task: ({ firstDeadEnd, steps }) => [
      "Press Next line. Then jump to ",
      { link: "the dead end", step: firstDeadEnd },
      " or to ",
      { link: "the last digit", step: steps, line: 0 },
      ", and go on from there.",
    ],
  },
  pruning: {
    short: "why it is quick",
    title: "Most boards are never tried",
    text: () => [
      "This is the whole tree, with the solution in green. The solver never goes on from a digit that breaks a rule, or from a dead end, so nothing grows under a ✕, and every board that would begin that way is skipped. That is called ",
      { term: "pruning" },
      ".",
    ],
    task: ({ blanks, size }) => [
      `With no rules, how many ways are there to fill ${blanks} cells with the digits 1 to ${size}?`,
    ],
  },
  "your-turn": {
    short: "your turn",
    title: "Your turn: be the solver",
    text: () => [
      "Take the first empty cell, and try the smallest digit that fits. At a dead end, undo, and try the next digit in that cell. If it has none left, undo again. This time the tree won’t show what is left to try.",
    ],
    task: () => ["Solve this new puzzle exactly as the solver would, wrong turns and all."],
  },
  choose: {
    short: "a better choice",
    title: "Choose the cell cleverly",
    text: () => [
      "Backtracking works whichever cell you fill next. The small digits are those that fit each cell, and a placement crosses some out. Naive is the solver that you know. Optimized takes the cell where the fewest digits fit, so it seldom has to guess.",
    ],
    task: () => ["Press Play, and compare their undos."],
  },
  queens: {
    short: "another puzzle",
    title: "The same search solves queens",
    text: () => [
      "Put a queen in each row, so that no two share a column or a diagonal. A row takes a cell’s part, and a column a digit’s. Apart from those names, only the lit lines differ: ",
      { code: "solve()" },
      " is the same.",
    ],
    task: () => [
      "Place four queens as the solver would: top row first, leftmost free square first.",
    ],
  },
};

export default {
  screens: /** @type {Record<keyof typeof screens, ScreenWords>} */ (screens),
  /** @param {number} screen @param {number} screens */
  progress: (screen, screens) => `Backtracking from the start · ${screen} of ${screens}`,
  listings: { sudoku: "Sudoku", queens: "Queens", absent: "no such line" },
  previous: "← Previous",
  /** @param {string} name */
  next: (name) => `Next: ${name} →`,
  race: "To the race →",
  lessons: "More lessons",
  /** @param {number} digit @param {{ unit: "row" | "column" | "box", cell: string }} blocker */
  blocked: (digit, { unit, cell }) =>
    `${digit} doesn’t fit: this ${unit} already has a ${digit}, in ${cell}.`,
  /** @param {number} digit */
  fits: (digit) => `Yes, ${digit} fits: there is no ${digit} in its row, its column or its box.`,
  /** @param {boolean} isRight @param {Facts} facts */
  fillings: (isRight, { size, blanks, fillings, naive }) =>
    `${isRight ? "Yes" : "More than that"}: each cell multiplies the ways by ${size}, which makes ${size}${superscript(blanks)} = ${number(fillings)}. The solver placed only ${naive.placements} digits: count them in the tree.`,
};
