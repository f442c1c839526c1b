// The lines that may start a student's JavaScript, the likeliest first.

/** @import { Form } from "./harness/boards.js" */
/** @import { Run } from "./harness/index.js" */
/** @import { NamedFunction } from "./instrument.js" */

/**
 * @typedef {object} Call
 * @property {string} line
 * @property {boolean} [isKnown] The program calls it so itself, or it has LeetCode's signature.
 * @property {boolean} [isGuess] It leaves out an argument or sets a variable, so only passing the
 *   sample can show that it suits the code.
 * @property {boolean} [isUnnamed] No name says that it solves: it may check, count or make puzzles.
 * @property {boolean} [isCounter]
 */

export const SCRIPT = "runScript()";
const SOLVER_NAME = /solve(?!d|able)/i;
const COUNTER_NAME = /count|all_?sol|solve_?all|num\w*sol/i;
const BOARD_NAME = /board|grid|puzzle|sudoku|matrix/i;
const INDEX_NAME = /^([cijkprxy]|idx|index|pos\w*|cell|depth|\w*(row|col)\w*)$/i;
const SIZE_NAME = /^(n|size)$/i;
const TALKS_TO_USER = /^(getElement|querySel|\$$|prompt$|question$|readFile)/;
const TESTS_FOR_DOT = /[=!]= ?(["'])\.\1/;
const LEETCODE_BOARD = spell({ layout: "rows", digit: "string", blank: "." });
const MOST_FUNCTIONS = 4;
const MOST_CALLS = 300;

/** @param {Form} form */
function spell({ layout, digit, blank }) {
  const parts = [
    layout !== "rows" && `layout: "${layout}"`,
    digit === "string" && (layout === "rows" || layout === "flat") && 'digit: "string"',
    blank !== 0 && `blank: ${JSON.stringify(blank)}`,
  ].filter(Boolean);
  return parts.length > 0 ? `thePuzzle({ ${parts.join(", ")} })` : "thePuzzle()";
}

/**
 * The program's own forms of a board, and then those whose blank it mentions.
 * @param {string} code
 * @param {Run} script
 */
function boardsFor(code, script) {
  const mentioned = [".", "0", "", " ", "-", "_", "*"].filter((blank) =>
    [`"${blank}"`, `'${blank}'`].some((text) => code.includes(text)),
  );
  const marks = [...new Set([...mentioned.filter(Boolean), ".", "0"])];
  /** @type {(layout: Form["layout"]) => Form[]} */
  const lists = (layout) => [
    ...(mentioned[0] === "."
      ? [{ layout, digit: /** @type {const} */ ("string"), blank: "." }]
      : []),
    ...[0, null, -1, ""].map((blank) => ({ layout, blank })),
    ...mentioned.map((blank) => ({ layout, digit: /** @type {const} */ ("string"), blank })),
  ];
  /** @type {(layout: Form["layout"]) => Form[]} */
  const texts = (layout) => marks.map((blank) => ({ layout, blank }));
  const own = script.literals.map(({ form }) => form);
  const forms = [own, lists("rows"), texts("text"), lists("flat"), texts("lines")];
  return [...new Set(forms.flat().map(spell))];
}

/**
 * Whether it uses a web page or reads input, itself or through others.
 * @param {NamedFunction} start
 * @param {NamedFunction[]} all
 */
function talksToUser(start, all) {
  const names = new Set(start.calls);
  for (const name of names) {
    for (const called of all.find((each) => each.name === name)?.calls ?? []) names.add(called);
  }
  return [...names].some((name) => TALKS_TO_USER.test(name));
}

/**
 * The functions that solve, short of those that another of them calls: it is part of the solver.
 * Then come those that count with them.
 * @param {(NamedFunction & { id: number, path: string })[]} functions
 * @param {NamedFunction[]} all Inner ones too.
 */
function entriesAmong(functions, all) {
  const named = functions.filter(({ name, path }) =>
    SOLVER_NAME.test(`${name} ${path.split(".").at(-1)}`),
  );
  const searches = functions.filter(
    ({ name, calls }) =>
      /sudoku/i.test(name) || all.some((each) => each.isRecursive && calls.includes(each.name)),
  );
  const solvers = named.length > 0 ? named : searches;
  // A function that gets its puzzle from the user can't stand for the one that it calls.
  const outer = solvers.filter((each) => !talksToUser(each, all));
  const isInner = (/** @type {NamedFunction} */ { name, calls }) =>
    named.length > 0 &&
    outer.some((other) => other.calls.includes(name) && !calls.includes(other.name));
  const counters = functions.filter(
    (each) =>
      COUNTER_NAME.test(each.name) &&
      !solvers.includes(each) &&
      solvers.some(({ name }) => each.calls.includes(name)),
  );
  return [...solvers.filter((each) => !isInner(each)), ...counters].slice(0, MOST_FUNCTIONS);
}

/**
 * How the program itself calls a function, if that can be done again with another puzzle.
 * @param {{ id: number, path: string }} entry
 * @param {Run} script
 */
function demoOf({ id, path }, script) {
  const own = script.firstCalls.get(id) ?? [];
  const isDemo = own.some((value) => typeof value === "object") && !own.includes(null);
  if (!isDemo || path.includes(".prototype.")) return undefined;
  const values = own.map((value) => (typeof value === "object" ? spell(Object(value)) : value));
  return `${path}(${values.join(", ")})`;
}

/**
 * @param {string} code
 * @param {{ functions: NamedFunction[], variables: string[] }} program
 * @param {Run} script What it did when it ran as a script on the sample.
 * @param {number} size
 * @returns {Call[]}
 */
export function callsOf(code, { functions, variables }, script, size) {
  const boards = boardsFor(code, script);
  const globals = variables.filter(
    (each) => BOARD_NAME.test(each) && !functions.some(({ name }) => name === each),
  );
  const reachable = script.functions.map((each) => ({ ...functions[each.id], ...each }));
  const entries = entriesAmong(reachable, functions);
  // A solver that the program never uses mustn't pass in place of the one that it does.
  const demoed = entries.filter((each) => demoOf(each, script));
  const usesSolver = demoed.some(({ name }) => SOLVER_NAME.test(name));
  const calls = (usesSolver ? demoed : entries).flatMap((entry) => {
    const { name, params, hasDefaults } = entry;
    const isSolver = SOLVER_NAME.test(name);
    const isCounter = COUNTER_NAME.test(name) && !hasDefaults;
    const demo = demoOf(entry, script);
    if (demo) return { line: demo, isKnown: isSolver, isUnnamed: !isSolver, isCounter };
    const isLeetCode =
      size === 9 && `${name}(${params})` === "solveSudoku(board)" && TESTS_FOR_DOT.test(code);
    return boards.flatMap((board) =>
      guessesFor(entry, board, globals, size).map(({ line, isGuess }) => ({
        ...{ line, isCounter, isGuess, isUnnamed: !isSolver },
        isKnown: isLeetCode && !isGuess && board === LEETCODE_BOARD,
      })),
    );
  });
  const distinct = new Map(calls.slice(0, MOST_CALLS).map((call) => [call.line, call]));
  const isUnnamed = !functions.some(({ name }) => SOLVER_NAME.test(name));
  const isKnown = script.literals.length > 0 && script.steps?.hasWritten;
  return [...distinct.values(), { line: SCRIPT, isUnnamed, isKnown }];
}

/**
 * The ways to hand a board to a function, by the names of its parameters.
 * @param {NamedFunction & { path: string }} entry
 * @param {string} board
 * @param {string[]} globals The variables that may hold it.
 * @param {number} size
 * @returns {Call[]}
 */
function guessesFor({ path, params, shifts }, board, globals, size) {
  const isOnlyPlace = params.length === 1 && globals.length === 0;
  // Where a number that counts down should start is anyone's guess.
  const isPlain = (/** @type {string} */ name) =>
    shifts[name] !== "-" && (INDEX_NAME.test(name) || SIZE_NAME.test(name));
  const others = params.filter((name) => isOnlyPlace || !isPlain(name));
  const taker = others.find((name) => BOARD_NAME.test(name)) ?? others[0];
  const values = params.map((name) => {
    if (others.includes(name)) return name === taker ? board : "undefined";
    return SIZE_NAME.test(name) && !shifts[name] ? size : 0;
  });
  const [owner, method] = `${path}(${values.join(", ")})`.split(".prototype.");
  const isGuess = others.length > 1;
  if (method) {
    return ["", board].map((given) => ({ line: `new ${owner}(${given}).${method}`, isGuess }));
  }
  const loads = globals.flatMap((name) => [
    `Object.assign(${name}, ${board})`,
    `${name} = ${board}`,
  ]);
  const loaded = loads.map((load) => ({ line: `${load}; ${owner}`, isGuess: true }));
  return [{ line: owner, isGuess }, ...(taker ? [] : loaded)];
}
