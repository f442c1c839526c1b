import * as wasm from "#wasm";
import { failure } from "../engine/error.js";
import { requireEngine } from "../engine/load.js";
import { boardText } from "./board.js";
import { describe } from "./describe.js";

/**
 * How many solutions a board has. With `multiple`, `other` is a second one.
 * @typedef {{ verdict: "unique", solution: string, other?: undefined }
 *   | { verdict: "multiple", solution: string, other: string }
 *   | { verdict: "unsolvable" | "conflict", solution: null, other?: undefined }} Answer
 */

/** @typedef {Answer["verdict"]} Verdict */
/** @typedef {import("./board.js").BoardInput} BoardInput */

const LINE = 81;
/** Placeholder for a board that is not a string of 81 characters. The engine skips it. */
const NOT_A_LINE = "?".repeat(LINE);
/** Boards per call. Many short calls keep memory flat, and let V8 optimize the engine between them. */
const SLICE = 512;
/** Making one takes as long as solving several boards. */
const encoder = /* @__PURE__ */ new TextEncoder();

/**
 * Solves a board, and looks for a second solution.
 * @param {BoardInput} board
 * @returns {Answer}
 */
export function solve(board) {
  const text = boardText(board);
  const record = wasm.solve(text);
  const cells = (record.length - 1) / (record[0] === "2" ? 2 : 1);
  return /** @type {Answer} */ (answerAt(record, 0, cells));
}

/**
 * The answer of `solve` for each board; fastest with strings of 81 characters. The error for a bad board
 * has that board's `index`.
 * @param {readonly BoardInput[]} boards
 * @returns {Answer[]}
 */
export function solveMany(boards) {
  requireEngine();
  if (!Array.isArray(boards)) {
    const found = describe(boards);
    const message = `solveMany takes an array of boards, not ${found}; parse(text) makes one`;
    throw failure("bad-puzzle", { kind: "notAList", found }, message);
  }
  /** @type {Answer[]} */
  const answers = new Array(boards.length);
  for (let start = 0; start < boards.length; start += SLICE) {
    const end = Math.min(start + SLICE, boards.length);
    const records = solveLines(boards, start, end);
    for (let index = start, at = 0; index < end; index++) {
      const answer = answerAt(records, at, LINE);
      answers[index] = answer ?? solveAtIndex(boards[index], index);
      at += 1 + (answer?.solution ? LINE : 0) + (answer?.other ? LINE : 0);
    }
  }
  return answers;
}

/**
 * The records of the boards from `start` to `end`.
 * @param {readonly unknown[]} boards
 * @param {number} start
 * @param {number} end
 */
function solveLines(boards, start, end) {
  let text = "";
  for (let index = start; index < end; index++) {
    const board = boards[index];
    text += typeof board === "string" && board.length === LINE ? board : NOT_A_LINE;
  }
  return wasm.solveLines(end - start, {
    copyTo: (bytes) => encoder.encodeInto(text, bytes).read === text.length,
  });
}

/**
 * Reads a record of `src/wasm/solve.rs`, unless there is none or its line was left unread.
 * @param {string} records
 * @param {number} at
 * @param {number} cells The length of a solution.
 * @returns {Answer | undefined}
 */
function answerAt(records, at, cells) {
  const first = at + 1;
  const second = first + cells;
  switch (records[at]) {
    case "1":
      return { verdict: "unique", solution: records.slice(first, second) };
    case "2":
      return {
        verdict: "multiple",
        solution: records.slice(first, second),
        other: records.slice(second, second + cells),
      };
    case "0":
      return { verdict: "unsolvable", solution: null };
    case "!":
      return { verdict: "conflict", solution: null };
    default:
      return undefined;
  }
}

/**
 * `solve`, with an error that says which board of the list it is about.
 * @param {BoardInput} board
 * @param {number} index
 */
function solveAtIndex(board, index) {
  try {
    return solve(board);
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    throw Object.assign(error, { index, message: `boards[${index}]: ${error.message}` });
  }
}
