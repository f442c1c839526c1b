// The worker in which a student's JavaScript runs, inside the sandbox. The programs stand before it
// in its script, as the sandbox has no `eval`. It says what a run gave, and judges nothing.

import { boardsPrinted, solves } from "../../grid.js";
import { boardOf, boardsIn, cellsOf, formOf, inForm, isList, likeness } from "./boards.js";
import { functionsIn } from "./functions.js";
import { freshGlobals, HALT } from "./globals.js";
import { Recorder } from "./recorder.js";

/** @import { Form } from "./boards.js" */

/**
 * @typedef {object} Task
 * @property {number} program
 * @property {number | null} call With none, the program runs as a script.
 * @property {string[]} stops The top level is left off where it first calls one of these functions,
 *   since by then it has set up all that they need.
 * @property {string} puzzle
 * @property {number} ticks How many calls and rounds of loops it may make.
 * @property {number} seconds
 * @property {{ boards: number, goesOn: boolean }} [record]
 */

/** @typedef {Awaited<ReturnType<typeof run>>} Run */

/**
 * @typedef {object} Scope
 * @property {import("../instrument.js").NamedFunction[]} functions
 * @property {number} lines
 * @property {Record<string, () => unknown>} variables
 * @property {(() => Promise<unknown>)[]} calls
 */

const TICKS_BETWEEN_CHECKS = 100;
/** The loop that goes round least in these last ticks is the outermost one that is still running. */
const LAST_TICKS = 2000;
/** Slow rounds are given only so long for that. */
const LAST_MS = 500;
/** A browser ends the whole tab when memory is full, so long arrays are rationed. */
const ARRAYS = { long: 10_000, mostCells: 3e7 };
const SET_UP_TICKS = 5e6;
const MOST_KEPT = 50;
const LIST_NAME = /solutions|answers|results/i;
const COUNT_NAME = /count|solutions|total|ways/i;

const { $undokuPrograms: programs, postMessage: post, setTimeout: later } = Object(globalThis);
const now = performance.now.bind(performance);

addEventListener("message", ({ data }) => run(data).then(post, () => post("failed")));
addEventListener("unhandledrejection", (event) => event.preventDefault());

/** @param {Task} task */
async function run({ program, call, stops, puzzle, ticks, seconds, record }) {
  const { seen, made, module } = freshGlobals();
  const recorder = record && new Recorder(puzzle, record.goesOn);
  /** @type {Scope} */
  const scope = { functions: [], lines: 0, variables: {}, calls: [] };
  /** @type {unknown[]} The boards that it was given, and the first objects that it made. */
  const kept = [];
  /** @type {{ puzzle: string, form: Form }[]} */
  const literals = [];
  /** @type {Map<number, (Form | number | null)[]>} The arguments of each function's first call. */
  const firstCalls = new Map();
  /** @type {Map<number, number>} */
  const lastLoops = new Map();
  /** @type {{ kind: "time" | "memory", line: number | null } | undefined} */
  let halted;
  let [fuel, ticksLeft, deadline, cellsLeft, isSettingUp] = [0, 0, 0, 0, call !== null];

  /** @param {unknown} board */
  function give(board) {
    kept.unshift(board);
    if (recorder && !recorder.hasWritten) recorder.followed = board;
    return board;
  }

  /** @param {number} line A loop's, or 0. */
  function tick(line) {
    if (--fuel >= 0) return;
    const isFull = record && recorder && recorder.boards >= record.boards;
    if (ticksLeft > 0 && now() < deadline && !isFull && !halted) {
      fuel = TICKS_BETWEEN_CHECKS;
      ticksLeft -= fuel;
      return;
    }
    if (line) lastLoops.set(line, (lastLoops.get(line) ?? 0) + 1);
    if (!halted && fuel >= -LAST_TICKS && now() < deadline + LAST_MS) return;
    const [[loop] = [null]] = [...lastLoops].sort((one, other) => one[1] - other[1]);
    halted ??= { kind: "time", line: loop };
    throw HALT;
  }

  const hooks = {
    tick,
    ready: (/** @type {Scope} */ given) => Object.assign(scope, given),
    /** @type {(id: number, ...values: unknown[]) => void} */
    enter(id, ...values) {
      if (isSettingUp && stops.includes(scope.functions[id].name)) throw HALT;
      tick(0);
      if (!recorder) return;
      const { isRecursive, line } = scope.functions[id] ?? {};
      if (isRecursive) recorder.called(values, line);
      if (firstCalls.has(id)) return;
      const spell = (/** @type {unknown} */ value) =>
        typeof value === "number" ? value : (boardOf(value) === puzzle && formOf(value)) || null;
      firstCalls.set(id, values.filter((value) => value !== undefined).map(spell));
    },
    /** @type {(value: unknown, line: number, isStep: boolean, board: unknown) => unknown} */
    wrote(value, line, isStep, board) {
      recorder?.wrote(board, line, isStep);
      return value;
    },
    /** @type {(value: any, line: number) => unknown} */
    made(value, line) {
      if (isList(value) && value.length > ARRAYS.long) cellsLeft -= value.length;
      if (cellsLeft < 0) {
        [halted, fuel] = [halted ?? { kind: "memory", line }, 0];
        throw HALT;
      }
      if (kept.length < MOST_KEPT && Object(value) === value && !Array.isArray(value))
        kept.push(value);
      return value;
    },
    /** @param {any} value If it is a puzzle, the test puzzle takes its place. */
    literal(value) {
      const form = formOf(value);
      if (form && literals.length < MOST_KEPT) literals.push({ puzzle: boardOf(value), form });
      if (!form || cellsOf(value)?.length !== puzzle.length) return value;
      const board = inForm(puzzle, form);
      const [cells, isSpaced] = [
        [...board],
        form.layout === "text" && value.length > puzzle.length,
      ];
      return give(isSpaced ? value.replace(/[\d.]/g, () => cells.shift()) : board);
    },
  };

  /**
   * @param {() => Promise<any>} work
   * @param {number} allowed Ticks.
   */
  async function attempt(work, allowed) {
    [fuel, ticksLeft, deadline] = [0, allowed, now() + seconds * 1000];
    [halted, cellsLeft] = [undefined, ARRAYS.mostCells];
    lastLoops.clear();
    let value;
    try {
      value = await work();
      if (value?.next && value[Symbol.iterator]) value = [...value];
    } catch (error) {
      seen.errors.push(error);
    }
    // Its timers are microtasks, so they have all run when a real one fires.
    await new Promise((resolve) => later(resolve));
    const errors = seen.errors.splice(0).filter((error) => error !== HALT);
    return { value, error: errors.length > 0 ? describe(errors[0], scope.lines) : undefined };
  }

  let ending = await attempt(() => programs[program](hooks), isSettingUp ? SET_UP_TICKS : ticks);
  // Tables that were made from a puzzle of its own don't suit the test's.
  const hasOwnPuzzle = () =>
    readable(scope.variables).some(([, value]) => isOtherPuzzle(value, puzzle));
  const isSetUp =
    call === null || !(ending.error || halted || recorder?.isSolved || hasOwnPuzzle());
  if (call !== null) {
    [isSettingUp, seen.standIn] = [false, ""];
    Object.assign(globalThis, { thePuzzle: (form = {}) => give(inForm(puzzle, form)) });
    ending = await attempt(scope.calls[call], ticks);
  }
  const { standIn, head: output, isOutputCut, tail, isByChance } = seen;
  const { value, error } = ending;

  const variables = [...readable(scope.variables), ...made()];
  const fields = [...variables, ...kept.flatMap((object) => Object.entries(Object(object)))];
  const named = (/** @type {RegExp} */ pattern) =>
    fields.flatMap(([name, value]) => (pattern.test(name) ? [value] : []));
  // A full board is an answer even if it has lost the givens.
  const isAnswer = RegExp(`^\\d{${puzzle.length}}$`).test(boardOf(value));
  const returned = isAnswer ? [value] : boardsIn([value], puzzle);
  const left = boardsIn([...kept, ...variables.map(([, value]) => value)], puzzle);
  const printed = boardsPrinted(tail, puzzle);
  // A search by chance may print wrong boards on its way to the solution.
  const solvedAt = printed.findIndex((board) => solves(board, puzzle));
  const offered = isByChance ? printed.slice(solvedAt < 0 ? printed.length : solvedAt) : printed;
  const boards = [...returned, ...offered, ...boardsIn(named(LIST_NAME), puzzle)].map(boardOf);
  const numbers = tail.match(/\d+/g) ?? [];
  const listsBoards = Array.isArray(value) && returned[0] !== value;
  const counts = [
    listsBoards && returned.length,
    ...named(COUNT_NAME),
    numbers.length < 4 && Number(numbers[0]),
  ];
  const answers = [...boards, ...left.map(boardOf)];
  recorder?.finish(
    answers.find((board) => solves(board, puzzle)) ?? boards.find((board) => !board.includes(".")),
  );

  return {
    boards,
    kept: left.map(boardOf),
    /** The first cell that it gave that is no digit. */
    stranger: [...returned, ...left]
      .flatMap((board) => String(cellsOf(board)?.[boardOf(board).indexOf("?")] ?? ""))
      .find(Boolean),
    returned: signOf(value, returned.length > 0),
    count: /** @type {number | undefined} */ (counts.find(Number.isInteger)),
    /** It gave something that may be an answer, in a form that can't be read. */
    isUnread:
      (returned.length === 0 && (Object(value) === value || value?.length >= puzzle.length)) ||
      (printed.length === 0 && numbers.join("").length > puzzle.length / 2),
    ...{ halted, isByChance, error, isSetUp, standIn, output, isOutputCut, literals, firstCalls },
    functions:
      call === null && recorder
        ? functionsIn([...variables, ["module.exports", module.exports]])
        : [],
    steps: recorder && { ...recorder, followed: null, events: Uint32Array.from(recorder.events) },
  };
}

/** @type {(value: unknown, puzzle: string) => boolean} */
function isOtherPuzzle(value, puzzle) {
  const board = boardOf(value);
  return board.length === puzzle.length && likeness(board, puzzle) < 1 && Boolean(formOf(value));
}

/**
 * What a returned value says of success. Such as `null` or a message is taken for a no.
 * @param {unknown} value
 * @param {boolean} holdsBoard
 */
function signOf(value, holdsBoard) {
  if (typeof value === "boolean" || typeof value === "number") return value;
  return value === undefined || holdsBoard ? undefined : false;
}

/**
 * @param {Scope["variables"]} variables
 * @returns {[string, unknown][]} Those that the top level got as far as.
 */
function readable(variables) {
  return Object.entries(variables).flatMap(([name, read]) => {
    try {
      return [[name, read()]];
    } catch {
      return [];
    }
  });
}

/**
 * @param {any} error
 * @param {number} lines The program's. Later ones are the harness's.
 */
function describe(error, lines) {
  const frames = [...String(error?.stack).matchAll(/:(\d+):\d+\)?$/gm)];
  const line = frames.map(([, line]) => Number(line)).find((line) => line <= lines) ?? null;
  const message = String(error)
    .replaceAll(/\$undoku\.\w+/g, "")
    .slice(0, 300);
  return { line, message, isOverflow: /call stack size|too much recursion/.test(message) };
}
