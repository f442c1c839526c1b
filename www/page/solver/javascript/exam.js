// Experiments on a student's JavaScript: which call suits it, which puzzle it fails, and which
// change mends it.

import { solve } from "../../../api/solve.js";
import { battery } from "../battery.js";
import { blanksOf } from "../grid.js";
import { assess, verdictOf } from "../judge.js";
import { callsOf, SCRIPT } from "./calls.js";
import { instrument } from "./instrument.js";
import { edited } from "./mends.js";
import { Harness } from "./worker.js";

/** @import { Request, Verdict } from "../protocol.js" */
/** @import { Call } from "./calls.js" */
/** @import { Host, RunTrial } from "./worker.js" */

/** @typedef {{ call: Call, trials: RunTrial[], verdict: Verdict }} Sitting One call's go at the battery. */

/** Calls and rounds of loops. Counting them gives the same verdict on a slow machine. */
export const TICKS = { sample: 4e6, puzzle: 3e7, change: 1e6 };
/** The most that each may take, as a share of the whole Run. */
const SHARES = { puzzle: 0.12, choosing: 0.4, lines: 0.4 };
/** So much code is parsed at a time, so that the page doesn't freeze. */
const BATCH_CHARACTERS = 60_000;
const SIGNS_OF_NINE = /\b(8|9|10|81|\d*123456789|sqrt|solveSudoku)\b/;
const WANTS_ONE_SOLUTION = /unique|multiple sol|more than one sol|ambiguous/i;

export class Exam {
  puzzles = battery(9);
  #request;
  #host;
  #harness;
  #program;

  /**
   * @param {Request} request
   * @param {Host} host
   */
  constructor(request, host) {
    this.#request = request;
    this.#host = host;
    this.#program = instrument(request.code, []);
    this.#harness = new Harness(host, [this.#program.text], []);
  }

  /** Runs the file as a script, to learn its size, its own puzzle and the ways to call it. */
  async survey() {
    const { code, call } = this.#request;
    let { run } = await this.trial({ line: SCRIPT }, this.puzzles[0]);
    const sizes = run.literals.map(({ puzzle }) => Math.sqrt(puzzle.length));
    const mentioned = /\b6\b/.test(code) ? 6 : /\b4\b/.test(code) && !/[/%] ?3\b/.test(code) && 4;
    const isSmall = sizes.length > 0 ? !sizes.includes(9) : !SIGNS_OF_NINE.test(code);
    const size = (isSmall && (sizes[0] ?? mentioned)) || 9;
    this.puzzles = battery(size);
    if (size !== 9) ({ run } = await this.trial({ line: SCRIPT }, this.puzzles[0]));

    const calls = call ? [{ line: call }] : callsOf(code, this.#program, run, size);
    const lines = calls.map(({ line }) => line);
    this.#harness.close();
    this.#harness = new Harness(this.#host, [instrument(code, lines).text], lines);
    return { calls, own: run.literals[sizes.indexOf(size)]?.puzzle };
  }

  /**
   * The first call that passes, or else the one that gets furthest.
   * @param {Call[]} calls
   * @param {(done: number) => void} onProgress
   */
  async choose(calls, onProgress) {
    const isLate = this.#timer(SHARES.choosing);
    const sittings = [];
    for (const call of calls) {
      const sitting = await this.#sit(call, 0, onProgress);
      const { verdict, cause, puzzles } = sitting.verdict;
      // Run as a script, it would hide what it returns, and be no quicker.
      const isSettled = puzzles > 0 && ["false-success", "count", "time"].includes(cause.kind);
      if (verdict === "right" || isSettled) return sitting;
      sittings.push(sitting);
      if (isLate()) break;
    }
    /** @param {Sitting} sitting */
    const merit = ({ call, verdict, trials: [{ run }] }) =>
      8 * verdict.puzzles +
      (run.steps?.isSolved ? 4 : 0) +
      (run.steps?.hasWritten ? 2 : 0) +
      (call.isKnown ? 1 : 0);
    return sittings.reduce((best, next) => (merit(next) > merit(best) ? next : best));
  }

  /**
   * @param {Call} call
   * @param {number} program 0 is the student's own. Any other is given up at its first doubt.
   * @param {(done: number) => void} [onProgress]
   * @returns {Promise<Sitting>}
   */
  async #sit(call, program, onProgress) {
    const [sample, ...rest] = this.puzzles;
    const trials = [await this.trial(call, sample, { program })];
    // Whether a 1 is a count shows on the puzzle that has two solutions.
    if (trials[0].returned === 1 || trials[0].count === 1) {
      const [two] = rest.splice(
        rest.findIndex(({ solutions }) => solutions === 2),
        1,
      );
      trials.push(await this.trial(call, two, { program }));
    }
    const first = assess(trials[0], trials);
    const isCalled = !first.failure && !first.doubt;
    let doubts = program === 0 ? 2 : 1;
    for (const test of isCalled ? rest : []) {
      onProgress?.(trials.length);
      const trial = await this.trial(call, test, { program });
      const { failure, doubt } = assess(trial, trials);
      trials.push(trial);
      if ((failure && test.solutions > 0) || (doubt && --doubts === 0)) break;
    }
    return {
      call,
      trials,
      verdict: verdictOf(isCalled ? trials : [trials[0]], this.puzzles.length),
    };
  }

  /**
   * Fills in blanks for as long as it fails in the same way.
   * @param {Sitting} sitting
   * @param {RunTrial} failed
   */
  async shrink({ call, trials }, failed) {
    const { solution } = solve(failed.puzzle);
    const kindOf = (/** @type {RunTrial} */ trial) => assess(trial, trials).failure?.kind;
    let { puzzle } = failed;
    for (let length = 32; length >= 1 && solution && failed.solutions === 1; length /= 2) {
      const blanks = blanksOf(puzzle);
      while (blanks.length > 0) {
        const cells = blanks.splice(-length);
        /** @type {string} */
        const easier = puzzle.replace(/\./g, (blank, at) =>
          cells.includes(at) ? solution[at] : blank,
        );
        if (easier === solution) continue;
        const trial = await this.trial(
          call,
          { puzzle: easier, solutions: 1 },
          { ticks: TICKS.change },
        );
        if (kindOf(trial) === kindOf(failed)) puzzle = easier;
      }
    }
    return { puzzle, solutions: failed.solutions };
  }

  /**
   * Gives the edits, one to a line, with which the whole battery passes. It must be the last experiment.
   * @param {Sitting} sitting
   * @param {RunTrial} witness
   * @param {import("./mends.js").Edit[]} edits
   */
  async *mends(sitting, witness, edits) {
    const { call } = sitting;
    const { code } = this.#request;
    const isLate = this.#timer(SHARES.lines);
    const lines = new Set();
    while (edits.length > 0 && !isLate()) {
      const batch = edits.splice(0, Math.ceil(BATCH_CHARACTERS / code.length)).flatMap((edit) => {
        try {
          return { edit, text: instrument(edited(code, edit), [call.line]).text };
        } catch {
          return [];
        }
      });
      this.#harness.close();
      this.#harness = new Harness(this.#host, ["", ...batch.map(({ text }) => text)], [call.line]);
      for (const [index, { edit }] of batch.entries()) {
        if (lines.has(edit.line) || isLate()) continue;
        // A change that breaks the harness is no mend. At worst it costs the rest of its batch.
        if (!(await this.#passes(sitting, witness, index + 1).catch(() => false))) continue;
        lines.add(edit.line);
        yield edit;
      }
    }
  }

  /**
   * Whether a changed program passes the witness, which is quick to try, and then the battery.
   * @param {Sitting} sitting
   * @param {RunTrial} witness
   * @param {number} program
   */
  async #passes({ call, trials }, witness, program) {
    const trial = await this.trial(call, witness, { program, ticks: TICKS.change });
    const { failure, doubt } = assess(trial, trials);
    return !failure && !doubt && (await this.#sit(call, program)).verdict.verdict === "right";
  }

  /**
   * @param {Call} call
   * @param {import("../battery.js").TestPuzzle} test
   * @param {{ program?: number, ticks?: number, record?: "play" | "witness" }} [options]
   * @returns {Promise<RunTrial>}
   */
  async trial(call, test, options) {
    const { code, seconds, boards } = this.#request;
    const isSample = test === this.puzzles[0];
    const { program = 0, ticks = isSample ? TICKS.sample : TICKS.puzzle, record } = options ?? {};
    const trial = await this.#harness.trial(call, test, {
      ...{ program, ticks, seconds: seconds * SHARES.puzzle },
      record:
        record || (isSample && program === 0) ? { boards, goesOn: record === "play" } : undefined,
    });
    return { ...trial, mayRefuse: WANTS_ONE_SOLUTION.test(code) };
  }

  /** @param {number} share Gives a test of whether that share of the Run has passed since. */
  #timer(share) {
    const end = performance.now() + share * this.#request.seconds * 1000;
    return () => performance.now() > end;
  }
}
