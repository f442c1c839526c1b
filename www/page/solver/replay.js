// Has the core turn a log or a recorded run into steps, in slices, so that the page never freezes.

import * as wasm from "#wasm";
import { toUtf8 } from "../../api/decode.js";
import { solve } from "../../api/solve.js";

/** @typedef {import("./watched.js").Take} Take */

/**
 * A solver's steps, ready for a player.
 * @typedef {object} Replay
 * @property {wasm.ReviewedLog} log
 * @property {wasm.Review} review
 * @property {Take} [take] For code, the recording that has the line behind each step.
 */

const SLICE_MS = 8;
const TEXT_CHUNK_BYTES = 1 << 17;

/**
 * Rejects if the text is no log.
 * @param {Blob} text
 * @param {AbortSignal} [signal] Ends the log where it has been read to.
 * @param {boolean} [all] Whether it goes on past its first solution.
 * @returns {Promise<Replay>}
 */
export async function replayOfLog(text, signal, all) {
  const reviewer = new wasm.Reviewer(undefined, true, all);
  try {
    const convert = toUtf8();
    let start = 0;
    while (start < text.size && !reviewer.hasEnough() && !signal?.aborted) {
      const chunk = await text.slice(start, start + TEXT_CHUNK_BYTES).arrayBuffer();
      reviewer.feed(convert(new Uint8Array(chunk)));
      start += TEXT_CHUNK_BYTES;
    }
    const log = reviewer.finish(start < text.size ? "stopped" : "printed");
    return { log, review: log.review() };
  } finally {
    reviewer.free();
  }
}

/**
 * @param {Take} take
 * @returns {Promise<Replay | undefined>} Nothing if no board was seen.
 */
export async function replayOfTake(take) {
  if (take.recording.boards === 0) return undefined;
  const asWritten = await reviewTake(take, false);
  if (!asWritten.review.approximate)
    return orAllSolutions(asWritten, () => reviewTake(take, false, true));
  // A solver whose digits clash with leftovers alone doesn't read them: it keeps tables.
  const asMeant = await reviewTake(take, true);
  const ignoresLeftovers =
    asWritten.review.outcome === "solved"
      ? asMeant.review.outcome === "solved"
      : asWritten.review.hasClash && !asMeant.review.hasClash;
  return ignoresLeftovers ? asMeant : asWritten;
}

/**
 * A solver that searches on after a solution is followed to its end, as a search for all of them.
 * @param {Replay} first Up to the first solution.
 * @param {() => Promise<Replay>} replayAll
 */
export async function orAllSolutions(first, replayAll) {
  if (first.review.outcome !== "solved") return first;
  const all = await replayAll().catch(() => first);
  const { puzzle, placements, undos, sameAs, solutions = 0 } = all.review;
  // One that only unwinds may have saved its answer first.
  const searchesOn =
    placements > first.review.placements || (undos > first.review.undos && sameAs.length > 0);
  // A program may also solve one puzzle twice.
  const repeats = solutions > 1 && solve(puzzle).verdict === "unique";
  return searchesOn && !repeats ? all : first;
}

/**
 * @param {Take} take
 * @param {boolean} withoutLeftovers
 * @param {boolean} [all]
 */
async function reviewTake(take, withoutLeftovers, all) {
  const reviewer = new wasm.Reviewer(undefined, true, all);
  try {
    let sliceEnd = performance.now() + SLICE_MS;
    for (const batch of take.recording.batches(withoutLeftovers)) {
      reviewer.pushBoards(batch, take.recording.cells);
      if (performance.now() < sliceEnd) continue;
      await new Promise((resolve) => setTimeout(resolve));
      sliceEnd = performance.now() + SLICE_MS;
    }
    const log = reviewer.finish(take.recorded?.isWhole ? "whole" : "stopped");
    return { log, review: log.review(), take };
  } finally {
    reviewer.free();
  }
}

/**
 * The student's line that made a step.
 * @param {Replay} replay
 * @param {number} step
 */
export function lineOfStep({ log, take }, step) {
  const made = log.step(step);
  return (made && take?.recording.lineOfStep(log.boardAt(step), made)) ?? null;
}
