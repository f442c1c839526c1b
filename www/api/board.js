import { failure } from "../engine/error.js";
import { requireEngine } from "../engine/load.js";
import { describe } from "./describe.js";

/**
 * One cell of an array: 1–9, or `0`, `"."`, `""` or `null` for a blank.
 * @typedef {string | number | null} CellInput
 */

/**
 * A puzzle as text that `parse` reads, or as an array of 81 cells or of nine rows.
 * @typedef {string | readonly CellInput[] | readonly (string | readonly CellInput[])[]} BoardInput
 */

/**
 * Turns a `board` argument into the text that `src/wasm/board.rs` reads. The engine must be loaded.
 * @param {unknown} board
 * @returns {string}
 */
export function boardText(board) {
  requireEngine();
  if (typeof board === "string") return board;
  if (!Array.isArray(board)) {
    const found = describe(board);
    throw badPuzzle({ kind: "notABoard", found }, `a board is text or an array, not ${found}`);
  }
  if (board.length !== 81 && board.length !== 9) {
    const message = `a board has 81 cells or 9 rows, but this array has ${board.length}`;
    throw badPuzzle({ kind: "arrayLength", found: board.length }, message);
  }
  const cells = board.length === 9 ? Array.from(board, rowCells).flat() : board;
  return Array.from(cells, cellText).join("");
}

/**
 * @param {unknown} row
 * @param {number} index
 * @returns {unknown[]}
 */
function rowCells(row, index) {
  if ((typeof row === "string" || Array.isArray(row)) && row.length === 9) return Array.from(row);
  const found = describe(row);
  const message = `row ${index + 1} must have 9 cells, but is ${found}`;
  throw badPuzzle({ kind: "arrayRow", row: index + 1, found }, message);
}

/**
 * @param {unknown} value
 * @param {number} cell
 */
function cellText(value, cell) {
  if (value === null || value === "") return ".";
  const isPlain = typeof value === "string" || typeof value === "number";
  if (isPlain && /^[0-9.]$/.test(String(value))) return String(value);
  const found = describe(value);
  const name = `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;
  const message = `${name} is ${found}: a cell is 1–9, or 0 or "." for a blank`;
  throw badPuzzle({ kind: "arrayCell", cell, found }, message);
}

/**
 * @param {import("../engine/error.js").Reason} reason
 * @param {string} message
 */
function badPuzzle(reason, message) {
  return failure("bad-puzzle", reason, message);
}
