import { readInteger } from "../api/options.js";
import { init } from "../engine/load.js";
import { Frames } from "./model/frames.js";
import { Session } from "./model/session.js";
import { Screen } from "./screen.js";
import { SESSIONS } from "./sessions.js";
import { ATTRIBUTES, isFatal, readSettings } from "./settings.js";
import { prefersReducedMotion, Surroundings } from "./surroundings.js";

/**
 * @typedef {object} LaneState
 * @property {import("../api.js").Strategy} strategy
 * @property {string} board
 * @property {number} placements
 * @property {number} undos
 * @property {import("../api.js").Outcome | null} outcome `null` until the lane has ended.
 */

/**
 * @typedef {object} PlayerState
 * @property {number} step
 * @property {boolean} playing
 * @property {LaneState[]} lanes Empty before `ready`, and while the puzzle can't be shown.
 */

// A server has no DOM, and importing this there must not throw.
const Base = /** @type {typeof HTMLElement} */ (globalThis.HTMLElement ?? Object);

/** `<undoku-player>`: it turns attributes into a session, and a session into frames and events. */
export class UndokuPlayer extends Base {
  /** @type {readonly string[]} */
  static observedAttributes = ATTRIBUTES;

  #screen = new Screen(this, (attributes) => this.#change(attributes));
  #frames = new Frames((seconds) => this.#frame(seconds));
  #text = new MutationObserver(() => this.attributeChangedCallback("puzzle"));
  /** @type {Surroundings | undefined} */
  #surroundings;
  /** @type {Promise<void> | undefined} */
  #ready;
  #isLoaded = false;
  /** The attributes that have yet to take effect. */
  #changed = new Set(["puzzle"]);
  /** @type {import("./settings.js").Settings | undefined} */
  #settings;
  /** @type {import("./settings.js").Fault[]} */
  #faults = [];
  /** @type {PlayerState | undefined} Where it stood when it was taken off the page. */
  #parked;
  /** @type {boolean | undefined} A `play()` or `pause()` that came before there was a session. */
  #wantsToPlay;
  #reported = { step: 0, playing: false, isFinished: false };

  get #session() {
    return SESSIONS.get(this);
  }

  /**
   * Resolves once the first attributes have taken effect. It never rejects.
   * @returns {Promise<void>}
   */
  get ready() {
    this.#ready ??= this.#start();
    return this.#ready;
  }

  /** @returns {PlayerState} */
  get state() {
    if (this.#changed.size > 0) this.#apply();
    if (!this.#session) return this.#parked ?? { step: 0, playing: false, lanes: [] };
    const { race, playback, settings } = this.#session;
    const lanes = race.moments.map(({ board, placements, undos, outcome }, lane) => {
      return { strategy: settings.strategies[lane], board, placements, undos, outcome };
    });
    return { step: race.step, playing: playback.isPlaying, lanes };
  }

  /** Plays, from the start if it is at the end. Out of sight it waits. */
  play() {
    this.#apply();
    if (!this.state.playing) this.#reported.isFinished = false;
    if (this.#session) this.#session.playback.play();
    else this.#wantsToPlay = true;
    this.#show();
  }

  pause() {
    this.#apply();
    if (this.#session) this.#session.playback.pause();
    else this.#wantsToPlay = false;
    this.#show();
  }

  /**
   * Resolves when `state` is at `step`, or at the end if that is sooner.
   * @param {number} step
   * @returns {Promise<void>}
   */
  async seek(step) {
    const goal = step === Infinity ? step : readInteger("step", step, 0, Infinity);
    if (!this.#isLoaded) await this.ready;
    this.#apply();
    await this.#session?.race.seek(goal);
    this.#show();
  }

  connectedCallback() {
    this.#text.observe(this, { childList: true, characterData: true, subtree: true });
    this.#surroundings?.free();
    this.#surroundings = new Surroundings(this, this.#screen.box, {
      onSight: this.#onSight,
      onResize: this.#frames.request,
      onRestyle: this.#onRestyle,
    });
    this.#onRestyle();
    this.#apply();
    void this.ready;
  }

  disconnectedCallback() {
    // A move is a removal and an insertion, and should lose nothing.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#surroundings?.free();
      this.#surroundings = undefined;
      if (this.#session) this.#parked = this.state;
      this.#endSession();
      this.#screen.show(undefined, this.#faults, this.#settings);
      this.#frames.cancel();
    });
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    this.#changed.add(name);
    // Attributes that are set together take effect together.
    queueMicrotask(() => this.#changed.size > 0 && this.#apply());
  }

  async #start() {
    try {
      await init();
    } catch (error) {
      this.#setFaults([{ error: /** @type {import("../api.js").UndokuError} */ (error) }]);
      return;
    }
    if (document.readyState === "loading" && !this.hasAttribute("puzzle")) {
      // The parser may be in the middle of this element's text.
      await new Promise((resolve) =>
        document.addEventListener("readystatechange", resolve, { once: true }),
      );
    }
    this.#isLoaded = true;
    // A listener for `error` may correct an attribute at once.
    for (let round = 0; round < ATTRIBUTES.length && this.#changed.size > 0; round++) this.#apply();
    await this.#session?.race.settled;
    this.#show();
  }

  /** Makes changed attributes take effect, and brings a parked session back. */
  #apply() {
    if (!this.#isLoaded || (this.#changed.size === 0 && !this.#parked)) return;
    const changed = this.#changed;
    this.#changed = new Set();
    const parked = changed.has("puzzle") || changed.has("strategies") ? undefined : this.#parked;
    this.#parked = undefined;
    const { settings, faults } = readSettings(this);
    this.#settings = settings;
    if (changed.has("lang")) this.#screen.forgetSurroundings();

    if (faults.some(isFatal)) {
      this.#endSession();
    } else if (this.#session?.canTake(settings)) {
      this.#session.configure(settings);
      if (changed.has("step")) this.#session.race.seek(settings.step);
      if (changed.has("autoplay") && mayAutoplay(settings)) this.#session.playback.play();
    } else {
      this.#beginSession(settings, parked && !changed.has("step") ? parked : undefined);
    }
    this.#setFaults(faults);
  }

  /**
   * @param {import("./settings.js").Settings} settings
   * @param {PlayerState | undefined} resume
   */
  #beginSession(settings, resume) {
    const lane = this.#session?.outlook.lane ?? 0;
    this.#endSession();
    const session = new Session(settings, this.#frames.request);
    SESSIONS.set(this, session);
    if (lane < settings.strategies.length) session.outlook.lane = lane;
    session.race.setCounting(this.#surroundings?.isInSight ?? false);
    session.race.seek(resume?.step ?? settings.step);
    if (this.#wantsToPlay ?? resume?.playing ?? mayAutoplay(settings)) session.playback.play();
    this.#wantsToPlay = undefined;
    this.#reported.isFinished = session.playback.isFinished && !session.playback.isPlaying;
  }

  #endSession() {
    this.#session?.free();
    SESSIONS.delete(this);
  }

  /** @param {import("./settings.js").Fault[]} faults */
  #setFaults(faults) {
    const known = this.#faults.map(({ error }) => error.message);
    this.#faults = faults;
    this.#show();
    for (const { attribute, error } of faults) {
      if (known.includes(error.message)) continue;
      const { code, message, line } = error;
      // It doesn't bubble, or the window would take it for an uncaught error.
      this.dispatchEvent(
        new CustomEvent("error", { detail: { code, message, line, attribute, error } }),
      );
    }
  }

  /** @param {Record<string, string | number>} attributes */
  #change(attributes) {
    for (const [name, value] of Object.entries(attributes)) this.setAttribute(name, String(value));
    this.dispatchEvent(new CustomEvent("change", { bubbles: true, detail: attributes }));
  }

  #onSight = () => {
    this.#session?.race.setCounting(this.#surroundings?.isInSight ?? false);
    this.#frames.request();
  };

  #onRestyle = () => {
    this.#screen.forgetSurroundings();
    this.#frames.request();
  };

  #show() {
    this.#session?.catchUp();
    this.#screen.show(this.#session, this.#faults, this.#settings);
  }

  /** @param {number} seconds */
  #frame(seconds) {
    const isInSight = this.#surroundings?.isInSight ?? false;
    if (isInSight) this.#session?.tick(seconds);
    this.#show();
    this.#report();
    // A listener may have moved the clock.
    const { step, playing } = this.state;
    return (isInSight && playing) || (this.#session !== undefined && step !== this.#reported.step);
  }

  /** Tells of what has changed since the last frame. */
  #report() {
    if (!this.#session) return;
    const before = this.#reported;
    const { step, playing } = this.state;
    this.#reported = { step, playing, isFinished: this.#session.playback.isFinished };
    const happened = {
      play: playing && !before.playing,
      step: step !== before.step,
      pause: !playing && before.playing,
      finish: this.#reported.isFinished && !before.isFinished,
    };
    for (const [type, has] of Object.entries(happened)) {
      if (has) this.dispatchEvent(new CustomEvent(type, { bubbles: true, detail: this.state }));
    }
  }
}

/**
 * Someone who asks for less motion starts it themselves, if there is a button to do it with.
 * @param {import("./settings.js").Settings} settings
 */
function mayAutoplay({ autoplay, panels }) {
  return autoplay && !(panels.includes("controls") && prefersReducedMotion());
}
