// The types that a board has in Java, C and C++, and the code that makes one.

/** @import { Variable } from "./outline.js" */

const CELL = "(?:(?:un)?signed )?(?:int|char|short|byte|long|long long|u?int\\d+_t)";

const BOARD_NAME = /board|grid|sudo|puzzle|mat|cells|table|field/i;
export const ANSWER_NAME = /sol|ans|res/i;

/** @typedef {"array" | "pointers" | "vector" | "whole" | "flat"} Form */

/**
 * @param {Variable} variable
 * @returns {Form | undefined} Nothing if it is no board.
 */
export function formOf({ type, lengths }) {
  const is = (/** @type {string} */ pattern) => new RegExp(`^${pattern}$`).test(type);
  const shape = lengths.length;
  if (shape === 2 && is(CELL)) return "array";
  if (shape === 1 && is(CELL) && lengths[0] === "81") return "flat";
  if ((shape === 0 && is(`${CELL}\\*\\*`)) || (shape === 1 && is(`${CELL}\\*`))) return "pointers";
  if (shape === 0 && is(`vector<(?:vector<${CELL}>|string)>`)) return "vector";
  if (shape === 0 && is(`array<array<${CELL},\\d+>,\\d+>`)) return "whole";
}

/** @param {Variable[]} variables */
export function likeliestBoard(variables) {
  const boards = variables.filter(formOf);
  const named = boards.filter(({ name }) => BOARD_NAME.test(name));
  return named.find(({ name }) => !ANSWER_NAME.test(name)) ?? named[0] ?? boards[0];
}

/** @param {Variable} variable Gives its type as C++ spells it where `std` is not in use. */
export const qualified = ({ type }) =>
  type.replace(/\b(?=(vector|array|string|set|pair|bitset)\b)/g, "std::");

/**
 * The statements that give a board its rows.
 * @param {Variable} board
 * @param {string} name
 * @param {{ isJava: boolean, size: number, isNew: boolean }} options `size` is the length of its
 *   rows, and `isNew` declares it too.
 * @returns {string[]}
 */
export function making(board, name, { isJava, size, isNew }) {
  const [type, form] = [qualified(board), formOf(board)];
  if (isJava) {
    const isFixed = !isNew && board.modifiers.includes("final");
    const lengths = form === "flat" ? "[81]" : `[${size}][${size}]`;
    const declared = isNew ? `${type}${lengths.replace(/\d/g, "")} ` : "";
    return isFixed ? [] : [`${declared}${name} = new ${type}${lengths}`];
  }
  if (form === "vector") {
    const rows = `(${size}, ${type.slice("std::vector<".length, -1)}(${size}, 0))`;
    return [isNew ? `${type} ${name}${rows}` : `${name}.assign${rows}`];
  }
  if (form === "pointers") {
    const cell = type.replaceAll("*", "");
    const rows = Array.from({ length: size }, (_, row) => `cells[${row}]`).join(", ");
    const cells = `static ${cell} cells[${size}][${size + 1}], *${isNew ? name : "rows"}[] = {${rows}}`;
    return isNew ? [cells] : [cells, `${name} = rows`];
  }
  const lengths = board.lengths.map((length) => `[${/^\d[\d +*]*$/.test(length) ? length : size}]`);
  // A flat board may be read as a string, which needs room for its end.
  return isNew ? [`static ${type} ${name}${form === "flat" ? "[82]" : lengths.join("")}`] : [];
}

/**
 * A board as the harness takes it, which in C is by row and then by column.
 * @param {Variable} board
 * @param {string} name
 * @param {boolean} isJava
 */
export function inRows(board, name, isJava) {
  return formOf(board) === "flat" && !isJava ? `(${board.type} (*)[9]) ${name}` : name;
}
