// One exercise with two kinds of question. `Practice` asks for every move, and `Predict` stops now
// and then to ask what comes next. Both speak only of a `Moment`'s cells, digits and options.

import { attemptName } from "./attempts.js";

/** The reader's attempt at one puzzle and strategy. */
export class Exercise {
  /**
   * @param {import("./session.js").Session} session
   * @param {"practice" | "predict"} panel
   */
  constructor(session, panel) {
    this.session = session;
    this.panel = panel;
    /** The attempt's name in the session's store. */
    this.name = attemptName(panel, session.state);
  }

  /** Clears the attempt, which nothing else does. */
  startAgain() {
    const { attempts, clearedAttempts, state, playback } = this.session;
    const attempt = attempts.get(this.name);
    if (attempt) clearedAttempts.set(this.name, { attempt, step: state.step });
    this.#reopen({ step: this.panel === "practice" ? playback.range.from : state.start });
  }

  /** What takes back `startAgain`, until the reader has begun a new attempt. */
  get restore() {
    const { attempts, clearedAttempts } = this.session;
    const cleared = clearedAttempts.get(this.name);
    return cleared && !attempts.get(this.name) ? () => this.#reopen(cleared) : undefined;
  }

  /** @param {{ attempt?: unknown, step: number }} place */
  #reopen({ attempt, step }) {
    const { session } = this;
    session.attempts.set(this.name, attempt);
    session.exercise = undefined;
    session.playback.pause();
    session.update({ step, revealed: false });
  }
}
