import { number } from "../format.js";
import { count } from "./plural.js";

export default {
  title: "Solve a file of puzzles",
  hint: "Up to a million puzzles, in any usual layout. Nothing is uploaded: they are solved here, on every core.",
  choose: "Choose a file…",
  waiting: "Drop a file here to see each puzzle’s verdict and download the solutions.",
  /** @param {string} name */
  reading: (name) => `Reading “${name}”…`,
  /** @param {number} puzzles */
  solving: (puzzles) => `Solving ${count(puzzles, "puzzle")}…`,
  /** @param {number} puzzles @param {string} seconds */
  finished: (puzzles, seconds) => `Finished ${count(puzzles, "puzzle")} in ${seconds} s.`,
  cancelled: "Cancelled.",
  /** @param {string} name */
  failed: (name) => `“${name}” was not read. `,

  list: {
    filter: "Puzzles to list",
    all: "all",
    previous: "Previous",
    next: "Next",
    /** @param {number} from @param {number} to @param {number} total */
    range: (from, to, total) => `${number(from)}–${number(to)} of ${number(total)}`,
    none: "No puzzle has this verdict.",
    number: "Puzzle number",
    numberName: "The puzzle number",
    open: "Open",
  },

  layout: "Layout",
  layouts: { rows: "Nine rows each", line: "One line each" },
  downloadSolutions: "Download solutions",
  writing: "Writing…",
  /** @param {string} name */
  written: (name) => `“${name}” is ready.`,

  grids: {
    title: "Complete grids",
    /** @param {number} most */
    hint: (most) =>
      `All different, with 7 at the top left. For more than ${number(most)}, use the console program: “sudoku -c N”.`,
    count: "How many",
    countName: "The number of grids",
    download: "Download grids",
  },
};
