import { Axis } from "./axis.js";
import { JUMPS } from "./jumps.js";
import { Playback } from "./playback.js";
import { Quiz } from "./quiz.js";
import { Race } from "./race.js";

/** @import { Jump } from "./jumps.js" */
/** @import { Finding } from "./types.js" */
/** @import { Panel, Settings } from "../settings.js" */

/**
 * How the person is looking at the race. None of it changes a count.
 * @typedef {object} Outlook
 * @property {number} lane The lane that the side panels, the jumps and a narrow screen show.
 * @property {boolean} isEnlarged The timelines are enlarged.
 * @property {boolean} isRevealed Hidden totals have been asked for.
 * @property {boolean} showsAllStrategies
 * @property {boolean} showsCounts Candidates show as a count, not as pencil marks.
 * @property {boolean} showsChooser A presented listing shows the choosing function.
 * @property {Panel} [sidePanel] The side panel that is on top, where only one fits.
 */

/** Everything that a player shows of one puzzle and its lanes. A new puzzle gets a new one. */
export class Session {
  axis = new Axis();
  /** @type {Outlook} */
  outlook = {
    lane: 0,
    isEnlarged: false,
    isRevealed: false,
    showsAllStrategies: false,
    showsCounts: false,
    showsChooser: false,
  };
  /** @type {Quiz | undefined} */
  quiz;
  /** @type {{ jump: Jump, finding: Finding | null, step: number } | undefined} */
  #lastJump;
  /** @type {Finding | undefined} */
  #lastPut;
  isFreed = false;

  /**
   * @param {Settings} settings
   * @param {() => void} onChange
   */
  constructor(settings, onChange) {
    this.onChange = onChange;
    this.settings = settings;
    this.race = new Race(settings.puzzle, settings.strategies, settings.maxSteps, onChange);
    this.playback = new Playback(this.race, onChange);
    this.configure(settings);
  }

  /**
   * Whether these settings are for the same runs, so that `configure` can take them.
   * @param {Settings} settings
   */
  canTake({ puzzle, strategies, maxSteps }) {
    const isSameLanes = String(strategies) === String(this.settings.strategies);
    return puzzle === this.race.puzzle && isSameLanes && maxSteps >= this.race.maxSteps;
  }

  /** @param {Settings} settings */
  configure(settings) {
    const { race, playback } = this;
    if (settings.hideTotals && !this.settings.hideTotals) this.outlook.isRevealed = false;
    this.settings = settings;
    if (settings.maxSteps > race.maxSteps) race.raiseLimit(settings.maxSteps);
    playback.start = settings.step;
    playback.until = settings.until;
    playback.loop = settings.loop;
    playback.setSpeed(settings.speed);
    this.quiz = this.shows("predict") ? (this.quiz ?? new Quiz(race, this.onChange)) : undefined;
    if (!this.shows("timeline")) this.setEnlarged(false);
  }

  /** @param {Panel} panel */
  shows(panel) {
    return this.settings.panels.includes(panel);
  }

  /** Whether totals and the tree ahead of the clock are hidden. */
  get isConcealed() {
    if (this.quiz?.isAsking) return true;
    return (this.settings.hideTotals || this.quiz !== undefined) && !this.outlook.isRevealed;
  }

  /**
   * Whether a lane is blanked, because its digits would answer the question about another.
   * @param {number} lane
   */
  isVeiled(lane) {
    return lane !== this.outlook.lane && this.quiz?.isAsking === true;
  }

  /** The latest jump, while the clock is still where it led. */
  get lastJump() {
    const isThere = this.#lastJump?.step === this.race.step && !this.playback.isPlaying;
    return isThere ? this.#lastJump : undefined;
  }

  /** @param {Partial<Outlook>} change */
  look(change) {
    Object.assign(this.outlook, change);
    this.onChange();
  }

  /** Forgets what has been seen, so that hidden totals are hidden again. */
  lookAfresh() {
    this.race.furthest = this.race.target;
    this.look({ lane: 0, isRevealed: false });
  }

  /** @param {boolean} isEnlarged */
  setEnlarged(isEnlarged) {
    if (!isEnlarged) this.axis.showAll();
    this.look({ isEnlarged: isEnlarged && this.shows("timeline") });
  }

  /**
   * @param {number} factor
   * @param {number} [pivot]
   */
  zoomBy(factor, pivot) {
    if (factor > 1) this.setEnlarged(true);
    if (this.outlook.isEnlarged) this.axis.zoomBy(factor, pivot);
    this.onChange();
  }

  /** @param {number} seconds */
  tick(seconds) {
    this.playback.tick(seconds, this.quiz?.barrier);
  }

  /** Brings what depends on the clock up to date, before it is drawn. */
  catchUp() {
    const { race, quiz } = this;
    if (race.isAtEnd && race.step > 0) this.outlook.isRevealed = true;
    quiz?.follow(this.outlook.lane);
    const question = quiz?.question;
    if (question && this.playback.isPlaying) {
      // Play at a question that has already been put means "go on".
      if (question === this.#lastPut) quiz?.moveOn(this.outlook.lane);
      else this.playback.pause();
    }
    this.#lastPut = question;
    this.axis.follow(race, this.isConcealed);
  }

  /**
   * Jumps in the chosen lane or, if that has nowhere to go, in the first that has.
   * @param {Jump} jump
   */
  async jump(jump) {
    const { race } = this;
    this.playback.pause();
    await race.settled;
    const { step, moments } = race;
    /** @type {Finding | null} */
    let finding = null;
    for (const lane of new Set([this.outlook.lane, ...race.lanes.keys()])) {
      finding = await JUMPS[jump](race.lanes[lane], moments[lane], step);
      if (this.isFreed || race.target !== step) return;
      if (!finding) continue;
      this.outlook.lane = lane;
      break;
    }
    this.#lastJump = { jump, finding, step: finding?.step ?? step };
    race.seek(this.#lastJump.step);
  }

  free() {
    this.isFreed = true;
    this.race.free();
  }
}
