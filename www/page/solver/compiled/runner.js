// Judges a test program's report. Nothing runs here: the student has run it elsewhere.

import { battery } from "../battery.js";
import { solves } from "../grid.js";
import { verdictOf } from "../judge.js";
import { eventsOf } from "../recording.js";
import { boardsOf, compilerError, isReport, readOutput } from "./output.js";
import { SECONDS, TestProgram } from "./program.js";
import { withoutComments } from "./recognise.js";

/** @import { Trial } from "../judge.js" */
/** @import { Doubt, Reply, Verdict } from "../protocol.js" */
/** @import { Attempt, Output } from "./output.js" */

/** As in the watcher's variants.py and exam.py. */
const OTHER_RULES = /(?<!fill_?)diag|killer|cage|knight|jigsaw|hyper|kropki|futoshiki|samurai/i;
const WANTS_ONE_SOLUTION = /unique|multiple sol|more than one sol|ambiguous/i;

/** @type {Record<string, string>} */
const SIGNALS = { 4: "SIGILL", 6: "SIGABRT", 8: "SIGFPE", 11: "SIGSEGV" };
/** SIGKILL and SIGXCPU come from outside, when memory or time has run out. */
const LIMIT_SIGNALS = ["9", "24"];

/**
 * @param {import("./recognise.js").CompiledLanguage} language
 * @returns {import("../languages.js").Runner}
 */
export function reportRunner(language) {
  return {
    async run({ code, call, output = "" }, { onReply }) {
      onReply({ loaded: 1, packages: [], started: true });
      for (const reply of replies(new TestProgram(language, code, call), code, output))
        onReply(reply);
      return "finished";
    },
  };
}

/**
 * @param {TestProgram} program
 * @param {string} code
 * @param {string} text
 * @returns {Generator<Reply>}
 */
function* replies(program, code, text) {
  const { size } = program.plan;
  const output = readOutput(text, size * size);
  const cause = whyUnusable(program, text, output);
  if (cause) return yield { verdict: { verdict: "unknown", cause, size, puzzles: 0 } };

  let verdict = judge(program, code, output.tests);
  // The witness is recorded first, and the puzzle on show last.
  const witness = output.recordings.find(
    ({ puzzle }) => verdict.verdict === "wrong" && puzzle === verdict.witness,
  );
  const play = output.recordings.findLast((recording) => recording !== witness);
  if (witness && verdict.verdict === "wrong" && verdict.cause.kind === "unsolved") {
    const { witness: puzzle } = verdict;
    if (boardsOf(witness).some((board) => solves(board, puzzle)))
      verdict = { ...verdict, cause: { kind: "erased", line: null } };
  }
  yield { call: { line: program.call, isSure: verdict.verdict !== "unknown" } };
  if (play) yield* recordingReplies("play", play);
  yield { verdict };
  if (witness) yield* recordingReplies("witness", witness);
  if (verdict.cause.kind === "exception" && verdict.cause.line) {
    const { line, message } = verdict.cause;
    yield { suspects: [{ line, evidence: [{ kind: "raised", message }], mend: null }] };
  }
}

/**
 * @param {TestProgram} program
 * @param {string} text
 * @param {Output} output
 * @returns {Doubt | undefined}
 */
function whyUnusable(program, text, { fingerprint, tests, isWhole }) {
  if (!program.call) return { kind: "no-solver" };
  if (!isReport(text)) {
    const { message, line = null } = compilerError(text) ?? {};
    if (!message) return { kind: "no-report" };
    return { kind: "not-compiled", line: Number(line) <= program.lineCount ? line : null, message };
  }
  if (fingerprint && fingerprint !== program.fingerprint) return { kind: "other-report" };
  const puzzles = battery(program.plan.size);
  if (!fingerprint || !isWhole || tests.length === 0 || tests.length > puzzles.length) {
    const next = fingerprint ? puzzles[tests.length] : undefined;
    return { kind: "cut-report", number: tests.length + 1, puzzle: next?.puzzle ?? null };
  }
}

/**
 * @param {TestProgram} program
 * @param {string} code
 * @param {Attempt[]} attempts
 * @returns {Verdict}
 */
function judge({ plan, call }, code, attempts) {
  const puzzles = battery(plan.size);
  const cells = plan.size ** 2;
  const [sample] = attempts;
  const printsSteps = (sample.printed?.digits ?? 0) > 3 * cells;
  const mayRefuse = WANTS_ONE_SOLUTION.test(code);
  // A search that prints each solution and goes on has no success to return, whatever its type says.
  const onlyPrints =
    sample.printed?.solution && !sample.boards.some((board) => solves(board, puzzles[0].puzzle));
  const trials = attempts.map((attempt, index) => ({
    ...puzzles[index],
    returned: onlyPrints ? undefined : attempt.returned,
    ...resultOf(attempt, puzzles[index].puzzle, printsSteps),
    ...endingOf(attempt, index + 1, puzzles[index].puzzle),
    mayRefuse,
  }));
  // It may have printed its answer in a form that can't be read, or have left by `exit` with none.
  const hasFullBoard = trials[0].boards.some((board) => !board.includes("."));
  const isSeen =
    hasFullBoard ||
    trials[0].failure ||
    (sample.boards.length > 0 && (sample.printed?.digits ?? 0) < cells);
  const isSure = plan.isSure && call === plan.line && Boolean(isSeen);
  const verdict = verdictOf(trials, puzzles.length, { isSure });
  if (verdict.verdict !== "wrong") return verdict;

  const { cause, size, puzzles: passed } = verdict;
  // A 6×6 may be meant to have tall boxes, and a further rule can make a solver refuse a puzzle.
  const mayBeTall =
    size === 6 && (cause.kind === "unsolved" || (cause.kind === "clash" && cause.unit === "box"));
  const hasOtherRules =
    mayBeTall || (cause.kind !== "clash" && OTHER_RULES.test(withoutComments(code)));
  return hasOtherRules
    ? { verdict: "unknown", cause: { kind: "other-rules" }, size, puzzles: passed }
    : verdict;
}

/**
 * @param {Attempt} attempt
 * @param {string} puzzle
 * @param {boolean} printsSteps Then only the last board that it prints can be its answer.
 * @returns {Pick<Trial, "boards" | "doubt">}
 */
function resultOf({ boards, printed }, puzzle, printsSteps) {
  const { solution = "", wrong = "", digitsAfter = 0 } = printed ?? {};
  // A variable for the answer may never have been filled.
  const own = boards.filter((board, index) => index === 0 || isLike(board, puzzle));
  const isStep = printsSteps && digitsAfter >= puzzle.length;
  const isUnclear = solution && isStep && !own.some((board) => solves(board, puzzle));
  const answers = [isStep ? "" : solution, printsSteps ? "" : wrong, ...own].filter(Boolean);
  return { boards: answers, doubt: isUnclear ? { kind: "unreadable" } : undefined };
}

/**
 * @param {Attempt} attempt
 * @param {number} number
 * @param {string} puzzle
 * @returns {Pick<Trial, "failure" | "doubt">}
 */
function endingOf({ ended: [how, detail, ...words] = [] }, number, puzzle) {
  if (how === "time") return { doubt: { kind: "late", number, puzzle, seconds: SECONDS } };
  if (how === "refused") return { doubt: { kind: "no-process" } };
  if (how === "memory" || (how === "signal" && LIMIT_SIGNALS.includes(detail))) {
    return { doubt: { kind: "killed", number, puzzle } };
  }
  if (how === "signal")
    return { failure: { kind: "signal", name: SIGNALS[detail] ?? `signal ${detail}` } };
  const message = words.join(",").replaceAll("~", " ");
  return how ? { failure: { kind: "exception", line: Number(detail) || null, message } } : {};
}

/** @type {(board: string, puzzle: string) => boolean} */
function isLike(board, puzzle) {
  const givens = [...puzzle].flatMap((given, cell) => (given === "." ? [] : given === board[cell]));
  return givens.filter(Boolean).length * 2 > givens.length;
}

/**
 * @param {"play" | "witness"} run
 * @param {Attempt} recording
 * @returns {Generator<Reply>}
 */
function* recordingReplies(run, recording) {
  const { puzzle = "", isCut, ended } = recording;
  const boards = boardsOf(recording);
  // A board that counts its rows from 1, or is not the puzzle's, would be a false picture.
  if (!boards[1] || !isLike(boards[1], puzzle)) return;
  const isWhole = ended?.[0] === "" && !isCut;
  // The line is at the top of the function, so it misses what happens after the last call.
  if (isWhole) boards.push(...recording.boards.slice(0, 1));
  yield { following: { run, target: null, moment: null, choices: [] } };
  yield { events: eventsOf(boards), output: "", cells: puzzle.length };
  yield { recorded: { isWhole, outputCut: false } };
}
