// The one thing to tell the student about a run, with the step, cells and line that show it.

/** @typedef {import("./analysis.js").Analysis} Analysis */
/** @typedef {import("#wasm").Fault} Fault */
/** @typedef {import("./python/protocol.js").EndingKind} EndingKind */

/**
 * @typedef {Exclude<EndingKind, "finished"> | Fault["kind"] | "solved" | "unsolvable" | "conflict"
 *   | "incomplete" | "log-cut" | "false-success" | "no-board" | "no-change" | "own-puzzle"} VerdictKind
 */

/**
 * @typedef {object} Verdict
 * @property {VerdictKind} kind
 * @property {"right" | "fault" | "unknown"} standing
 * @property {number} step The step of its lane to show.
 * @property {number[]} cells
 * @property {number | null} line
 */

/** @type {VerdictKind[]} */
const RIGHT = ["solved", "unsolvable", "conflict"];
/** @type {VerdictKind[]} What Python shows to be wrong, even in a run that reached the solution. */
const WRONG_IF_SOLVED = ["exception", "recursion", "erased", "not-returned"];
/** @type {VerdictKind[]} */
const WRONG = [...WRONG_IF_SOLVED, "syntax", "loop", "false-success"];

/**
 * @param {Analysis} analysis
 * @param {string} [instead] The puzzle that was put in place of the code's own.
 * @returns {Verdict}
 */
export function verdictOn(analysis, instead) {
  const { log, review, watched } = analysis;
  const kind = kindOf(analysis, instead);
  if (log && review?.fault?.kind === kind) {
    const { index, cell, other } = review.fault;
    const cells = [cell, other].filter((lit) => lit !== null);
    return { kind, standing: "fault", step: log.stepAt(index), cells, line: faultLine(analysis) };
  }
  const standing = RIGHT.includes(kind) ? "right" : WRONG.includes(kind) ? "fault" : "unknown";
  const ending = watched?.ending;
  const line = kind === "false-success" ? ending?.returnLine : kind === ending?.kind && ending.line;
  return { kind, standing, step: log?.steps() ?? 0, cells: [], line: line || null };
}

/**
 * @param {Analysis} analysis
 * @param {string} [instead]
 * @returns {VerdictKind}
 */
function kindOf({ log, review, watched }, instead) {
  let ended = watched?.ending?.kind ?? "finished";
  if (instead && review && review.puzzle !== instead) return "own-puzzle";
  // What a script checks or prints after its solver has returned may hold only for its own puzzle.
  if (instead && ended === "exception" && watched?.ending?.returnLine) ended = "finished";
  if (review?.outcome === "solved") {
    return ended !== "finished" && WRONG_IF_SOLVED.includes(ended) ? ended : "solved";
  }
  if (ended !== "finished") return ended;
  if (!review) return "no-board";
  if (log?.isCut()) return watched ? "steps" : "log-cut";
  if (review.outcome !== "failed") {
    // Solvers may take the givens on trust, so only a puzzle without a clash is held against them.
    const claims = review.outcome === "unsolvable" && watched?.ending?.claimsSuccess;
    return claims ? "false-success" : review.outcome;
  }
  // A board that never changes may be the wrong one to follow.
  const isUnchanged = watched && review.placements === 0 && review.fault?.kind === "missed-digit";
  return isUnchanged || !review.fault ? "no-change" : review.fault.kind;
}

/** @param {Analysis} analysis */
function faultLine({ log, review, watched }) {
  if (!log || !review?.fault || !watched) return null;
  const { recording, following } = watched;
  const { kind, index, cell } = review.fault;
  if (kind === "left-behind") return recording.lineOfReturnBefore(index);
  if (kind !== "missed-digit") return cell === null ? null : recording.lineOfCell(index, cell);
  if (following?.moment !== "calls") return null;
  // A solver that is called for the givens too shows a board several times, and gives up in the last.
  return recording.lineOfReturnFrom(log.boardAt(log.stepAt(index) + 1) - 1);
}

/**
 * The student's line that made the step on show.
 * @param {Analysis} analysis
 * @param {number} step
 */
export function lineOfStep({ log, watched }, step) {
  const made = log?.step(step);
  return log && made && watched ? watched.recording.lineOfStep(log.boardAt(step), made) : null;
}
