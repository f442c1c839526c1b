import * as wasm from "#wasm";
import { failure } from "../engine/error.js";
import { requireEngine } from "../engine/load.js";
import { describe } from "./describe.js";

export const SIZES = /** @type {const} */ ([4, 6, 9]);

/** About three million puzzles. Much more would exhaust a tab's memory. */
const MAX_TEXT_BYTES = 256 * 2 ** 20;

/**
 * One cell of an array: 1–9, or `0`, `"."`, `""` or `null` for a blank.
 * @typedef {string | number | null} CellInput
 */

/**
 * A puzzle as text that `parse` reads, or as an array of 16, 36 or 81 cells or of 4, 6 or 9 rows.
 * @typedef {Cells | readonly Cells[]} BoardInput
 */

/** @typedef {string | readonly CellInput[] | Uint8Array} Cells */

/**
 * A `board` argument as 16, 36 or 81 characters.
 * @param {unknown} board
 * @returns {string}
 */
export function readBoard(board) {
  return wasm.readBoard(boardText(board));
}

/**
 * As `readBoard`, but it takes `queens:N` too.
 * @param {unknown} puzzle
 * @returns {string}
 */
export function readPuzzle(puzzle) {
  return wasm.readPuzzle(boardText(puzzle));
}

/**
 * Turns a `board` argument into the text that `src/wasm/board.rs` reads. The engine must be loaded.
 * @param {unknown} board
 * @returns {string}
 */
export function boardText(board) {
  requireEngine();
  if (typeof board === "string") return checkTextSize(board);
  if (!isList(board)) {
    const found = describe(board);
    throw badPuzzle({ kind: "notABoard", found }, `a board is text or an array, not ${found}`);
  }
  const size = SIZES.find((size) => board.length === size || board.length === size * size);
  if (!size) {
    const message = `a board has 81 cells or 9 rows (a small one, 16 or 36 cells, or 4 or 6 rows), but this array has ${board.length}`;
    throw badPuzzle({ kind: "arrayLength", found: board.length }, message);
  }
  const cells =
    board.length === size ? Array.from(board, (row, at) => rowCells(row, at, size)).flat() : board;
  return Array.from(cells, (value, cell) => cellText(value, cell, size)).join("");
}

/**
 * The boards that `join_boards` in `src/wasm/board.rs` put end to end.
 * @param {string} joined
 * @param {number} [size] The number of rows that each has.
 * @returns {string[]}
 */
export function splitBoards(joined, size = 9) {
  const boards = [];
  for (let start = 0; start < joined.length; start += size * size) {
    boards.push(joined.slice(start, start + size * size));
  }
  return boards;
}

/**
 * @template {string | Uint8Array} Text
 * @param {Text} text
 * @returns {Text}
 */
export function checkTextSize(text) {
  if (text.length <= MAX_TEXT_BYTES) return text;
  const message = `the input is over ${MAX_TEXT_BYTES / 2 ** 20} MB: split it, or use the console program`;
  throw failure("too-large", { kind: "inputTooLarge", limit: MAX_TEXT_BYTES }, message);
}

/**
 * @param {unknown} value
 * @returns {value is unknown[]}
 */
function isList(value) {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

/**
 * @param {unknown} row
 * @param {number} index
 * @param {number} size
 * @returns {unknown[]}
 */
function rowCells(row, index, size) {
  if ((typeof row === "string" || isList(row)) && row.length === size) return [...row];
  const found = describe(row);
  const message = `row ${index + 1} must have ${size} cells, but is ${found}`;
  throw badPuzzle({ kind: "arrayRow", row: index + 1, size, found }, message);
}

/**
 * @param {unknown} value
 * @param {number} cell
 * @param {number} size
 */
function cellText(value, cell, size) {
  if (value === null || value === "") return ".";
  const isPlain = typeof value === "string" || typeof value === "number";
  if (isPlain && /^[0-9.]$/.test(String(value)) && !(Number(value) > size)) return String(value);
  const found = describe(value);
  const name = `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
  const message = `${name} is ${found}: a cell is 1–${size}, or 0 or "." for a blank`;
  throw badPuzzle({ kind: "arrayCell", cell, name, size, found }, message);
}

/**
 * @param {import("../engine/error.js").Reason} reason
 * @param {string} message
 */
function badPuzzle(reason, message) {
  return failure("bad-puzzle", reason, message);
}
