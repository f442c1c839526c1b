import { SUMMARY_SECONDS } from "../../replay/pace.js";
import { hasBacktracked } from "../../replay/placement.js";
import { LOG_LANE } from "../../replay/run.js";
import { attemptName } from "./attempts.js";
import { hiddenLength, zoomIncluding } from "./axis.js";
import { LineCursor } from "./line-cursor.js";
import { Playback } from "./playback.js";
import { Practice } from "./practice.js";
import { Predict } from "./predict.js";
import { Race } from "./race.js";
import { Scoreboard } from "./scoreboard.js";

/** @import { Panel, State } from "./state.js" */
/** @import { Finding, Moment, Range } from "../../replay/types.js" */

/**
 * A temporary status message. Any change of state clears it.
 * @typedef {{ kind: "counting" | "right" | "shown" | "yourMove" | "noCell" | "copied" }
 *   | { kind: "copyRefused", text: string }
 *   | { kind: "mistake", move: import("./practice.js").Move, mistake: import("./practice.js").Mistake }
 *   | { kind: "jump", jump: import("./commands.js").Jump, finding: Finding | null }
 *   | { kind: "tip", lane: number, x: number, y: number, finding: import("./timeline.js").Pointed }} StatusMessage
 */

/** The first that is among the panels is the one on show. */
const EXERCISES = /** @type {const} */ (["practice", "predict"]);
/** Reset when the puzzle or the lanes change. */
const NEW_RUNS = { revealed: false, zoom: null };
/** Reset when the step or the selected lane changes. */
const NEW_STEP = { question: null, answer: null };

/**
 * The one owner of a player's state. `update` changes it, and keeps the runs at the step that it
 * names. It is also the `Track` that the clock plays.
 */
export class Session {
  /** @type {StatusMessage | undefined} */
  message;
  /** @type {Scoreboard | undefined} */
  scoreboard;
  /** @type {Practice | Predict | undefined} */
  exercise;
  /** @type {Map<string, { attempt: unknown, step: number }>} What Start again cleared, by name. */
  clearedAttempts = new Map();
  /** @type {string | undefined} The puzzle that the one on show was rearranged from. */
  original;
  #cursor = new LineCursor(this);
  #onChange;
  #isCounting = false;
  /** @type {Moment[] | undefined} While steps fly by: the lanes as they were a little while ago. */
  #earlier;
  #summaryAge = 0;

  /**
   * @param {State} state
   * @param {() => void} [onChange] Called whenever there is something new to draw.
   * @param {{ log?: import("../../api/log.js").Log, attempts?: import("./attempts.js").AttemptStore }} [options]
   */
  constructor(state, onChange = () => {}, { log, attempts = new Map() } = {}) {
    /** It may be replaced by another with the same recording. */
    this.log = log;
    this.attempts = attempts;
    this.#onChange = onChange;
    /** @type {Readonly<State>} */
    this.state = state;
    this.playback = new Playback(this, onChange, () => this.state);
    this.race = this.#newRace();
    this.update({
      step: state.step,
      revealed: state.revealed,
      line: state.line,
      question: state.question,
      answer: state.answer,
    });
  }

  /** @param {Partial<State>} patch */
  update(patch) {
    const before = this.state;
    const next = { ...before, ...patch };
    const needsRuns =
      next.puzzle !== before.puzzle ||
      String(next.strategies) !== String(before.strategies) ||
      next.allSolutions !== before.allSolutions ||
      next.clock !== before.clock ||
      next.maxSteps < before.maxSteps;
    const beginsExercise = EXERCISES.some(
      (name) => next.panels.includes(name) && !before.panels.includes(name),
    );
    // An exercise that began at the end would have nothing to ask.
    const startsOver = needsRuns || (beginsExercise && this.isAtEnd);
    const moves = startsOver || "step" in patch || next.lane !== before.lane;
    if (next.puzzle !== before.puzzle) this.original = undefined;
    const state = {
      ...next,
      ...(needsRuns && NEW_RUNS),
      ...(startsOver && { step: next.start }),
      ...((beginsExercise || (next.hideTotals && !before.hideTotals)) && { revealed: false }),
      ...(moves && { ...NEW_STEP, line: null }),
      ...patch,
    };
    if (state.lane >= state.strategies.length) state.lane = 0;
    if (!state.panels.includes("timeline")) state.enlarged = false;
    if (!state.enlarged) state.zoom = null;
    if (!state.panels.includes("predict")) Object.assign(state, NEW_STEP);
    if (state.pace === "step") state.line = null;
    this.state = state;
    this.message = undefined;

    if (needsRuns) {
      this.playback.pause();
      this.race.free();
      this.race = this.#newRace();
      this.exercise = undefined;
    } else if (state.maxSteps > before.maxSteps) {
      this.race.raiseLimit(state.maxSteps);
    }
    const opensExercise = this.#chooseExercise(state, patch);
    if (before.revealed && !state.revealed) this.race.furthest = state.step;
    if (moves || opensExercise || state.maxSteps !== before.maxSteps) this.race.seek(state.step);
    this.#keepScore();
    this.#onChange();
  }

  /**
   * Opens the attempt that goes with the puzzle and lane, if it isn't the open one. Practice
   * moves `state` to its step. Returns whether it opened one.
   * @param {State} state
   * @param {Partial<State>} patch
   */
  #chooseExercise(state, { step, revealed = false }) {
    const panel = EXERCISES.find((name) => this.shows(name));
    if ((panel && attemptName(panel, state)) === this.exercise?.name) return false;
    this.exercise = panel && new { practice: Practice, predict: Predict }[panel](this, panel);
    if (!this.practice) return panel !== undefined;
    this.playback.pause();
    // A link's step may be older than the attempt, or someone else's.
    const { isBegun, attempt } = this.practice;
    state.step = isBegun ? attempt.reached : (step ?? this.playback.range.from);
    state.revealed = revealed && state.step === step;
    return true;
  }

  #newRace() {
    const recording = /** @type {import("#wasm").ReviewedLog | undefined} */ (this.log?.recording);
    const listeners = { onProgress: this.#onChange, onArrival: () => this.#onArrival() };
    const race = new Race(this.state, recording, listeners);
    race.setCounting(this.#isCounting);
    this.scoreboard = undefined;
    return race;
  }

  /** Called when a seek has finished, which is at an earlier step if the runs end before its target. */
  #onArrival() {
    const { step, isAtEnd } = this.race;
    const { zoom, revealed } = this.state;
    this.state = { ...this.state, step, revealed: revealed || (isAtEnd && step > 0) };
    if (this.state.line && this.moment) this.state = { ...this.state, line: this.#cursor.index };
    if (zoom) this.state = { ...this.state, zoom: zoomIncluding(zoom, this.axis, step) };
    this.exercise?.arrive();
    this.#keepScore();
    this.#onChange();
  }

  #keepScore() {
    if (!this.shows("score") || this.isConcealed) return;
    this.scoreboard ??= new Scoreboard(this.race, this.#onChange);
    this.scoreboard.show(this.state.allScores);
  }

  /** @param {StatusMessage | undefined} message */
  setMessage(message) {
    this.message = message;
    this.#onChange();
  }

  /** @param {boolean} counting Whether runs are counted in the background. */
  setCounting(counting) {
    this.#isCounting = counting;
    this.race.setCounting(counting);
  }

  /** @param {Panel} panel */
  shows(panel) {
    const { panels, strategies, lane } = this.state;
    // A log doesn't say what its solver could have done, so there is nothing to ask about it.
    if (strategies[lane] === LOG_LANE && EXERCISES.some((name) => name === panel)) return false;
    // Nobody can follow an inference without its domains.
    const isNeeded =
      panel === "candidates" && this.exercise && this.moment.strategy?.inference !== "none";
    return panels.includes(panel) || Boolean(isNeeded);
  }

  /** The selected lane at the step on show. */
  get moment() {
    return this.race.moments[this.state.lane];
  }

  /**
   * The log's fault, while this lane is paused on it.
   * @param {number} lane
   */
  faultIn(lane) {
    const { step, strategy } = this.race.moments[lane];
    const fault = this.log?.fault;
    return !strategy && !this.playback.isPlaying && fault?.step === step ? fault : undefined;
  }

  /** Present while the controls move by lines. */
  get cursor() {
    return this.state.pace === "line" && this.moment && !this.practice ? this.#cursor : undefined;
  }

  /** The line that the selected lane is on. There is none during a question or a seek. */
  get line() {
    return this.exercise?.question || this.target !== this.step ? undefined : this.cursor?.line;
  }

  /** The exercise, if the reader makes every move in it. */
  get practice() {
    return this.exercise instanceof Practice ? this.exercise : undefined;
  }

  get #predict() {
    return this.exercise instanceof Predict ? this.exercise : undefined;
  }

  /** Whether the reader is working out what comes next, so that nothing may give it away. */
  get hidesNext() {
    return this.exercise?.isAsking ?? false;
  }

  /** @param {number} lane */
  selectLane(lane) {
    if (lane !== this.state.lane && !this.exercise?.locksLane) this.update({ lane });
  }

  /** Whether the totals and the steps ahead of the clock are hidden. */
  get isConcealed() {
    const { hideTotals, revealed } = this.state;
    return this.#predict?.isAsking || ((hideTotals || this.exercise !== undefined) && !revealed);
  }

  /** @returns {Range} The steps that the scrubber and the whole timeline span. */
  get axis() {
    const { from, to } = this.playback.range;
    const length = this.isConcealed ? hiddenLength(this.race.furthest) : this.race.length;
    return { from, to: Math.max(Math.min(to, length), from + 1) };
  }

  /** Whether steps are flying by, and have been for a frame. */
  get isSummarizing() {
    return this.playback.isFast && this.#earlier !== undefined;
  }

  /**
   * The placements that have been on a lane's board for a little while, and still are. They change
   * slowly enough to be read while steps fly by.
   * @param {number} lane
   */
  steadyPath(lane) {
    const { path } = this.race.moments[lane];
    const earlier = this.#earlier?.[lane]?.path ?? path;
    return path.filter(({ step }, level) => step === earlier[level]?.step);
  }

  /** @param {number} seconds */
  tick(seconds) {
    const { playback } = this;
    playback.tick(seconds);
    this.#summaryAge += seconds;
    if (!playback.isFast || !this.#earlier || this.#summaryAge > SUMMARY_SECONDS) {
      this.#earlier = playback.isFast ? this.race.moments : undefined;
      this.#summaryAge = 0;
    }
    this.#predict?.askIfDue();
  }

  get step() {
    return this.race.step;
  }

  get target() {
    return this.race.target;
  }

  get length() {
    return this.race.length;
  }

  get playableEnd() {
    return Math.min(this.race.playableEnd, this.#predict?.playableEnd ?? Infinity);
  }

  get isAtEnd() {
    return this.race.isAtEnd;
  }

  get awaitsBacktrack() {
    const { lanes, moments } = this.race;
    return moments.some(
      ({ outcome, path }, lane) =>
        outcome === null && lanes[lane].progress.tally.undos > 0 && !hasBacktracked(path),
    );
  }

  /**
   * How every control moves the clock. It stops before a step that the reader has yet to practise,
   * as passing one would cost its mark.
   * @param {number} step
   * @param {number} [line]
   */
  seek(step, line) {
    const limit = this.practice?.isAsking ? this.practice.attempt.reached : Infinity;
    const settled = this.skipTo(Math.min(step, limit), line);
    if (step > limit) {
      this.playback.pause();
      this.setMessage({ kind: "yourMove" });
    }
    return settled;
  }

  /**
   * Resolves when the runs are at `step`, or at their end if that is sooner.
   * @param {number} step
   * @param {number | null} [line]
   */
  skipTo(step, line = null) {
    this.update({ step: Math.min(step, this.state.maxSteps), line });
    return this.race.settled;
  }

  free() {
    this.race.free();
  }
}
