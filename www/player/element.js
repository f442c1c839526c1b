import { readInteger } from "../api/options.js";
import { init } from "../engine/load.js";
import { Frames } from "./model/frames.js";
import { Session } from "./model/session.js";
import { nextTask } from "./model/slices.js";
import { Reporter } from "./reporter.js";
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
  #reporter = new Reporter(this);
  #frames = new Frames((seconds) => this.#frame(seconds));
  #text = new MutationObserver(() => this.attributeChangedCallback("puzzle"));
  /** @type {Surroundings | undefined} */
  #surroundings;
  /** @type {Promise<void> | undefined} */
  #ready;
  #isLoaded = false;
  /** The first drawing is under way, and no other should hurry it. */
  #isUnveiling = false;
  /** The attributes that have yet to take effect. */
  #changed = new Set(["puzzle"]);
  /** @type {import("./settings.js").Settings | undefined} */
  #settings;
  /** @type {import("./settings.js").Fault[]} */
  #faults = [];
  /** It has been taken off the page, and so keeps no session longer than it must. */
  #isRemoved = false;
  /** @type {{ state: PlayerState, target: number } | undefined} What is left of its session then. */
  #parked;
  #seeksUnderWay = 0;
  /** @type {boolean | undefined} A `play()` or `pause()` that came before there was a session. */
  #wantsToPlay;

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
    if (!this.#session) return this.#parked?.state ?? { step: 0, playing: false, lanes: [] };
    const { race, playback, settings } = this.#session;
    const lanes = race.moments.map(({ board, placements, undos, outcome }, lane) => {
      return { strategy: settings.strategies[lane], board, placements, undos, outcome };
    });
    return { step: race.step, playing: playback.isPlaying, lanes };
  }

  /** Plays, from the start if it is at the end. Out of sight it waits. */
  play() {
    this.#apply();
    if (!this.state.playing) this.#reporter.assumeFinished(false);
    if (this.#session) this.#session.playback.play();
    else this.#wantsToPlay = true;
    this.#settle();
  }

  pause() {
    this.#apply();
    if (this.#session) this.#session.playback.pause();
    else this.#wantsToPlay = false;
    this.#settle();
  }

  /**
   * Resolves when `state` is at `step`, or at the end if that is sooner.
   * @param {number} step
   * @returns {Promise<void>}
   */
  async seek(step) {
    const goal = step === Infinity ? step : readInteger("step", step, 0, Infinity);
    if (!this.#isLoaded) await this.ready;
    this.#seeksUnderWay++;
    this.#apply();
    await this.#session?.race.seek(goal);
    this.#seeksUnderWay--;
    this.#settle();
  }

  connectedCallback() {
    this.#isRemoved = false;
    this.#screen.attach();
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
      this.#isRemoved = true;
      this.#settle();
    });
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    this.#changed.add(name);
    // Attributes that are set together take effect together.
    queueMicrotask(() => {
      if (this.#changed.size > 0) this.#apply();
      if (this.#isRemoved) this.#settle();
    });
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
    await nextTask();
    this.#isLoaded = true;
    this.#isUnveiling = true;
    // A listener for `error` may correct an attribute at once.
    for (let round = 0; round < ATTRIBUTES.length && this.#changed.size > 0; round++) this.#apply();
    if (this.#isRemoved) this.#settle();
    await this.#unveil();
    await this.#session?.race.settled;
    this.#show();
  }

  /** With cold code and fonts the first drawing takes 100 ms, so each part gets its own task. */
  async #unveil() {
    await nextTask();
    this.#write();
    await nextTask();
    this.#screen.layOut();
    await nextTask();
    this.#isUnveiling = false;
    this.#show();
    await nextTask();
  }

  /** Shows where a call has left it. Off the page, it gives the session's memory back. */
  #settle() {
    if (this.#isRemoved && this.#seeksUnderWay === 0) {
      const target = this.#session?.race.target;
      if (target !== undefined) this.#parked = { state: this.state, target };
      this.#endSession();
      this.#frames.cancel();
    }
    this.#show();
  }

  /** Makes changed attributes take effect, and brings a parked session back. */
  #apply() {
    if (!this.#isLoaded || (this.#changed.size === 0 && !this.#parked)) return;
    const changed = this.#changed;
    this.#changed = new Set();
    const isAfresh = changed.has("puzzle") || changed.has("strategies") || changed.has("step");
    const parked = isAfresh ? undefined : this.#parked;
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
      this.#beginSession(settings, parked);
    }
    this.#setFaults(faults);
  }

  /**
   * @param {import("./settings.js").Settings} settings
   * @param {{ state: PlayerState, target: number } | undefined} resume
   */
  #beginSession(settings, resume) {
    const lane = this.#session?.outlook.lane ?? 0;
    this.#endSession();
    const session = new Session(settings, this.#frames.request);
    SESSIONS.set(this, session);
    if (lane < settings.strategies.length) session.outlook.lane = lane;
    session.race.setCounting(this.#surroundings?.isInSight ?? false);
    session.race.seek(resume?.target ?? settings.step);
    const plays = this.#wantsToPlay ?? resume?.state.playing ?? mayAutoplay(settings);
    if (plays) session.playback.play();
    this.#wantsToPlay = undefined;
    this.#reporter.assumeFinished(session.playback.isFinished && !plays);
  }

  #endSession() {
    this.#session?.free();
    SESSIONS.delete(this);
  }

  /** @param {import("./settings.js").Fault[]} faults */
  #setFaults(faults) {
    this.#faults = faults;
    this.#show();
    this.#reporter.tellFaults(faults);
  }

  /** @param {Record<string, string | number>} attributes */
  #change(attributes) {
    for (const [name, value] of Object.entries(attributes)) this.setAttribute(name, String(value));
    this.#reporter.tellChange(attributes);
  }

  #onSight = () => {
    this.#session?.race.setCounting(this.#surroundings?.isInSight ?? false);
    this.#onRestyle();
  };

  #onRestyle = () => {
    this.#screen.forgetSurroundings();
    this.#frames.request();
  };

  #show() {
    if (this.#isUnveiling && this.#faults.length === 0) return;
    this.#write();
    this.#screen.paint();
  }

  #write() {
    this.#session?.catchUp();
    this.#screen.write(this.#session, this.#faults, this.#settings);
  }

  /** @param {number} seconds */
  #frame(seconds) {
    const isInSight = this.#surroundings?.isInSight ?? false;
    if (isInSight) this.#session?.tick(seconds);
    this.#show();
    if (this.#session) this.#reporter.tellClock(this.#session.playback.isFinished);
    // A listener may have moved the clock.
    const { step, playing } = this.state;
    return (isInSight && playing) || (this.#session !== undefined && step !== this.#reporter.step);
  }
}

/**
 * Someone who asks for less motion starts it themselves, if there is a button to do it with.
 * @param {import("./settings.js").Settings} settings
 */
function mayAutoplay({ autoplay, panels }) {
  return autoplay && !(panels.includes("controls") && prefersReducedMotion());
}
