import * as wasm from "#wasm";
import { nextTask } from "../engine/next-task.js";
import { cancel, schedule, workNow } from "./slices.js";

/** @import { Finding, Moment, Timeline, Progress, Range } from "./types.js" */

/** Short runs are done before they are first drawn, so they never show as being counted. */
const HEAD_START_MS = 3;
/** How long a frame waits for its node tree. One that takes longer comes with a later frame. */
const TREE_MS = 10;

/** @typedef {{ tree: wasm.Tree, moment: Moment, wholeUpTo: number }} FoundTree */

/** What `strategies` calls the lane that shows a player's `log`. */
export const LOG_LANE = "log";

/** One lane's run in the core, with its long work spread over slices. */
export class Run {
  #core;
  #onProgress;
  #isFreed = false;
  #isCounting = false;
  /** @type {Progress | undefined} */
  #progress;
  /** @type {{ range: Range, steps: number, timeline: Timeline } | undefined} */
  #drawn;
  /** @type {Moment | undefined} Where the core stands, unless it is on its way to another step. */
  #shown;
  /** @type {FoundTree | undefined} */
  #found;
  #wholeUpTo = 0;

  /**
   * @param {string} puzzle
   * @param {string} strategy
   * @param {number} maxSteps
   * @param {() => void} onProgress Called when there is more of the run to show.
   * @param {object} [options]
   * @param {wasm.ReviewedLog} [options.recording] Its steps are replayed, and nothing is searched.
   * @param {boolean} [options.all] The search goes on after each solution.
   */
  constructor(puzzle, strategy, maxSteps, onProgress, { recording, all } = {}) {
    this.strategy = strategy;
    this.#core = recording?.run(maxSteps) ?? new wasm.Run(puzzle, strategy, maxSteps, all);
    this.#onProgress = onProgress;
    workNow(() => this.#core.count(), HEAD_START_MS);
  }

  /** @returns {Progress} */
  get progress() {
    this.#progress ??= /** @type {Progress} */ (this.#core.progress());
    return this.#progress;
  }

  get isStopped() {
    return this.progress.complete && this.progress.tally.outcome === "stopped";
  }

  /** Whether it has been counted to an end other than the step limit. */
  get hasEnded() {
    return this.progress.complete && !this.isStopped;
  }

  /** @param {boolean} counting Whether to count the run, and refine its timeline, in the background. */
  setCounting(counting) {
    this.#isCounting = counting;
    this.#drawn = undefined;
    if (counting && !this.progress.complete) schedule(this.#count);
    else cancel(this.#count);
  }

  #count = () => this.#advanced(this.#core.count());

  /**
   * Any work in the core may have carried the count further.
   * @template Result
   * @param {Result} result
   */
  #advanced(result) {
    if (!this.#progress?.complete) {
      this.#progress = undefined;
      this.#onProgress();
    }
    return result;
  }

  /** @param {number} maxSteps */
  raiseLimit(maxSteps) {
    this.#core.raiseLimit(maxSteps);
    this.#progress = undefined;
  }

  /**
   * Moves a slice towards `step`, and returns whether it is there.
   * @param {number} step
   */
  approach(step) {
    this.#shown = undefined;
    return this.#advanced(this.#core.seek(step));
  }

  /** @returns {Moment} The step that `approach` has reached. */
  moment() {
    this.#shown = this.#core.moment();
    return this.#shown;
  }

  /** @param {import("../player/model/practice.js").Move} move Proposed as the step after the one on show. */
  judge(move) {
    return move === "undo"
      ? this.#core.judgeUndo()
      : this.#core.judgePlacement(move.cell, move.digit);
  }

  /**
   * The node tree of the latest `moment`. If that takes long, this gives the tree before it, and
   * the new one is announced as progress.
   * @param {number} wholeUpTo With more placements than this, finished branches are folded.
   */
  tree(wholeUpTo) {
    this.#wholeUpTo = wholeUpTo;
    if (!workNow(this.#growTree, TREE_MS)) schedule(this.#growTreeLater);
    return this.#found;
  }

  /**
   * The same, but it waits for that moment's own tree.
   * @param {number} wholeUpTo
   */
  async findTree(wholeUpTo) {
    for (;;) {
      const found = this.tree(wholeUpTo);
      if (found && found.moment === this.#shown) return found;
      if (this.#isFreed) throw new Error("the run has been freed");
      await nextTask();
    }
  }

  #growTree = () => {
    const [moment, wholeUpTo] = [this.#shown, this.#wholeUpTo];
    if (!moment || this.#isFreed || moment === this.#found?.moment) return true;
    const tree = this.#core.tree(wholeUpTo);
    if (tree) this.#found = { tree, moment, wholeUpTo };
    return tree !== undefined;
  };

  #growTreeLater = () => {
    const isDone = this.#growTree();
    if (isDone && !this.#isFreed) this.#onProgress();
    return isDone;
  };

  /**
   * Resolves once the whole run has been counted, or freed.
   * @returns {Promise<void>}
   */
  counted() {
    return new Promise((resolve) => {
      const work = () => {
        const isDone = this.#isFreed || this.#count();
        if (isDone) resolve();
        return isDone;
      };
      if (!workNow(work)) schedule(work);
    });
  }

  /**
   * Answers a query. It finds nothing if the run is freed first.
   * @param {(core: wasm.Run) => wasm.PendingQuery} begin
   * @returns {Promise<Finding | null>}
   */
  find(begin) {
    if (this.#isFreed) return Promise.resolve(null);
    const query = begin(this.#core);
    return new Promise((resolve) => {
      const work = () => {
        const finding = this.#isFreed ? null : this.#advanced(this.#core.work(query));
        if (finding === undefined) return false;
        query.free();
        resolve(finding);
        return true;
      };
      if (!workNow(work)) schedule(work);
    });
  }

  /**
   * The tree over `range` as sharp as it is now. A sharper one is announced as progress.
   * @param {Range} range
   * @returns {Timeline}
   */
  timeline(range) {
    const { steps } = this.progress;
    const drawn = this.#drawn;
    if (drawn?.steps === steps && drawn.range.from === range.from && drawn.range.to === range.to) {
      return drawn.timeline;
    }
    const isRefined = workNow(() => this.#core.refineTimeline(range.from, range.to), HEAD_START_MS);
    this.#drawn = { range, steps, timeline: this.#core.timeline(range.from, range.to) };
    if (isRefined || !this.#isCounting) cancel(this.#refineTimeline);
    else schedule(this.#refineTimeline);
    return this.#drawn.timeline;
  }

  #refineTimeline = () => {
    const range = this.#drawn?.range;
    if (range && !this.#core.refineTimeline(range.from, range.to)) return false;
    this.#drawn = undefined;
    this.#onProgress();
    return true;
  };

  free() {
    this.#isFreed = true;
    cancel(this.#count);
    cancel(this.#refineTimeline);
    this.#core.free();
  }
}
