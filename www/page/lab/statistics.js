// What a set of trials shows. A run that was stopped at the step limit gives only a lower bound.

/** @import { Trial } from "./experiment.js" */

export const MEASURES = /** @type {const} */ (["undos", "lookups", "time"]);
export const SIDES = /** @type {const} */ ([0, 1]);
/** Timing is good to about a tenth, so two times that are closer than this are a tie. */
const TIME_MARGIN = 1.1;

/** @typedef {(typeof MEASURES)[number]} Measure */
/** @typedef {(typeof SIDES)[number]} Side */
/** @typedef {{ value: number, isBound: boolean }} Figure With `isBound`, the truth may be higher. */

/**
 * @param {Trial} trial
 * @param {Side} side
 * @param {Measure} measure
 * @returns {Figure}
 */
export function figureOf({ results }, side, measure) {
  return { value: results[side][measure], isBound: isStopped(results[side]) };
}

/** @param {import("../batch/trial.js").Result} result */
export function isStopped({ outcome }) {
  return outcome === "stopped";
}

/**
 * The side that needed less. It is `unknown` if a stopped run might yet change the answer.
 * @param {Trial} trial
 * @param {Measure} measure
 * @returns {Side | "tie" | "unknown"}
 */
export function winnerOf(trial, measure) {
  const first = figureOf(trial, 0, measure);
  const second = figureOf(trial, 1, measure);
  const margin = measure === "time" ? TIME_MARGIN : 1;
  if (first.value * margin < second.value) return first.isBound ? "unknown" : 0;
  if (second.value * margin < first.value) return second.isBound ? "unknown" : 1;
  return first.isBound || second.isBound ? "unknown" : "tie";
}

/**
 * Sorts the trials by what their puzzles are. Clashing givens end a run before its first step, so
 * those puzzles say nothing about a strategy, and are not among the `raced`.
 * @param {Trial[]} trials
 */
export function classify(trials) {
  const raced = trials.filter(({ verdict }) => verdict !== "conflict");
  const clashing = trials.filter(({ verdict }) => verdict === "conflict");
  return {
    raced,
    clashingNumbers: clashing.map(({ number }) => number).sort((one, other) => one - other),
    unsolvable: raced.filter(({ verdict }) => verdict === "unsolvable").length,
    repeats: raced.length - new Set(raced.map(({ puzzle }) => puzzle)).size,
  };
}

/**
 * @param {Trial[]} trials At least one.
 * @param {Measure} measure
 */
export function summarize(trials, measure) {
  const wins = { 0: 0, 1: 0, tie: 0, unknown: 0 };
  for (const trial of trials) wins[winnerOf(trial, measure)]++;
  return { wins, sides: SIDES.map((side) => summarizeSide(trials, side, measure)) };
}

/**
 * @param {Trial[]} trials
 * @param {Side} side
 * @param {Measure} measure
 */
function summarizeSide(trials, side, measure) {
  const figures = trials.map((trial) => figureOf(trial, side, measure));
  const stopped = figures.filter(({ isBound }) => isBound).length;
  const least = medianOf(figures.map(({ value }) => value));
  const most = medianOf(figures.map(({ value, isBound }) => (isBound ? Infinity : value)));
  // Among equals the lowest number, so that the order of arrival doesn't show.
  const worstTrial = trials.reduce((worst, trial) => {
    const excess = trial.results[side][measure] - worst.results[side][measure];
    return (excess || worst.number - trial.number) > 0 ? trial : worst;
  });
  return {
    median: { value: least, isBound: most > least },
    worst: { value: worstTrial.results[side][measure], isBound: stopped > 0 },
    worstTrial,
    stopped,
  };
}

/** @param {number[]} values */
function medianOf(values) {
  const sorted = Float64Array.from(values).sort();
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
