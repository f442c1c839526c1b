// A result's steps on a clock.

import {
  CLOCK_COMMANDS,
  customLanes,
  Frames,
  prefersReducedMotion,
  readState,
  Session,
  STILL_MS,
} from "../../player/shared.js";

/** The name of the student's lane in `strategies`. */
export const LANE = "yours";

export class Lane {
  #frames = new Frames((seconds) => this.#playFrame(seconds));
  #secondsDue = 0;
  #onChange;

  /**
   * It opens at the step that the verdict speaks of.
   * @param {import("./workbench.js").Result & { log: {}, review: {} }} result
   * @param {() => void} onChange
   */
  constructor({ log, review, verdict }, onChange) {
    this.#onChange = onChange;
    customLanes.set(LANE, { name: "", rule: "", create: (maxSteps) => log.run(maxSteps) });
    const { state } = readState({
      puzzle: review.puzzle,
      strategies: LANE,
      step: String(verdict.step),
      start: "0",
    });
    this.session = new Session(state, this.#frames.request);
    this.session.setCounting(true);
  }

  /** @param {string} name In the reader's language. */
  rename(name) {
    Object.assign(customLanes.get(LANE) ?? {}, { name });
  }

  /** @param {number} seconds */
  #playFrame(seconds) {
    const { playback } = this.session;
    this.#secondsDue += seconds;
    const showsStills = playback.isFast && prefersReducedMotion();
    if (!showsStills || this.#secondsDue * 1000 >= STILL_MS) {
      this.session.tick(this.#secondsDue);
      this.#secondsDue = 0;
      this.#onChange();
    }
    return playback.isPlaying;
  }

  /** @param {string} name */
  command(name) {
    if (!Object.hasOwn(CLOCK_COMMANDS, name)) return;
    CLOCK_COMMANDS[/** @type {keyof typeof CLOCK_COMMANDS} */ (name)](this.session.playback);
  }

  free() {
    this.#frames.cancel();
    this.session.free();
    customLanes.delete(LANE);
  }
}
