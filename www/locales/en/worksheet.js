import { count } from "./plural.js";

/** @import { CellRule } from "#wasm" */

const FEWEST_SQUARES =
  "Choose the empty row with the fewest free squares. In a tie, take the topmost.";

export default {
  title: "A worksheet to print",
  about:
    "Students follow the search by hand. Each version has its own puzzle, and the answer keys come last. The same settings and seed always give the same set. Share gives students a link without the keys.",
  aboutWithoutKeys:
    "Print your version, and follow the search by hand. This link has no answer keys.",
  preview: "The pages to print",
  form: {
    size: "Board",
    strategy: "Strategy",
    least: "Fewest undos",
    most: "Most undos",
    all: "Find all solutions",
    /** @param {number} size */
    queens: (size) => `${size} queens`,
    count: "Versions",
    seed: "Seed",
    newSet: "Other puzzles",
    ownSet: "Make a set of your own",
    print: "Print",
  },
  /** @param {number} made @param {number} wanted */
  making: (made, wanted) => `Looking for puzzles: ${made} of ${wanted} found…`,
  /** @param {number} versions */
  made: (versions) =>
    `${count(versions * 2, "page")}: ${count(versions, "version")} and ${count(versions, "key")}.`,
  /** @param {number} versions */
  madeWithoutKeys: (versions) => `${count(versions, "version")}, a page each.`,
  noMoreFound: "No more puzzles of this length were found.",
  noneFound:
    "No puzzle that fits on one page was found with that many undos. Clever strategies seldom undo on a small board: allow fewer undos, or choose a larger board or a simpler strategy.",
  /** @param {number} steps */
  tooLong: (steps) =>
    `That search takes more than the ${steps} steps that fit on a page. Choose a smaller board, or a strategy that looks further ahead.`,

  sheet: {
    /** @param {number} version */
    title: (version) => `Backtracking by hand: version ${version}`,
    /** @param {number} version */
    keyTitle: (version) => `Answer key: version ${version}`,
    /** @param {number} version */
    version: (version) => `version ${version}`,
    /** @param {[number, number]} undos @param {number} seed */
    remake: ([least, most], seed) => `${least} to ${most} undos · seed ${seed}`,
    /** @param {number} seed */
    seed: (seed) => `all solutions · seed ${seed}`,
    name: "Name",
    /** @param {number} size */
    task: (size) =>
      `Fill the board with 1 to ${size} by these rules, and write a line in the table for every digit that you place or undo. A digit fits a cell if its row, column and box don’t hold that digit yet.`,
    rules: {
      inferences: {
        fc: "Before each choice, look at every empty cell. If no digit fits one of them, that is a dead end.",
        mac: "Before each choice, list the digits that fit each empty cell. While a list has one digit, cross that digit off in the cell’s row, column and box. Only digits still listed count as fitting, and an empty list is a dead end.",
        norvig:
          "Before each choice, list the digits that fit each empty cell. Cross a lone digit off in its row, column and box, and if a digit has one place in a row, column or box, cross off the others there. Repeat. Only digits still listed count as fitting; an empty list, or a digit with no place, is a dead end.",
      },
      /** @type {Record<CellRule, (size: number) => string>} */
      cells: {
        first: () => "Choose the first empty cell, reading each row from left to right.",
        mrv: () =>
          "Choose the empty cell that the fewest digits fit. In a tie, take the first in reading order.",
        "mrv-degree": () =>
          "Choose the empty cell that the fewest digits fit. In a tie, take the one with the most empty cells in its row, column and box, and then the first.",
        forward: () =>
          "If no digit fits some empty cell in the row, column or box of your last placement, choose that cell. Otherwise choose the first empty cell in reading order.",
        optimized: () =>
          "Go through the empty cells in reading order, and choose the first that at most one digit fits. If there is none, choose the first that the fewest digits fit.",
        book: (size) =>
          `Choose the first empty cell that the fewest of the digits 1 to ${size - 1} fit. Don’t count ${size} when you choose, but do try it.`,
        singles: () =>
          "Choose the first empty cell that at most one digit fits. If there is none, look through the rows, then columns, then boxes for a digit with one place (try only that) or none (a dead end). Failing that, choose the first cell that the fewest digits fit.",
      },
      digits: {
        ascending: "Place the smallest digit that fits the cell, and choose again.",
        lcv: "Place the digit that fits the cell and the fewest other empty cells in its row, column and box (in a tie, the smallest), and choose again.",
      },
      undo: "If no digit fits the chosen cell, that is a dead end. At a dead end, undo your last placement and try the next digit in that cell. If it has none left, undo the placement before it too.",
      all: "At a solution, write ✓ in the last column, and go on as from a dead end. Stop when the first choice has nothing left to try.",
    },
    columns: ["Step", "Place or undo", "Cell", "Digit", "Dead end next?"],
    moves: { place: "place", undo: "undo" },
    placements: "Placements",
    undos: "Undos",
    solutions: "Solutions",
    drawTree:
      "Draw the tree: a circle for each placement, under the one before it, and ✕ at each dead end.",
    treeKey: "Black: in the solution. White: undone. ✕: dead end. Dashed: never tried.",
    allTreeKey: "Black: a solution. ✕: dead end. The board shows the first solution.",
  },

  /** What each problem's sheet says in place of the above. */
  problems: {
    sudoku: {},
    queens: {
      /** @param {number} size */
      task: (size) =>
        `Put ${size} queens on the board by these rules, and write a line in the table for every queen that you place or undo. A square is free if no queen stands in its row, its column or its diagonals.`,
      rules: {
        inferences: {
          fc: "Before each choice, look at every empty row. If one has no free square, that is a dead end.",
          mac: "Before each choice, list each empty row’s free squares. Cross a square off if it attacks every square listed for another empty row, and repeat. Only squares still listed count as free, and an empty list is a dead end.",
        },
        cells: {
          first: () => "Choose the topmost empty row.",
          mrv: () => FEWEST_SQUARES,
          "mrv-degree": () => FEWEST_SQUARES,
          forward: () =>
            "If some empty row has no free square, choose that row. Otherwise choose the topmost empty row.",
          optimized: () =>
            "Choose the topmost empty row with at most one free square. If there is none, choose the topmost with the fewest.",
        },
        digits: {
          ascending: "Place a queen on the row’s leftmost free square, and choose again.",
          lcv: "Place a queen on the free square that attacks the fewest free squares of the other empty rows (in a tie, the leftmost), and choose again.",
        },
        undo: "If the chosen row has no free square, that is a dead end. At a dead end, undo your last queen and try the next square in its row. If it has none left, undo the queen before it too.",
      },
      columns: ["Step", "Place or undo", "Row", "Column", "Dead end next?"],
    },
  },
};
