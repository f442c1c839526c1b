/** @import { Practice } from "./model/practice.js" */
/** @import { Session } from "./model/session.js" */
/** @import { AttributeFault, State } from "./model/state.js" */

/** Compares a player with its previous frame, and dispatches an event for each difference. */
export class PlayerEvents {
  #player;
  #last = { step: 0, playing: false, isFinished: false };
  /** @type {State | undefined} */
  #lastState;
  /** @type {Practice["newResult"]} */
  #lastResult;
  /** @type {string[]} */
  #lastErrors = [];

  /** @param {import("./element.js").UndokuPlayer} player */
  constructor(player) {
    this.#player = player;
  }

  /** @param {boolean} isFinished If true, don't fire `finish` for the current position. */
  skipFinish(isFinished) {
    this.#last.isFinished = isFinished;
  }

  /** @param {() => Session | undefined} current A listener may end the session, or begin another. */
  emitFrame(current) {
    for (const emit of [this.#emitUpdate, this.#emitClock, this.#emitPractice]) {
      const session = current();
      if (session) emit.call(this, session);
    }
  }

  /** @param {Session} session Fires `play`, `step`, `pause` and `finish`. */
  #emitClock({ playback: { isFinished } }) {
    const before = this.#last;
    const detail = this.#player.state;
    const { step, playing } = detail;
    this.#last = { step, playing, isFinished };
    const happened = {
      play: playing && !before.playing,
      step: step !== before.step,
      pause: !playing && before.playing,
      finish: isFinished && !before.isFinished,
    };
    for (const [type, has] of Object.entries(happened)) {
      if (has) this.#emit(type, detail);
    }
  }

  /** @param {Session} session Fires `update` if anything but the step has changed. */
  #emitUpdate({ state }) {
    const before = this.#lastState;
    this.#lastState = state;
    const keys = /** @type {(keyof State)[]} */ (Object.keys(state));
    if (keys.every((key) => key === "step" || state[key] === before?.[key])) return;
    const detail = this.#player.snapshot;
    this.#emit("update", detail);
  }

  /** @param {Session} session Fires `practice` once for each new result. */
  #emitPractice({ practice }) {
    const detail = practice?.newResult;
    if (!detail || detail === this.#lastResult) return;
    this.#lastResult = detail;
    this.#emit("practice", detail);
  }

  /**
   * Fires `error` once for each fault, and again if its attribute gets another bad value.
   * @param {AttributeFault[]} faults
   */
  emitErrors(faults) {
    const player = this.#player;
    const known = this.#lastErrors;
    const keys = faults.map(({ attribute, error }) =>
      [error.message, attribute && (player.getAttribute(attribute) ?? player.textContent)].join(),
    );
    this.#lastErrors = keys;
    for (const [index, { attribute, error }] of faults.entries()) {
      if (known.includes(keys[index])) continue;
      const { code, message, line } = error;
      const detail = { code, message, line, attribute, error };
      // The event doesn't bubble, or the window would take it for an uncaught error.
      player.dispatchEvent(new CustomEvent("error", { detail }));
    }
  }

  /** @param {Record<string, string | number>} attributes Those that the reader has changed. */
  emitChange(attributes) {
    this.#emit("change", attributes);
  }

  /** @type {(type: string, detail: unknown) => void} */
  #emit = (type, detail) =>
    this.#player.dispatchEvent(new CustomEvent(type, { bubbles: true, detail }));
}
