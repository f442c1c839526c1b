// Reads boards out of JavaScript values, and puts puzzles into them.

import { clashIn } from "../../grid.js";

/**
 * How a program holds a board.
 * @typedef {object} Form
 * @property {"rows" | "flat" | "text" | "lines"} [layout]
 * @property {"number" | "string"} [digit]
 * @property {unknown} [blank]
 */

const CELL_COUNTS = [16, 36, 81];
const BLANKS = [0, "0", ".", "", " ", "-", "_", "*", "x", "X", -1, null, undefined];
/** @type {Map<unknown, string>} */
const MARKS = new Map(BLANKS.map((blank) => [blank, "."]));
for (const digit of "123456789") MARKS.set(digit, digit).set(Number(digit), digit);
const MOST_VALUES = 1500;

/** @type {(value: unknown) => boolean} */
export const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

/**
 * @param {any} value
 * @returns {unknown[] | undefined}
 */
export function cellsOf(value) {
  const isText = typeof value === "string";
  if (!isText && !isList(value)) return undefined;
  if (CELL_COUNTS.includes(value.length)) return [...value];
  if (isText) return value.length < 2000 ? cellsOf(value.match(/[\d.]/g)) : undefined;
  if (!CELL_COUNTS.includes(value.length ** 2)) return undefined;
  const cells = [];
  for (const row of value) {
    if (!(isList(row) || typeof row === "string") || row.length !== value.length) return undefined;
    cells.push(...row);
  }
  return cells;
}

/** @param {unknown} value Gives it spelt as in grid.js, or nothing. */
export function boardOf(value) {
  let board = "";
  for (const cell of cellsOf(value) ?? []) {
    board += MARKS.get(Array.isArray(cell) && cell.length === 1 ? cell[0] : cell) ?? "?";
  }
  return board;
}

/**
 * The share of a puzzle's givens that a board has.
 * @param {string} board
 * @param {string} puzzle
 */
export function likeness(board, puzzle) {
  let [givens, kept] = [0, 0];
  for (let cell = 0; cell < puzzle.length; cell++) {
    if (puzzle[cell] !== ".") givens++;
    if (puzzle[cell] !== "." && puzzle[cell] === board[cell]) kept++;
  }
  return board.length === puzzle.length ? (givens ? kept / givens : 1) : 0;
}

/**
 * @param {any} value
 * @returns {Form | undefined} Nothing unless it is a puzzle.
 */
export function formOf(value) {
  const [board, cells = []] = [boardOf(value), cellsOf(value)];
  const blanks = new Set(cells.filter((_, cell) => board[cell] === "."));
  const isPuzzle =
    blanks.size === 1 && RegExp(`^\\.*[1-9][.1-${Math.sqrt(board.length)}]*$`).test(board);
  if (!isPuzzle || clashIn(board, ".".repeat(board.length))) return undefined;
  const nested = typeof value[0] === "string" ? "lines" : "rows";
  return {
    layout: typeof value === "string" ? "text" : value.length === board.length ? "flat" : nested,
    digit: typeof cells[board.search(/[1-9]/)] === "string" ? "string" : "number",
    blank: [...blanks][0],
  };
}

/**
 * @param {string} puzzle
 * @param {Form} form
 * @returns {any}
 */
export function inForm(puzzle, form) {
  const { layout = "rows", digit = "number" } = form;
  const blank = "blank" in form ? form.blank : 0;
  const size = Math.sqrt(puzzle.length);
  const cells = [...puzzle].map((held) =>
    held === "." ? blank : digit === "number" ? +held : held,
  );
  const rows = Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
  return { rows, flat: cells, text: cells.join(""), lines: rows.map((row) => row.join("")) }[
    layout
  ];
}

/**
 * The values, among these or inside them, that are boards like the puzzle.
 * @param {unknown[]} values
 * @param {string} puzzle
 */
export function boardsIn(values, puzzle) {
  const found = [];
  // A set is iterated in order, and takes in what is added meanwhile.
  const waiting = new Set(values);
  for (const value of waiting) {
    if (likeness(boardOf(value), puzzle) > 0.5) found.push(value);
    else if (value && typeof value === "object" && waiting.size < MOST_VALUES) {
      const isCollection = value instanceof Map || value instanceof Set;
      const inside = isCollection ? [...value.values()] : Object.values(value);
      // Cells may be keyed by their names, as in Norvig's solver.
      if (likeness(boardOf(inside), puzzle) > 0.5) found.push(inside);
      else for (const each of inside.slice(0, 100)) waiting.add(each);
    }
  }
  return found;
}
