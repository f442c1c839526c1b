// Turns what a solver gave on each puzzle into a verdict, for every language but Python, whose
// watcher has the same rules. docs/judging.md states them.

import { faultIn, solves } from "./grid.js";

/** @import { Doubt, Failure, Verdict } from "./protocol.js" */

/**
 * One run on one puzzle. Boards are spelt as in grid.js.
 * @typedef {object} Trial
 * @property {string} puzzle
 * @property {number} solutions How many the puzzle has.
 * @property {string[]} boards Those that it gave as answers, the likeliest first.
 * @property {string[]} [kept] Those that it only left in variables. They pass if one is a solution.
 * @property {boolean | number} [returned]
 * @property {number} [count] What may be its count of solutions, if it returned no number.
 * @property {boolean} [isCounter] Its name says that it counts the solutions.
 * @property {boolean} [mayRefuse] Its author turns down a puzzle with several solutions.
 * @property {Failure} [failure] How it ended, if that is a mistake whatever it gave.
 * @property {Doubt} [doubt] Why the run shows nothing.
 */

/** @typedef {{ failure?: Failure, doubt?: Doubt, board?: string }} Outcome Empty if it passed. */

/** @param {string} board */
const isFull = (board) => /^\d+$/.test(board);
/** @param {Trial} [trial] */
const countOf = (trial) => (typeof trial?.returned === "number" ? trial.returned : trial?.count);
/** @param {Trial} trial */
export const isSolved = ({ boards, kept = [], puzzle }) =>
  [...boards, ...kept].some((board) => solves(board, puzzle));

/**
 * How a solver gives its result.
 * @param {Trial[]} trials The sample's is the first.
 */
function mannerOf(trials) {
  const [sample] = trials;
  // A 1 may as well mean success, so its name must say so, or it must count two.
  const countsTwo = countOf(trials.find(({ solutions }) => solutions === 2)) === 2;
  return {
    counts: countOf(sample) === 1 && (sample.isCounter || (countsTwo && !isSolved(sample))),
    success: Number(sample.returned) === 1 ? sample.returned : undefined,
    /** Not every board that it gives is meant as an answer. */
    showsSteps: sample.boards.some((board) => board.includes(".") && board !== sample.puzzle),
  };
}

/**
 * @param {Trial} trial
 * @param {Trial[]} trials The solver's on the battery so far, the sample first.
 * @returns {Outcome}
 */
export function assess(trial, trials) {
  const { puzzle, solutions, boards, kept = [], returned, failure, doubt } = trial;
  if (doubt) return { doubt };
  const { counts, success, showsSteps } = mannerOf(trials);
  const offered = boards.find((board) => isFull(board) && !solves(board, puzzle));
  const board = offered ?? [...boards, ...kept].find((board) => board !== puzzle) ?? puzzle;
  const counted = countOf(trial);
  /** @type {Outcome} */
  const miscount =
    counted === undefined || counted === solutions
      ? {}
      : { failure: { kind: "count", counted, solutions } };

  if (solutions === 0) {
    if (failure) return {};
    // Some counters give -1 for none.
    if (counts) return Number(counted) > 0 ? miscount : {};
    const isClaim = success ? returned === success : false;
    const isShown = isFull(board) && !showsSteps && Number(returned) !== 0;
    return isClaim || isShown ? { failure: { kind: "false-success", line: null }, board } : {};
  }
  if (trial.mayRefuse && solutions > 1 && !offered && !counts) return {};
  if (failure) return { failure };
  if (offered && !showsSteps) return { failure: faultIn(offered, puzzle), board };
  if (counts && counted !== undefined) return miscount;
  return isSolved(trial) ? {} : { failure: faultIn(board, puzzle), board };
}

/**
 * @param {Trial[]} trials In the battery's order. They may end at a failure or a doubt.
 * @param {number} total The battery's length.
 * @param {{ isSure?: boolean }} [options] Whether the call is known to be what the author meant.
 *   If not, it must pass the sample before the solver can be blamed.
 * @returns {Verdict}
 */
export function verdictOf(trials, total, { isSure = false } = {}) {
  const outcomes = trials.map((trial) => ({ ...trial, outcome: assess(trial, trials) }));
  const size = Math.sqrt(trials[0]?.puzzle.length ?? 0);
  const puzzles = outcomes.filter(({ outcome }) => !outcome.failure && !outcome.doubt).length;
  const failed = outcomes.filter(({ outcome }) => outcome.failure);
  // A puzzle that has a solution shows more of what went wrong.
  const shown = failed.find(({ solutions }) => solutions > 0) ?? failed[0];
  const sample = outcomes[0]?.outcome ?? {};
  /** @type {(cause: Doubt) => Verdict} */
  const unknown = (cause) => ({ verdict: "unknown", cause, size, puzzles });

  if (sample.doubt && !isSure) return unknown(sample.doubt);
  if (sample.failure && !isSure) {
    const { line = null, message = "" } = Object(sample.failure);
    return unknown({ kind: "call", line, message });
  }
  if (shown?.outcome.failure) {
    const { failure: cause, board = null } = shown.outcome;
    return { verdict: "wrong", cause, witness: shown.puzzle, board, size, puzzles };
  }
  const doubt = outcomes.find(({ outcome }) => outcome.doubt)?.outcome.doubt;
  if (doubt || puzzles < total) return unknown(doubt ?? { kind: "time", line: null });
  const kind = mannerOf(trials).counts ? "counts" : "solves";
  return { verdict: "right", cause: { kind }, size, puzzles };
}
