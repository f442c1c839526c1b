import * as wasm from "#wasm";
import { requireEngine } from "../engine/load.js";
import { readBoard } from "./board.js";
import { toUtf8 } from "./decode.js";
import { readChoice, readOptions } from "./options.js";
import { toBytes } from "./parse.js";

/**
 * @typedef {object} ReviewOptions
 * @property {import("./board.js").BoardInput} [puzzle] The puzzle that the solver was given.
 * @property {boolean} [stopped] Says that the run was cut off.
 */

/**
 * The mistake that explains a failed run.
 * @typedef {object} Fault
 * @property {"not-a-digit" | "changed-given" | "clash" | "left-behind" | "missed-digit"} kind
 * @property {number} index The board that shows it, from 0.
 * @property {number | null} cell `null` for a missed digit if nothing was tried next.
 * @property {number | null} digit The given, or the digit that clashes, was left or was missed.
 * @property {"row" | "column" | "box"} [unit] Where a clash is.
 */

/**
 * @typedef {object} Review
 * @property {"solved" | "unsolvable" | "conflict" | "incomplete" | "failed"} outcome `incomplete`
 *   means that the log shows neither a solution nor a mistake, as when it has lost an end.
 * @property {number} placements From board to board, up to the first solution.
 * @property {number} undos
 * @property {import("./strategy.js").Strategy[]} sameAs Those that make exactly these steps.
 * @property {Fault | null} fault Set if it `failed`.
 */

const CHUNK_BYTES = 1 << 20;

/**
 * Reviews someone's solver from the boards that it printed at the top of its recursive function.
 * @param {string | Uint8Array | ArrayBuffer | readonly import("./board.js").BoardInput[]} log
 * @param {ReviewOptions} [options]
 * @returns {Review}
 */
export function review(log, options) {
  const reviewed = reviewLog(log, options, false);
  const { outcome, placements, undos, sameAs, fault } = /** @type {wasm.ReviewedLog} */ (
    reviewed
  ).review();
  reviewed.free();
  return { outcome, placements, undos, sameAs, fault: fault && publicFault(fault) };
}

/**
 * @param {Parameters<typeof review>[0]} log
 * @param {ReviewOptions | undefined} options
 * @param {boolean} keepsSteps
 * @returns {import("./log.js").Recording}
 */
export function reviewLog(log, options, keepsSteps) {
  requireEngine();
  const { puzzle, stopped = false } = readOptions(options, ["puzzle", "stopped"]);
  const ending = readChoice("stopped", stopped, [true, false]) ? "stopped" : "printed";
  const reviewer = new wasm.Reviewer(
    puzzle === undefined ? undefined : readBoard(puzzle),
    keepsSteps,
  );
  try {
    if (Array.isArray(log)) pushBoards(reviewer, log);
    else feed(reviewer, toBytes(log, "review"));
    return reviewer.finish(ending);
  } finally {
    reviewer.free();
  }
}

/**
 * @param {wasm.Reviewer} reviewer
 * @param {Uint8Array} bytes
 */
function feed(reviewer, bytes) {
  const convert = toUtf8();
  for (let start = 0; start < bytes.length && !reviewer.hasEnough(); start += CHUNK_BYTES) {
    reviewer.feed(convert(bytes.subarray(start, start + CHUNK_BYTES)));
  }
}

/**
 * @param {wasm.Reviewer} reviewer
 * @param {unknown[]} boards
 */
function pushBoards(reviewer, boards) {
  for (const board of boards) {
    if (reviewer.hasEnough()) return;
    if (typeof board === "string") {
      reviewer.pushText(board);
    } else {
      const values = cellValues(board);
      reviewer.pushBoards(values, values.length);
    }
  }
}

/**
 * An array's cells as `pushBoards` takes them. What `readBoard` would refuse in a cell is kept as
 * a value that is not a digit, so that the review can report it.
 * @param {unknown} board
 */
function cellValues(board) {
  const NOT_A_DIGIT = 10;
  const cells = Array.isArray(board) ? board.flat() : [];
  if (![16, 36, 81].includes(cells.length)) {
    return Uint8Array.from(readBoard(board), (cell) => Number(cell) || 0);
  }
  return Uint8Array.from(cells, (cell) => {
    if (/^[1-9]$/.test(cell)) return Number(cell);
    return cell === null || /^(0|\.|-1|)$/.test(cell) ? 0 : NOT_A_DIGIT;
  });
}

/**
 * @param {wasm.Fault} fault
 * @returns {Fault}
 */
function publicFault({ kind, index, cell, digit, unit }) {
  return { kind, index, cell, digit, ...(unit && { unit }) };
}
