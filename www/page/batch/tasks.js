// What a worker can be asked to do. Each task takes one object, and gives one.

import * as wasm from "#wasm";
import { readPuzzles } from "./read.js";
import { runTrial } from "./trial.js";

/** @import { Boards } from "./boards.js" */
/** @typedef {"rows" | "line"} Layout */

/**
 * A puzzle with no solution stays as it is.
 * @param {Boards} boards
 */
function solve({ bytes, cellCount }) {
  return { verdicts: wasm.solveInPlace(bytes, cellCount), solutions: bytes };
}

/** @param {{ boards: Boards, layout: Layout, start: number }} input `start` is the first one's index. */
function write({ boards, layout, start }) {
  const text = wasm.writeBoards(boards.bytes, layout === "rows", start === 0, boards.cellCount);
  return { text: new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (text)]) };
}

/** @param {{ layout: Layout, start: number, end: number }} input */
function grids({ layout, start, end }) {
  const bytes = new TextEncoder().encode(wasm.grids(start, end));
  return write({ boards: { bytes, cellCount: 81 }, layout, start });
}

export const TASKS = { read: readPuzzles, solve, write, grids, trial: runTrial };
