// The lines of `solve` that run from one step up to the next. Nothing is recorded: they are derived
// from the step's `Moment`, which has the path and the choice that comes next.

/** @import { CellRule, Choice, Moment, Removal, StrategyInfo } from "#wasm" */

/**
 * What a line of `solve` is for. `prune` is the `return False` after a failed inference, and
 * `solution` takes the place of `baseCase` in a search for all solutions.
 * @typedef {"def" | "isFull" | "baseCase" | "solution" | "domains" | "infer" | "prune" | "choose"
 *   | "loop" | "fits" | "place" | "call" | "succeed" | "undo" | "fail"} Statement
 */

/**
 * One position of the line-by-line stepper. A line that removes values has a further position for
 * each value, and the recursive call has a second one for when it returns.
 * @typedef {object} Line
 * @property {Statement} statement
 * @property {number} depth The calls on the stack, the running one included.
 * @property {number} removed How many of the moment's removals have been made.
 * @property {number} [digit] The loop's digit. A `loop` without a digit is ending.
 * @property {Removal} [removal] The value that is removed here, or the digit that doesn't fit.
 * @property {boolean} [result] What the recursive call has returned.
 */

/** @type {Record<CellRule, "scan" | "domains">} */
const FORM_OF_RULE = {
  first: "domains",
  mrv: "domains",
  "mrv-degree": "domains",
  forward: "scan",
  optimized: "scan",
  book: "scan",
  singles: "scan",
};

/**
 * The form of a strategy's `solve`: it tests whether each digit `fits`, or a `scan` returns a
 * cell with its digits, or it works on `domains`.
 * @param {StrategyInfo} strategy
 */
export function formOf({ cellRule, digitOrder, inference }) {
  const isNaive = cellRule === "first" && digitOrder === "ascending" && inference === "none";
  return isNaive ? "fits" : FORM_OF_RULE[cellRule];
}

/** @type {WeakMap<Moment, Line[]>} */
const known = new WeakMap();

/**
 * The step's own line, and all that run before the next step. A log has no listing, and with
 * clashing givens `solve` is never called, so those have none.
 * @param {Moment} moment
 * @returns {Line[]}
 */
export function linesOf(moment) {
  const { strategy, outcome } = moment;
  if (!strategy || outcome === "conflict") return [];
  const lines = known.get(moment) ?? [...generateLines(moment, strategy)];
  known.set(moment, lines);
  return lines;
}

/**
 * The index of the line that stands for the whole step: the end of a run, the line that returns
 * False at a dead end or a solution, or else the step's own line.
 * @param {Moment} moment
 */
export function keyLineOf(moment) {
  const lines = linesOf(moment);
  if (moment.outcome === "solved" || moment.outcome === "unsolvable") return lines.length - 1;
  const turnsBack = moment.deadEnd || moment.isSolution;
  return turnsBack ? lines.findIndex((line) => returnedBy(line) === false) : 0;
}

/**
 * What the running call returns at this line, if it does.
 * @param {Line} line
 */
export function returnedBy({ statement }) {
  if (statement === "baseCase" || statement === "succeed") return true;
  return ["solution", "prune", "fail"].includes(statement) ? false : undefined;
}

/**
 * @param {Moment} moment
 * @param {StrategyInfo} strategy
 * @returns {Generator<Line>}
 */
function* generateLines({ path, last, next, removals, shape, solutions }, strategy) {
  const form = formOf(strategy);
  const infers = strategy.inference !== "none";
  let depth = path.length + 1;
  let removed = infers && last?.type !== "undo" ? 0 : removals.length;
  /** @type {(statement: Statement, details?: Partial<Line>) => Line} */
  const line = (statement, details) => ({ statement, depth, removed, ...details });

  if (last?.type === "undo" && next) {
    yield line("undo", { digit: last.placement.digit });
    return yield* loop(next, last.placement.digit);
  }
  if (last) {
    const inCaller = { depth: depth - 1, digit: last.placement.digit };
    yield line("place", inCaller);
    yield line("call", inCaller);
  } else {
    yield line("def");
  }

  if (form === "fits") yield line("choose");
  yield line("isFull");
  if (!next) return yield* solutions === undefined ? succeed() : fail("solution");
  if (form === "domains") yield* withRemovals("domains", ({ cause }) => cause.kind === "clash");
  if (infers) {
    yield* withRemovals("infer", () => true);
    if (next.options.length === 0) return yield* fail("prune");
  }
  if (form !== "fits") yield line("choose");
  yield* loop(next);

  /**
   * @param {Statement} statement
   * @param {(removal: Removal) => boolean} isMadeByIt
   */
  function* withRemovals(statement, isMadeByIt) {
    yield line(statement);
    while (removed < removals.length && isMadeByIt(removals[removed])) {
      const removal = removals[removed++];
      yield line(statement, { removal });
    }
  }

  /**
   * Goes round the loop until a digit is about to be placed, or none is left.
   * @param {Choice} choice
   * @param {number} [after] The digit that has just been undone.
   */
  function* loop({ options, excluded }, after = 0) {
    if (form === "fits") {
      for (let digit = after + 1; digit <= shape.size; digit++) {
        const removal = excluded.find((one) => one.digit === digit);
        yield line("loop", { digit });
        yield line("fits", { digit, removal });
        if (!removal) return;
      }
    } else {
      const digit = options[options.indexOf(after) + 1];
      if (digit) {
        yield line("loop", { digit });
        return;
      }
    }
    yield line("loop");
    yield* fail("fail");
  }

  /** @param {Statement} statement */
  function* fail(statement) {
    yield line(statement);
    if (--depth > 0) yield line("call", { digit: path[depth - 1].digit, result: false });
  }

  function* succeed() {
    yield line("baseCase");
    while (--depth > 0) {
      const { digit } = path[depth - 1];
      yield line("call", { digit, result: true });
      yield line("succeed", { digit });
    }
  }
}

/**
 * Whether the line is lit as a failure. Once there is a solution, False alone doesn't mean one.
 * @param {Line} line
 * @param {Moment} moment
 */
export function isFailing(line, { last, deadEnd, solutions }) {
  if (line.statement === "fits") return line.removal !== undefined;
  if (line.statement === "undo") return !(last?.type === "undo" && last.solutions);
  return (line.result ?? returnedBy(line)) === false && !(solutions && !deadEnd);
}
