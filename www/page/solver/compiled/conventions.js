// How a solver holds a puzzle: its size, its blank, and the number of its first row. An answer
// `isPlain` if the code leaves no doubt of it.

import { formOf, likeliestBoard } from "./boards.js";

/** @import { Outline, Routine, Variable } from "./outline.js" */

const INDEX = String.raw`\s*\[(?:[^[\]]|\[[^\]]*\])*\]`;
const MARK = String.raw`(?:-1|0|10)\b|'[.0 _*-]'`;

/**
 * The size of the arrays that it declares. With none, code that never speaks of 9, nor of the 8
 * and 10 beside it, is for the size that it does name.
 * @param {Outline} outline
 */
export function sizeOf({ spelt }) {
  const has = (/** @type {string} */ pattern) => new RegExp(pattern, "i").test(spelt);
  const declared = [9, 6, 4].find((size) =>
    has(String.raw`\b(?:int|char) ?\w* ?\[ ?${size} ?\] ?\[ ?${size} ?\]`),
  );
  const named = has(String.raw`\b(?:8|9|10|81)\b`) ? 9 : [6, 4].find((n) => has(`\\b${n}\\b`));
  const size = declared ?? named ?? 9;
  // A constant's own name is spelt out too, so `N = 4` may read `4 = 4`.
  const mayBeSmaller = has(String.raw`\b(?:n|\w*size|[46]) *= *[46]\b|define +[46] `);
  const mayBeLarger = has(String.raw`\b(?:12|16|25)\b`);
  return { size, isPlain: !mayBeLarger && (size === 9 ? !mayBeSmaller : Boolean(declared)) };
}

/**
 * The blank that the search compares cells with, or else erases them with. What reads or prints
 * the puzzle may have another.
 * @param {Variable} board
 * @param {Routine[]} search
 * @param {Outline} outline
 * @returns {{ blank: string, isPlain: boolean }}
 */
export function blankOf(board, search, outline) {
  const text = outline.spell(search.map(({ body }) => body).join("\n"));
  const cell = `${namesOf(board, search)}(?:${INDEX})+\\s*`;
  const isText = /char|string/.test(board.type);
  const found = (/** @type {string} */ pattern) =>
    [...text.matchAll(new RegExp(pattern, "g"))].map(([, mark = "0"]) => mark);
  const compared = [
    ...(isText ? found(String.raw`[=!]=\s*('[.0 _*-]')`) : []),
    ...found(String.raw`${cell}[=!]=\s*(${MARK})`),
    ...found(String.raw`!\s*${cell}|\bif\s*\(\s*${cell}\)`),
  ];
  const marks = new Set(compared.length > 0 ? compared : found(String.raw`${cell}=\s*(${MARK})`));
  const usual = isText && /'[.\d]'/.test(outline.spelt) ? "'.'" : "0";
  const [blank = usual] = marks.has("'.'") ? ["'.'"] : marks;
  // Beside a blank of -1, the digits may count from 0.
  return { blank, isPlain: marks.size === 1 && /^0|^'/.test(blank) };
}

/**
 * 1 if the loops over the board's rows start there, as many contest programs' do; otherwise 0.
 * @param {Variable} board
 * @param {Outline} outline
 * @param {number} size
 */
export function firstRowOf(board, outline, size) {
  if (formOf(board) === "flat" || board.lengths.includes(String(size))) return 0;
  const text = outline.spell(outline.text);
  const name = namesOf(board, outline.routines);
  // The loop's body is taken to be its first statement, or that of the loop inside it.
  const body = String.raw`[^)]*\)[\s{]*(?:for\s*\([^)]*\))?[^;]*${name}\s*\[\s*\1\s*\]`;
  const has = (/** @type {string} */ range) =>
    new RegExp(String.raw`\bfor\s*\((?:\w+ +)?(\w+)\s*=\s*${range}${body}`).test(text);
  return Number(has(String.raw`1\s*;\s*\1\s*(?:<=|<\s*${size + 1})`) && !has(String.raw`0\s*;`));
}

/**
 * A pattern for the board's name, and those of the parameters that it may be passed as.
 * @type {(board: Variable, routines: Routine[]) => string}
 */
function namesOf(board, routines) {
  const boards = [board, ...routines.flatMap(({ parameters }) => likeliestBoard(parameters) ?? [])];
  const names = boards.filter(({ type }) => type === board.type).map(({ name }) => name);
  return `\\b(?:${[...new Set(names)].join("|")})`;
}
