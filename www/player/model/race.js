import * as wasm from "#wasm";
import { validate } from "../../api/validate.js";
import { LOG_LANE, Run } from "../../replay/run.js";
import { geometryOf, shapeOf } from "../../replay/shape.js";
import { cancel, schedule, workNow } from "../../replay/slices.js";

/** @import { Moment } from "../../replay/types.js" */

/** How far, and in what strides, to look for a second solution. It takes some 10 ms at worst. */
const SECOND_SOLUTION = { mostSteps: 20_000, stride: 200 };

/** The lanes' runs on one puzzle, all at one step. */
export class Race {
  /** The step on show. */
  step = 0;
  /** The step being sought, or `step` once it has been reached. */
  target = 0;
  /** The furthest step that has been on show. */
  furthest = 0;
  isFreed = false;
  /** Resolves when the latest seek has finished. */
  settled = Promise.resolve();
  /** @type {Map<string, Run>} */
  #runs = new Map();
  #isCounting = false;
  #listeners;
  #recording;
  /** The length of a race that has no lanes. */
  #clock;
  /** @type {(() => void) | undefined} */
  #settle;
  /** @type {boolean | undefined} */
  #isAmbiguous;

  /**
   * @param {Pick<import("./state.js").State, "puzzle" | "strategies" | "allSolutions" | "maxSteps" | "clock">} state
   * @param {import("#wasm").ReviewedLog | undefined} recording The steps of the lane `log`.
   * @param {{ onProgress(): void, onArrival(): void }} listeners
   *   Called when more has been counted, and when a seek has finished.
   */
  constructor({ puzzle, strategies, allSolutions, maxSteps, clock }, recording, listeners) {
    this.puzzle = puzzle;
    this.shape = shapeOf(puzzle);
    const conflicts = geometryOf(this.shape).hasGivens ? validate(puzzle).conflicts : [];
    /** The givens that take part in a conflict. */
    this.clashes = conflicts.flatMap((conflict) => conflict.cells);
    this.allSolutions = allSolutions;
    this.maxSteps = maxSteps;
    this.#listeners = listeners;
    this.#recording = recording;
    this.#clock = clock ?? 0;
    this.lanes = strategies.map((strategy) => this.runOf(strategy));
    /** @type {Moment[]} Each lane at `step`. They change together, or not at all. */
    this.moments = this.lanes.map((run) => run.moment());
  }

  /**
   * Any strategy's run on this puzzle, in a lane or not. It is started if need be.
   * @param {string} strategy
   */
  runOf(strategy) {
    let run = this.#runs.get(strategy);
    if (!run) {
      const recording = strategy === LOG_LANE ? this.#recording : undefined;
      const options = { recording, all: this.allSolutions };
      run = new Run(this.puzzle, strategy, this.maxSteps, this.#listeners.onProgress, options);
      run.setCounting(this.#isCounting);
      this.#runs.set(strategy, run);
    }
    return run;
  }

  /** Whether the givens are known to allow several solutions. */
  get isAmbiguous() {
    this.#isAmbiguous ??= geometryOf(this.shape).hasGivens && findsSecondSolution(this.puzzle);
    return this.#isAmbiguous;
  }

  /** The steps of the longest lane, as far as they have been counted. */
  get length() {
    return Math.max(this.#clock, ...this.lanes.map((run) => run.progress.steps));
  }

  /** The furthest step that no lane needs more counting for. */
  get playableEnd() {
    const unfinished = this.lanes.filter((run) => !run.progress.complete);
    return Math.min(this.length, ...unfinished.map((run) => run.progress.steps));
  }

  get isCounted() {
    return this.lanes.every((run) => run.progress.complete);
  }

  get isAtEnd() {
    return this.step >= this.#clock && this.moments.every((moment) => moment.outcome !== null);
  }

  /** @param {boolean} counting */
  setCounting(counting) {
    this.#isCounting = counting;
    for (const run of this.#runs.values()) run.setCounting(counting);
  }

  /** @param {number} maxSteps */
  raiseLimit(maxSteps) {
    this.maxSteps = maxSteps;
    for (const run of this.#runs.values()) run.raiseLimit(maxSteps);
    this.setCounting(this.#isCounting);
  }

  /**
   * Goes to `step`, or the end if that is sooner: at once if it is near, else in slices. A later
   * seek takes the place of this one.
   * @param {number} step
   */
  seek(step) {
    this.target = Math.max(0, Math.min(step, this.maxSteps));
    if (workNow(this.#approach)) {
      cancel(this.#approach);
    } else {
      schedule(this.#approach);
      if (!this.#settle) this.settled = new Promise((resolve) => (this.#settle = resolve));
    }
    return this.settled;
  }

  #approach = () => {
    if (!this.lanes.every((run) => run.approach(this.target))) return false;
    this.moments = this.lanes.map((run) => run.moment());
    this.step = Math.max(
      Math.min(this.target, this.#clock),
      ...this.moments.map(({ step }) => step),
    );
    this.target = this.step;
    this.furthest = Math.max(this.furthest, this.step);
    this.#release();
    this.#listeners.onArrival();
    return true;
  };

  #release() {
    this.#settle?.();
    this.#settle = undefined;
  }

  free() {
    this.isFreed = true;
    cancel(this.#approach);
    this.#release();
    for (const run of this.#runs.values()) run.free();
  }
}

/** @param {string} puzzle The embed has no verdict solver, so the strongest strategy searches. */
function findsSecondSolution(puzzle) {
  const { mostSteps, stride } = SECOND_SOLUTION;
  const search = new wasm.Stepper(puzzle, "mrv-norvig", true);
  let isFound = false;
  for (let steps = 0; steps < mostSteps && !isFound; steps += stride) {
    search.advance(stride);
    isFound = Number(search.tally().solutions) > 1;
  }
  search.free();
  return isFound;
}
