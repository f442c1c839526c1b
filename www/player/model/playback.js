import { nextRate, READABLE_RATE } from "./pace.js";

/**
 * Anything with numbered steps that can be played.
 * @typedef {object} Track
 * @property {number} step The step on show.
 * @property {number} target The step being sought.
 * @property {number} length Its steps, as far as they are known.
 * @property {number} horizon The furthest step that can be shown without waiting.
 * @property {boolean} isAtEnd
 * @property {(step: number) => unknown} seek
 */

const LOOP_REST_SECONDS = 1;
const FIRST_STEP_SECONDS = 0.2;

/** The clock: it moves a track forward as frames go by. */
export class Playback {
  isPlaying = false;
  /** @type {import("./pace.js").Speed} */
  speed = "auto";
  /** Where playing starts over. */
  start = 0;
  /** Where playing ends. */
  until = Infinity;
  loop = false;
  /** Steps a second, now. */
  rate = 0;
  #onChange;
  #played = 0;
  #rested = 0;
  #partOfStep = 0;

  /**
   * @param {Track} track
   * @param {() => void} onChange
   */
  constructor(track, onChange) {
    this.track = track;
    this.#onChange = onChange;
  }

  get isFinished() {
    return this.track.isAtEnd || this.track.step >= this.until;
  }

  /** Whether steps go by too quickly to be shown one by one. */
  get isFast() {
    return this.isPlaying && !this.isFinished && this.rate > READABLE_RATE;
  }

  play() {
    if (this.isPlaying) return;
    this.isPlaying = true;
    if (this.isFinished && this.track.target === this.track.step) this.#startOver();
    this.#beginSlowly();
    this.#onChange();
  }

  pause() {
    this.isPlaying = false;
    this.#onChange();
  }

  toggle() {
    if (this.isPlaying) this.pause();
    else this.play();
  }

  /**
   * Pauses at `step`.
   * @param {number} step
   */
  goTo(step) {
    this.pause();
    this.track.seek(step);
  }

  /** @param {number} steps */
  stepBy(steps) {
    this.goTo(Math.max(0, this.track.target + steps));
  }

  /** @param {import("./pace.js").Speed} speed */
  setSpeed(speed) {
    if (speed === this.speed) return;
    this.speed = speed;
    this.#beginSlowly();
    this.#onChange();
  }

  /** A link to the last step starts at the end, and from there nothing could be played. */
  #startOver() {
    this.track.seek(this.start < Math.min(this.track.step, this.until) ? this.start : 0);
  }

  #beginSlowly() {
    this.#played = 0;
    this.#rested = 0;
    this.rate = nextRate(this.speed, { rate: 0, played: 0, frame: 0, remaining: 0 });
    // Even at the slowest speed, Play should be seen to do something.
    this.#partOfStep = Math.max(0, 1 - this.rate * FIRST_STEP_SECONDS);
  }

  /**
   * Plays one frame.
   * @param {number} seconds
   * @param {number} [barrier] A step not to go past.
   */
  tick(seconds, barrier = Infinity) {
    const { track } = this;
    if (!this.isPlaying || track.target !== track.step) return;
    if (this.isFinished) {
      this.#rest(seconds);
      return;
    }
    this.#played += seconds;
    const remaining = Math.min(track.length, this.until) - track.step;
    const now = { rate: this.rate, played: this.#played, frame: seconds, remaining };
    this.rate = nextRate(this.speed, now);
    const steps = this.#partOfStep + this.rate * seconds;
    this.#partOfStep = steps % 1;
    const goal = Math.min(track.step + Math.floor(steps), track.horizon, this.until, barrier);
    if (goal > track.step) track.seek(goal);
    if (this.isFinished && !this.loop) this.pause();
  }

  /** @param {number} seconds */
  #rest(seconds) {
    this.#rested += seconds;
    if (!this.loop) {
      this.pause();
    } else if (this.#rested >= LOOP_REST_SECONDS) {
      this.#startOver();
      this.#beginSlowly();
    }
  }
}
