// What the Lab runs, and the trials that have come in.

import { LARGEST_SEED } from "../../api/generate.js";
import { boardAt, countBoards } from "../batch/boards.js";

/** @import { Strategy } from "../../api.js" */
/** @import { Recipe, Result } from "../batch/trial.js" */

/** How many puzzles are generated or disguised. */
export const SAMPLE_SIZE = 1000;
/** The plot stays quick up to here, and the list of all 17-clue puzzles fits. */
const MOST_TRIALS = 50_000;

/**
 * @typedef {{ kind: "generated", seed: number }
 *   | { kind: "disguises", seed: number, puzzle: string }
 *   | { kind: "file", file: File }} Source
 */
/** @typedef {{ source: Source, strategies: Strategy[], maxSteps: number }} Plan */
/** @typedef {{ number: number, puzzle: string, results: Result[] }} Trial It has a result for each side. */

/**
 * @typedef {object} Experiment
 * @property {Plan} plan
 * @property {number} offered How many puzzles the source has.
 * @property {number} size How many of them are run.
 * @property {(index: number) => Recipe} recipeAt
 * @property {Trial[]} trials Those that have ended, in the order that they did.
 */

/**
 * Reads the plan's file, if it has one. Throws if that can't be read.
 * @param {import("../batch/workers.js").Workers} workers
 * @param {Plan} plan
 * @param {(share: number) => void} report
 * @returns {Promise<Experiment>}
 */
export async function prepare(workers, plan, report) {
  const { source } = plan;
  if (source.kind === "file") {
    const { boards } = await workers.ask("read", { file: source.file }, report);
    return experimentOf(plan, countBoards(boards), (index) => ({ puzzle: boardAt(boards, index) }));
  }
  // Seeds follow one another as in `sudoku generate`.
  return experimentOf(plan, SAMPLE_SIZE, (index) => {
    const seed = (source.seed + index) % (LARGEST_SEED + 1);
    return source.kind === "disguises" ? { puzzle: source.puzzle, seed } : { seed };
  });
}

/**
 * @param {import("../batch/workers.js").Workers} workers
 * @param {Experiment} experiment
 * @param {() => void} onTrial
 */
export function conduct(workers, { plan, size, recipeAt, trials }, onTrial) {
  const { strategies, maxSteps } = plan;
  // One puzzle can take seconds, so each is a batch.
  return workers.share(size, 1, async (ask, index) => {
    const trial = await ask("trial", { recipe: recipeAt(index), strategies, maxSteps });
    trials.push({ number: index + 1, ...trial });
    onTrial();
  });
}

/**
 * @param {Plan} plan
 * @param {number} offered
 * @param {Experiment["recipeAt"]} recipeAt
 * @returns {Experiment}
 */
function experimentOf(plan, offered, recipeAt) {
  return { plan, offered, size: Math.min(offered, MOST_TRIALS), recipeAt, trials: [] };
}
