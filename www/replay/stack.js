// The calls of `solve` that are under way at a line.

import { formOf, returnedBy } from "./lines.js";

/** @import { Moment, Placement } from "#wasm" */
/** @import { Line, Statement } from "./lines.js" */

/**
 * @typedef {object} StackFrame
 * @property {number | null} cell It has none until it has chosen one.
 * @property {number[]} tried The digits that it has placed and undone.
 * @property {number | null} placed Its digit that is on the board.
 * @property {number[]} left The digits that it has still to place.
 * @property {"waiting" | "running" | "returnsTrue" | "returnsFalse"} status
 */

/** @type {Statement[]} */
const BEFORE_CHOICE = ["def", "isFull", "domains", "infer", "prune"];

/**
 * The running call comes first. Without a line there are only the calls that wait.
 * @param {Moment} moment
 * @param {Line} [line]
 * @returns {StackFrame[]}
 */
export function stackAt(moment, line) {
  const frames = moment.path.slice(0, line?.depth).map(waitingOn);
  if (line) {
    const result = returnedBy(line);
    const status = result === undefined ? "running" : result ? "returnsTrue" : "returnsFalse";
    frames[line.depth - 1] = { ...(frames[line.depth - 1] ?? newest(moment, line)), status };
  }
  return frames.reverse();
}

/**
 * A frame as it is shown, in a row with room for nine figures. A large chessboard has more columns
 * than that, so only those nearest to the present one are listed.
 * @param {StackFrame} frame
 */
export function abridged(frame) {
  const { tried, placed, left } = frame;
  if ([...tried, placed, ...left].join("").length <= 9) return frame;
  return {
    ...frame,
    tried: tried.length > 2 ? ["…", ...tried.slice(-1)] : tried,
    left: left.length > 3 ? [...left.slice(0, 2), "…"] : left,
  };
}

/**
 * @param {Placement} placement
 * @returns {StackFrame}
 */
function waitingOn({ cell, digit, options }) {
  const index = options.indexOf(digit);
  const [tried, left] = [options.slice(0, index), options.slice(index + 1)];
  return { cell, tried, placed: digit, left, status: "waiting" };
}

/**
 * The call that has no digit on the board.
 * @param {Moment} moment
 * @param {Line} line
 * @returns {Omit<StackFrame, "status">}
 */
function newest({ last, next, strategy }, { statement }) {
  const choosesFirst = statement === "isFull" && strategy && formOf(strategy) === "fits";
  if (!next || (BEFORE_CHOICE.includes(statement) && !choosesFirst)) {
    return { cell: null, tried: [], placed: null, left: [] };
  }
  const { cell, options } = next;
  const done = last?.type === "undo" ? options.indexOf(last.placement.digit) + 1 : 0;
  return { cell, tried: options.slice(0, done), placed: null, left: options.slice(done) };
}
