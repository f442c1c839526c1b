// Each strategy in Python: the lines on show, and the whole program that they are part of.

import board from "./python/board.py" with { type: "text" };
import book from "./python/book.py" with { type: "text" };
import forward from "./python/forward.py" with { type: "text" };
import main from "./python/main.py" with { type: "text" };
import naive from "./python/naive.py" with { type: "text" };
import optimized from "./python/optimized.py" with { type: "text" };
import singles from "./python/singles.py" with { type: "text" };
import solve from "./python/solve.py" with { type: "text" };

/** @import { Moment, Strategy } from "../model/types.js" */

/** The first function of each strategy's first file is the one that chooses. */
const SOURCES = {
  naive: [naive],
  forward: [forward, naive],
  optimized: [optimized],
  book: [book],
  singles: [singles, optimized],
};

/**
 * @param {Strategy} strategy
 * @returns {{ solve: string[], chooser: string[], chooserName: string }}
 */
export function listing(strategy) {
  const lines = SOURCES[strategy][0].split(/\r?\n/);
  const chooserName = lines[0].slice("def ".length, lines[0].indexOf("("));
  return {
    solve: solve.replace("CHOOSE", chooserName).trimEnd().split(/\r?\n/),
    chooser: lines.slice(0, lines.indexOf("")),
    chooserName,
  };
}

/**
 * A text that only the line of `solve()` that has just run holds.
 * @param {Moment} moment
 */
export function currentLine({ outcome, deadEnd, last }) {
  if (outcome === "solved") return "all(board)";
  if (deadEnd || outcome === "unsolvable") return "return False";
  return last ? `${last.type}(cell` : "def solve";
}

/**
 * @param {Strategy} strategy
 * @param {string} puzzle
 * @param {string} about
 */
export function program(strategy, puzzle, about) {
  const head = `# ${about}\n\nPUZZLE = "${puzzle}"`;
  const parts = [head, board, ...SOURCES[strategy], listing(strategy).solve.join("\n"), main];
  return `${parts.map((part) => part.trimEnd()).join("\n\n\n")}\n`;
}
