// Where a problem's variables and values lie on its board. The core calls a variable a `cell` and a
// value a `digit`; a `square` is a place on the drawn board, from 0 in reading order.

import * as wasm from "#wasm";
import { strategies } from "../api/strategy.js";
import { cellName } from "../locales/format.js";

/** @typedef {wasm.Shape} Shape */
/** @typedef {Shape["problem"]} Problem */

/**
 * @typedef {object} Geometry
 * @property {(cell: number, size: number) => string} nameOf
 * @property {(cell: number, digit: number, size: number) => number} squareOf
 * @property {(square: number, size: number) => { cell: number, digit?: number }} moveAt
 * @property {boolean} squareIsMove A square stands for one value, so picking it makes a whole move.
 * @property {boolean} hasGivens So there are many puzzles of a size, and their givens may clash.
 * @property {boolean} hasUnits Rows, columns and boxes must each hold every value.
 */

/** @type {Record<Problem, Geometry>} */
const PROBLEMS = {
  sudoku: {
    nameOf: cellName,
    squareOf: (cell) => cell,
    moveAt: (square) => ({ cell: square }),
    squareIsMove: false,
    hasGivens: true,
    hasUnits: true,
  },
  // A variable is a row, and its value the column of its queen.
  queens: {
    nameOf: (row) => `r${row + 1}`,
    squareOf: (row, column, size) => row * size + column - 1,
    moveAt: (square, size) => ({ cell: Math.floor(square / size), digit: (square % size) + 1 }),
    squareIsMove: true,
    hasGivens: false,
    hasUnits: false,
  },
};

const QUEENS = "queens:";

/** @type {Record<number, Shape>} The Sudoku shapes, by their number of cells. */
const shapes = {};

/** @param {Shape} shape */
export const geometryOf = (shape) => PROBLEMS[shape.problem];

/** @param {Problem} problem The strategies that have a meaning for it. */
export function strategiesFor(problem) {
  return strategies().filter(({ isSudokuOnly }) => problem === "sudoku" || !isSudokuOnly);
}

/**
 * @param {string} name
 * @param {Problem} problem
 */
export function suits(name, problem) {
  return strategiesFor(problem).some((strategy) => strategy.name === name);
}

/**
 * @param {string} board A puzzle or a board.
 * @returns {Problem}
 */
export const problemOf = (board) => (board.startsWith(QUEENS) ? "queens" : "sudoku");

/**
 * @param {string | unknown[]} board A puzzle or a board, or an item for each cell of a Sudoku.
 * @returns {Shape}
 */
export function shapeOf(board) {
  if (typeof board === "string" && problemOf(board) === "queens") {
    const size = digitsOn(board).length;
    return { problem: "queens", size, boxRows: size, boxColumns: size };
  }
  shapes[board.length] ??= wasm.shapeOf(board.length);
  return shapes[board.length];
}

/**
 * Each variable's value, or 0 if it has none.
 * @param {string} board As `1..4…`, `queens:2,4,.,.` or the empty `queens:4`.
 * @returns {number[]}
 */
export function digitsOn(board) {
  if (problemOf(board) === "sudoku") return Array.from(board, (digit) => Number(digit) || 0);
  const columns = board.slice(QUEENS.length).split(",");
  if (columns.length === 1) return Array(Number(columns[0])).fill(0);
  return columns.map((column) => Number(column) || 0);
}

/** @param {string} board */
export function countBlanks(board) {
  return digitsOn(board).filter((digit) => digit === 0).length;
}

/** @param {{ size: number }} shape */
export function digitsOf({ size }) {
  return Array.from({ length: size }, (_, index) => index + 1);
}

/**
 * A variable's name: `r2c3` in a Sudoku, `r2` on a chessboard.
 * @param {number} cell
 * @param {Shape} shape
 */
export function nameOf(cell, shape) {
  return geometryOf(shape).nameOf(cell, shape.size);
}

/**
 * Where a variable's value is drawn.
 * @param {{ cell: number, digit: number }} placement
 * @param {Shape} shape
 */
export function squareOf({ cell, digit }, shape) {
  return geometryOf(shape).squareOf(cell, digit, shape.size);
}

/**
 * Wherever a variable's value may be drawn.
 * @param {number} cell
 * @param {Shape} shape
 */
export function squaresOf(cell, shape) {
  return [...new Set(digitsOf(shape).map((digit) => squareOf({ cell, digit }, shape)))];
}

/**
 * The variable that a square belongs to, and its value too if the square stands for one.
 * @param {number} square
 * @param {Shape} shape
 */
export function moveAt(square, shape) {
  return geometryOf(shape).moveAt(square, shape.size);
}

/**
 * The squares that a name such as `r2c3`, `r4`, `c1` or `b2` stands for.
 * @param {string} name
 * @param {Shape} shape
 */
export function cellsNamed(name, shape) {
  const { size, boxRows, boxColumns } = shape;
  if (name.startsWith("b") && !geometryOf(shape).hasUnits) return [];
  return Array.from({ length: size * size }, (_, cell) => cell).filter((cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    const box = row - (row % boxRows) + Math.floor(column / boxColumns);
    const [r, c] = [`r${row + 1}`, `c${column + 1}`];
    return [r + c, r, c, `b${box + 1}`].includes(name);
  });
}
