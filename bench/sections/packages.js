// The public JavaScript API beside two npm packages, in Node.

import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { NPM } from "../../scripts/setup/packages.js";
import { inRoot } from "../../scripts/support/paths.js";
import { announce, run } from "../../scripts/support/shell.js";
import { timed } from "../jobs/timed.js";
import { generate, solveMany } from "../jobs/undoku.js";
import { checkFirstSolution, checkPuzzles, checkSolutions } from "../support/checks.js";
import { race } from "../support/race.js";
import { SEEDS } from "./generating.js";

const require = createRequire(import.meta.url);

/** @type {import("../support/bench.js").Section} */
export async function* packages(bench) {
  await install();
  const solvers = [
    { peer: "qqwing", theirs: qqwingCount, check: checkSolutions },
    { peer: "@algorithm.ts/sudoku", theirs: dancingLinks, check: checkFirstSolution },
  ];
  for (const { peer, ...side } of solvers) {
    for (const { name, puzzles } of await bench.sets()) {
      const figures = await race({ items: puzzles, ours: solveMany, ...side });
      yield { where: "Node", work: `solveMany: ${name}`, peer, ...figures };
    }
  }
  const sides = { ours: generate, theirs: qqwingGenerate };
  const figures = await race({ items: SEEDS, ...sides, check: checkPuzzles });
  yield { where: "Node", work: "generate: minimal", peer: "qqwing", ...figures };
}

async function install() {
  // npm writes this record last, so an interrupted install has none.
  if (existsSync(inRoot("bench/node_modules/.package-lock.json"))) return;
  const command = [...NPM, "ci", "--prefix", inRoot("bench"), "--ignore-scripts", "--no-audit"];
  await announce("installing the JavaScript peers", () => run(command, { quiet: true }));
}

/** @param {string[]} puzzles */
function qqwingCount(puzzles) {
  const solver = new (require("qqwing"))();
  const boards = puzzles.map(values);
  // The arguments are its first round of guesses, and whether to stop at two solutions.
  return timed(() =>
    boards.map((board) => (solver.setPuzzle(board) ? solver.countSolutions(2, true) : 0)),
  );
}

/** @param {string[]} seeds Only their number matters. */
function qqwingGenerate(seeds) {
  const generator = new (require("qqwing"))();
  const next = () => generator.generatePuzzle() && generator.getPuzzleString();
  return timed(() => seeds.map(next));
}

/**
 * It stops at the first solution, and numbers digits from 0.
 * @param {string[]} puzzles
 */
function dancingLinks(puzzles) {
  const solver = new (require("@algorithm.ts/sudoku").SudokuSolver)({ childMatrixWidth: 3 });
  const boards = puzzles.map((puzzle) => values(puzzle).map((value) => value - 1));
  /** @param {number[]} board */
  const solve = (board, solution = Array(81).fill(0)) =>
    solver.solve(board, solution) ? solution : null;
  return timed(
    () => boards.map((board) => solve(board)),
    (solution) => solution?.map((digit) => digit + 1).join("") ?? "-",
  );
}

/** @param {string} puzzle */
function values(puzzle) {
  return Array.from(puzzle, (cell) => Number(cell) || 0);
}
