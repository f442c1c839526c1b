// Chooses how to start a solver: by a call of one of its functions, or by its own `main`.

import { Call, READS_INPUT } from "./call.js";
import { sizeOf } from "./conventions.js";

/** @import { Outline, Routine, Variable } from "./outline.js" */

/**
 * @typedef {object} Plan
 * @property {string} line Empty if no solver was found.
 * @property {boolean} isSure The code leaves only one way to call it.
 * @property {number} size
 * @property {number} firstRow The index of the board's first row and column.
 * @property {{ name: string, start: number, board: string }} [search] The recursive function.
 */

const MAKES_PUZZLES = /generat|creat|random|remove|shuffle|test|hint|print|menu|play/i;

/**
 * @param {string} code
 * @param {Outline} outline
 * @param {boolean} isJava
 * @returns {Plan}
 */
export function planCall(code, outline, isJava) {
  const { size, isPlain: isSizePlain } = sizeOf(outline);
  const main = outline.routines.find(({ name }) => name === "main");
  const readsInput = (/** @type {Routine} */ routine) =>
    [routine, ...outline.reachedFrom(routine)].some(({ body }) => READS_INPUT.test(body));
  const solvers = rankSolvers(outline);
  const calls = solvers
    .map((entry) => new Call(outline, entry, isJava, size))
    .filter(({ board }) => board);
  const call = calls.find(({ entry }) => !readsInput(entry));
  const { board, search, firstRow = 0 } = call ?? calls[0] ?? {};
  const plan = { line: "", isSure: false, size, firstRow, search };
  // Where reading the puzzle also sets up what the search needs, only the whole program will do.
  if (main && readsInput(main) && (!call || call.lacksSetUp)) {
    return { ...plan, line: mainCall(code, main, board, isJava, size) };
  }
  if (!call) return plan;
  const hasRival = solvers.some((other) => !call.reached.includes(other) && !readsInput(other));
  const isSure = call.isLeetCode || (call.isPlain && isSizePlain && !hasRival);
  return { ...plan, line: call.line(), isSure };
}

/**
 * The functions that lead to a recursive one or are named as solvers, the likeliest to start with first.
 * @param {Outline} outline
 */
function rankSolvers(outline) {
  const { routines } = outline;
  const reach = new Map(
    routines.map((routine) => [routine, new Set(outline.reachedFrom(routine))]),
  );
  const leadsTo = (/** @type {Routine} */ from, /** @type {Routine} */ to) =>
    reach.get(from)?.has(to);
  const recursive = routines.filter((routine) => leadsTo(routine, routine));
  const searchers = new Set(routines.filter((from) => recursive.some((to) => leadsTo(from, to))));
  const solvers = routines.filter(
    (routine) =>
      routine.name !== "main" &&
      routine.result.type &&
      (/solve(?!d)/i.test(routine.name) || searchers.has(routine)),
  );
  const makesPuzzles = (/** @type {Routine} */ { name }) => MAKES_PUZZLES.test(name);
  const isInner = (/** @type {Routine} */ routine) =>
    solvers.some(
      (other) => !makesPuzzles(other) && leadsTo(other, routine) && !leadsTo(routine, other),
    );
  // Such as one that fills the forced cells: its caller goes on to search.
  const stages = new Set(
    routines.flatMap((caller) => {
      const called = outline.calledBy(caller);
      const search = called.findLastIndex((each) => searchers.has(each) && !makesPuzzles(each));
      return called.filter((each, at) => at < search && !searchers.has(each));
    }),
  );
  const penalty = (/** @type {Routine} */ routine) =>
    1000 * Number(makesPuzzles(routine) && !/solve/i.test(routine.name)) +
    500 * Number(stages.has(routine)) +
    100 * Number(!/solv/i.test(routine.name)) +
    10 * Number(isInner(routine)) +
    routine.parameters.length;
  return solvers.sort((a, b) => penalty(a) - penalty(b));
}

/**
 * Runs the program's own `main`, with the puzzle on its input.
 * @type {(code: string, main: Routine, board: Variable | undefined, isJava: boolean, size: number) => string}
 */
function mainCall(code, main, board, isJava, size) {
  const isText = board ? /char|string/.test(board.type) : code.includes("'.'");
  const blank = isText && code.includes("'.'") ? "'.'" : "'0'";
  const between =
    /"\s*%\d*s"|\.charAt|\.toCharArray|\bgetline|\bf?gets\b|- *'0'/.test(code) &&
    !code.includes(".split(")
      ? ""
      : " ";
  const cases = /\bwhile\s*\(\s*\w+\s*--/.test(main.body) ? "1\\n" : "";
  const rows = /(?:>>|&)\s*[nN]\s*[;)]|\b[nN]\s*=\s*\w+\.nextInt/.test(main.body)
    ? `${size}\\n`
    : "";
  const run = isJava ? `${main.owner}.main(new String[0])` : "run_main()";
  return `the_input("${cases}${rows}", "${between}", "\\n", ${blank}); ${run};`;
}
