// Three ways to count `naive`'s steps, in the page. A run is a puzzle, with ` all` after it for
// all its solutions.

import { core } from "./core.js";
import { undoku } from "./package.js";
import { countNaive } from "./plain-solver.js";
import { countQueens } from "./queens-solver.js";
import { timed } from "./timed.js";

/** @param {string[]} runs */
export function compare(runs) {
  return timeEach(runs, (puzzle, all) => undoku.compare(puzzle, { strategies: ["naive"], all })[0]);
}

/** @param {string[]} runs */
export function plain(runs) {
  return timeEach(runs, (puzzle, all) => {
    const [, size] = puzzle.split("queens:");
    return size ? countQueens(Number(size), all) : countNaive(puzzle);
  });
}

/** @param {string[]} runs */
export function survey(runs) {
  return timeEach(runs, (puzzle, all) => {
    const run = new core.Run(puzzle, "naive", core.defaultMaxSteps(), all);
    while (!run.count());
    const { tally } = run.progress();
    run.free();
    return tally;
  });
}

/**
 * @param {string[]} runs
 * @param {(puzzle: string, all: boolean) => { placements: number, undos: number }} count
 */
function timeEach(runs, count) {
  return timed(
    () => runs.map((run) => count(run.replace(" all", ""), run.endsWith(" all"))),
    ({ placements, undos }) => `${placements} placements and ${undos} undos`,
  );
}
