// Makes a worksheet's puzzles, and follows each one's search for its key.

import { compare } from "../../api/compare.js";
import { strategies } from "../../api/strategy.js";
import { Run } from "../../replay/run.js";
import { digitsOf, shapeOf } from "../../replay/shape.js";
import { buildTree } from "../../ui/tree/nodes.js";
import { generateInSlices } from "../generating.js";

/** The longest search that fits on a sheet has a step for each empty cell, and two for each undo. */
export const MOST_UNDOS = 14;
/** The limits on empty cells that are tried in turn: some strategies only undo on emptier boards. */
const MOST_BLANKS = { 4: [16], 6: [14, 26], 9: [14, 26, 42] };
/** The rows that a sheet has room for. */
export const MOST_STEPS = 70;
/** A search for all solutions undoes every placement, so it starts from a fuller board. */
const BLANKS_BEFORE_OPENING = 8;
/** Versions' seeds are this far apart, so that sets with neighbouring seeds share no puzzle. */
const SEED_STRIDE = 0x9e3779b9;
/** It gives up after this many seeds in a row without a new puzzle. */
const MOST_MISSES = 3;
/** The same for all solutions, where many puzzles can't be opened. */
const MOST_MISSES_FOR_ALL = 20;

/**
 * @typedef {object} Settings
 * @property {number} size
 * @property {string} [puzzle] The only one that there is, as `queens:6`. Without it they are generated.
 * @property {boolean} [all] The search finds all solutions, and `undos` is not used.
 * @property {import("../../api.js").Strategy} strategy
 * @property {[number, number]} undos
 * @property {number} count
 * @property {number} seed
 */

/**
 * @typedef {object} Step
 * @property {"place" | "undo"} type
 * @property {number} cell
 * @property {number} digit
 * @property {{ cell: number | null } | null} deadEnd The dead end that comes right after a placement.
 * @property {number} [solution] In a search for all of them, the number of the one that it completes.
 */

/**
 * @typedef {object} Version
 * @property {string} puzzle
 * @property {string} solution The first.
 * @property {Step[]} steps
 * @property {import("../../ui/tree/nodes.js").Tree} tree
 */

/**
 * Every 4×4 with one solution can be filled by cells that have one candidate. A strategy that finds
 * those first, by its choice of cell or by propagation, never undoes there.
 * @param {string} strategy
 */
export function canUndoOn4x4(strategy) {
  const { cellRule = "first", inference = "none" } =
    strategies().find(({ name }) => name === strategy) ?? {};
  return ["first", "forward", "book"].includes(cellRule) && ["none", "fc"].includes(inference);
}

/**
 * Yields versions with different puzzles, the same ones for the same settings. It ends early if no
 * more can be found, and throws the signal's reason once that is aborted.
 * @param {Settings} settings
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Version>}
 */
export async function* makeVersions(settings, signal) {
  const { puzzle, strategy, all } = settings;
  if (!puzzle) yield* generateVersions(settings, signal);
  else if (searchOnSheet(puzzle, strategy, all)) yield await versionOf(puzzle, strategy, all);
}

/** @type {typeof makeVersions} */
async function* generateVersions({ strategy, undos, count, seed, all, ...settings }, signal) {
  const size = /** @type {4 | 6 | 9} */ (settings.size);
  if (!all && size === 4 && undos[0] > 0 && !canUndoOn4x4(strategy)) return;
  const limits = all ? [BLANKS_BEFORE_OPENING] : [...MOST_BLANKS[size]];
  const mostMisses = all ? MOST_MISSES_FOR_ALL : MOST_MISSES;
  const puzzles = new Set();
  for (let attempt = 0, misses = 0; puzzles.size < count && misses < mostMisses; attempt++) {
    const options = {
      size,
      seed: (seed + attempt * SEED_STRIDE) % 2 ** 32,
      clues: /** @type {const} */ ([size * size - limits[0], Infinity]),
      undos: all ? {} : { [strategy]: undos },
    };
    const found = await findPuzzle(options, signal);
    const puzzle = found && all ? opened(found, strategy) : found?.puzzle;
    if (puzzle && !puzzles.has(puzzle)) {
      puzzles.add(puzzle);
      misses = 0;
      yield await versionOf(puzzle, strategy, all);
    } else if (limits.length > 1) {
      limits.shift();
    } else if (puzzles.size === 0 && !found) {
      return;
    } else {
      misses++;
    }
  }
}

/**
 * @param {import("../../api.js").GenerateOptions} options
 * @param {AbortSignal} signal
 */
function findPuzzle(options, signal) {
  return generateInSlices(options, signal).catch((error) => {
    if (error.code !== "not-found") throw error;
  });
}

/**
 * The search's counts, if a sheet has room for it.
 * @param {string} puzzle
 * @param {Settings["strategy"]} strategy
 * @param {boolean} [all]
 */
function searchOnSheet(puzzle, strategy, all) {
  const [tally] = compare(puzzle, { strategies: [strategy], maxSteps: MOST_STEPS, all });
  return tally.outcome === "solved" ? tally : undefined;
}

/**
 * The puzzle with fewer givens and several solutions. Two digits can often trade places within a band
 * of boxes, so it tries taking each pair out of each band.
 * @param {{ puzzle: string, solution: string }} generated
 * @param {Settings["strategy"]} strategy
 */
function opened({ puzzle, solution }, strategy) {
  const shape = shapeOf(puzzle);
  const [digits, bandCells] = [digitsOf(shape), shape.size * shape.boxRows];
  const pairs = digits.flatMap((low) => digits.slice(low).map((high) => `${low}${high}`));
  for (let start = 0; start < puzzle.length; start += bandCells) {
    for (const pair of pairs) {
      const fewer = puzzle.replace(/./g, (given, cell) =>
        cell >= start && cell < start + bandCells && pair.includes(solution[cell]) ? "." : given,
      );
      if ((searchOnSheet(fewer, strategy, true)?.solutions ?? 0) > 1) return fewer;
    }
  }
}

/**
 * @param {string} puzzle
 * @param {string} strategy
 * @param {boolean} [all]
 * @returns {Promise<Version>}
 */
async function versionOf(puzzle, strategy, all) {
  const run = new Run(puzzle, strategy, MOST_STEPS, () => {}, { all });
  /** @param {number} step */
  function boardAt(step) {
    while (!run.approach(step));
    return run.moment().board;
  }
  boardAt(MOST_STEPS);
  const found = await run.findTree(MOST_STEPS);
  const solution = boardAt(found.tree.nodes.find(({ isSolution }) => isSolution)?.step ?? 0);
  run.free();

  /** @type {Step[]} */
  const steps = [];
  for (const { cell, digit, step, undoneAt, deadEnd, ...node } of found.tree.nodes) {
    steps[step - 1] = { type: "place", cell, digit, deadEnd };
    if (all && node.isSolution) steps[step - 1].solution = node.solutionsBefore + 1;
    if (undoneAt !== null) steps[undoneAt - 1] = { type: "undo", cell, digit, deadEnd: null };
  }
  // On paper no step is the current one.
  const tree = buildTree({ ...found, moment: { ...found.moment, step: -1 } });
  return { puzzle, solution, steps, tree };
}
