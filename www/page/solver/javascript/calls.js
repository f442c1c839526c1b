// The lines that may start a student's JavaScript, the likeliest first.

/** @import { Form } from "./harness/boards.js" */
/** @import { Run } from "./harness/index.js" */
/** @import { NamedFunction } from "./instrument.js" */

/**
 * @typedef {object} Call
 * @property {string} line
 * @property {boolean} [isKnown] The program calls it so itself, or it has LeetCode's signature.
 * @property {boolean} [isGuess] It leaves out an argument, or the function may be no solver.
 * @property {boolean} [isCounter]
 */

export const SCRIPT = "runScript()";
const SOLVER_NAME = /solve(?!d|able)/i;
const COUNTER_NAME = /count|all_?sol|solve_?all|num\w*sol/i;
const BOARD_NAME = /board|grid|puzzle|sudoku|matrix/i;
const INDEX_NAME = /^([cijkprxy]|idx|index|pos\w*|cell|depth|\w*(row|col)\w*)$/i;
const SIZE_NAME = /^(n|size)$/i;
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
 * The functions that solve, short of those that another of them calls: it is part of the solver.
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
  // A function that talks to a web page can't stand for the one that it calls.
  const outer = solvers.filter(
    ({ calls }) => !calls.some((name) => /^(getElement|querySel|\$$)/.test(name)),
  );
  const isInner = (/** @type {NamedFunction} */ { name, calls }) =>
    named.length > 0 &&
    outer.some((other) => other.calls.includes(name) && !calls.includes(other.name));
  return solvers.filter((each) => !isInner(each)).slice(0, MOST_FUNCTIONS);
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
  const reachable = script.functions.map((each) => ({ ...functions[each.id], ...each }));
  const calls = entriesAmong(reachable, functions).flatMap(
    ({ id, path, name, params, hasDefaults }) => {
      const facts = {
        isGuess: !SOLVER_NAME.test(name),
        isCounter: COUNTER_NAME.test(name) && !hasDefaults,
      };
      const [owner, method] = path.split(".prototype.");
      const own = script.firstCalls.get(id) ?? [];
      if (!method && own.some((value) => typeof value === "object") && !own.includes(null)) {
        const values = own.map((value) =>
          typeof value === "object" ? spell(Object(value)) : value,
        );
        return { ...facts, line: `${path}(${values.join(", ")})`, isKnown: !facts.isGuess };
      }
      const others = params.filter((param) => !INDEX_NAME.test(param) && !SIZE_NAME.test(param));
      const boardParam =
        others.find((param) => BOARD_NAME.test(param)) ??
        others[0] ??
        (params.length === 1 && !variables.some((each) => BOARD_NAME.test(each)) && params[0]);
      facts.isGuess ||= others.length > 1;
      return boards.flatMap((board) => {
        const values = params.map((param) =>
          param === boardParam
            ? board
            : SIZE_NAME.test(param)
              ? size
              : others.includes(param)
                ? "undefined"
                : 0,
        );
        const passed = `(${values.join(", ")})`;
        const loads = variables
          .filter((each) => BOARD_NAME.test(each) && !functions.some(({ name }) => name === each))
          .flatMap((each) => [`Object.assign(${each}, ${board}); `, `${each} = ${board}; `]);
        const lines = method
          ? [`new ${owner}().${method}${passed}`, `new ${owner}(${board}).${method}${passed}`]
          : ["", ...(boardParam ? [] : loads)].map((load) => load + path + passed);
        const isLeetCode =
          name === "solveSudoku" &&
          params.join() === "board" &&
          board === spell({ layout: "rows", digit: "string", blank: "." }) &&
          /[=!]= ?(["'])\.\1/.test(code);
        return lines.map((line, index) => ({ ...facts, line, isKnown: isLeetCode && index === 0 }));
      });
    },
  );
  const distinct = new Map(calls.slice(0, MOST_CALLS).map((call) => [call.line, call]));
  const isGuess = !functions.some(({ name }) => SOLVER_NAME.test(name));
  return [...distinct.values(), { line: SCRIPT, isGuess }];
}
