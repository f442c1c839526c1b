// What a worker can be asked to do. Each task takes one object, and gives one.

import * as wasm from "#wasm";
import { readPuzzles } from "./read.js";
import { runTrial } from "./trial.js";

/** @import { Boards } from "./boards.js" */
/** @typedef {"rows" | "line"} Layout */

/**
 * A puzzle with no solution stays as it is.
 * @param {{ boards: Boards }} input
 */
function solve({ boards }) {
  return { verdicts: wasm.solveInPlace(boards), solutions: boards };
}

/** @param {{ boards: Boards, layout: Layout, start: number }} input `start` is the first one's index. */
function write({ boards, layout, start }) {
  const text = wasm.writeBoards(boards, layout === "rows", start === 0);
  return { text: new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (text)]) };
}

/** @param {{ layout: Layout, start: number, end: number }} input */
function grids({ layout, start, end }) {
  const boards = new TextEncoder().encode(wasm.grids(start, end));
  return write({ boards, layout, start });
}

export const TASKS = { read: readPuzzles, solve, write, grids, trial: runTrial };
