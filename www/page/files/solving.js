import * as wasm from "#wasm";
import { BOARD_BYTES, countBoards, sliceBoards } from "../batch/boards.js";

/** @import { Boards } from "../batch/boards.js" */
/** @import { Verdict } from "../../api.js" */

/** Large enough to hide the cost of a message, and small enough for smooth progress. */
export const BATCH_SIZE = 2048;

export const VERDICTS = /** @type {Verdict[]} */ (wasm.verdictNames());

/**
 * @typedef {object} Solved
 * @property {string} name The file's.
 * @property {Boards} puzzles
 * @property {Boards} solutions A puzzle that has none stands for itself.
 * @property {Uint8Array} verdicts Each puzzle's, as an index of `VERDICTS`.
 * @property {number[]} counts How many puzzles have each of `VERDICTS`.
 */

/**
 * @param {import("../batch/workers.js").Workers} workers
 * @param {string} name
 * @param {Boards} puzzles
 * @param {(share: number) => void} report
 * @returns {Promise<Solved>}
 */
export async function solveAll(workers, name, puzzles, report) {
  const total = countBoards(puzzles);
  const solutions = new Uint8Array(puzzles.length);
  const verdicts = new Uint8Array(total);
  const counts = VERDICTS.map(() => 0);
  let done = 0;
  await workers.share(total, BATCH_SIZE, async (ask, start, end) => {
    const batch = await ask("solve", { boards: sliceBoards(puzzles, start, end) });
    solutions.set(batch.solutions, start * BOARD_BYTES);
    verdicts.set(batch.verdicts, start);
    for (const verdict of batch.verdicts) counts[verdict]++;
    done += end - start;
    report(done / total);
  });
  return { name, puzzles, solutions, verdicts, counts };
}
