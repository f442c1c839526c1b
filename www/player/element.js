import { describe } from "../api/describe.js";
import { readChoice, readInteger } from "../api/options.js";
import { failure } from "../engine/error.js";
import { init } from "../engine/load.js";
import { nextTask } from "../engine/next-task.js";
import { LOG_LANE } from "../replay/run.js";
import { focusPrompt } from "../ui/focus.js";
import { commandKeys, handleKey } from "../ui/keys.js";
import { prefersReducedMotion } from "../ui/motion.js";
import { PlayerEvents } from "./events.js";
import { exerciseKeys } from "./exercise/panel.js";
import { FrameLoop } from "./frames.js";
import { browserStore } from "./model/attempts.js";
import { COMMANDS, perform } from "./model/commands.js";
import { Session } from "./model/session.js";
import {
  ATTRIBUTES,
  isFatal,
  partOf,
  readLayout,
  readState,
  SNAPSHOT_ATTRIBUTES,
  writeState,
} from "./model/state.js";
import { Screen } from "./screen.js";

/** @import { Log } from "../api/log.js" */

const OLD_BROWSER = "Undoku needs Safari 16.4, Chrome 117 or Firefox 121, or a later version";

/**
 * @typedef {object} LaneState
 * @property {import("../api.js").Strategy} strategy
 * @property {string} board
 * @property {number} placements
 * @property {number} undos
 * @property {number} [solutions] Those found so far. It is there only with `all-solutions`.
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

/** `<undoku-player>`: the element's API, which turns attributes and calls into a session. */
export class UndokuPlayer extends Base {
  /** @type {readonly string[]} */
  static observedAttributes = ATTRIBUTES;

  #screen = new Screen(this);
  #events = new PlayerEvents(this);
  #frames = new FrameLoop(this.#screen, this.#events, () => ({
    state: this.#session?.state ?? readLayout(this.#attributes),
    session: this.#session,
    faults: this.#faults,
    choose: this.#choose,
    phase: this.#phase,
  }));
  #text = new MutationObserver(() => this.attributeChangedCallback("puzzle"));
  /** @type {Session | undefined} */
  #session;
  /** @type {import("./model/state.js").AttributeFault[]} */
  #faults = [];
  /** @type {Promise<void> | undefined} */
  #ready;
  /** @type {import("./frames.js").Phase} */
  #phase = "loading";
  /** The attributes that have yet to take effect. */
  #changed = new Set(["puzzle"]);
  /** True while the element is out of the document, where it frees its session after each call. */
  #isRemoved = false;
  /** @type {{ shown: PlayerState, state: Session["state"] } | undefined} The freed session's state. */
  #parked;
  #seeksUnderWay = 0;
  /** @type {boolean | undefined} A `play()` or `pause()` that came before there was a session. */
  #wantsToPlay;
  /** @type {Log | undefined} */
  #log;
  /** @type {string | undefined} The log's first board. */
  #logPuzzle;
  #attempts = browserStore;
  /** @type {Promise<void> | undefined} Resolves once `fresh` has put the reader's own puzzle up. */
  #freshPuzzle;

  constructor() {
    super();
    const keys = commandKeys((command) => this.command(command));
    this.#screen.box.addEventListener("keydown", (event) => {
      const session = this.#session;
      const hasClock = session?.shows("controls") || session?.shows("steps");
      if (session) handleKey(event, { ...(hasClock && keys), ...exerciseKeys(session, event) });
    });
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
    if (!this.#session) return this.#parked?.shown ?? { step: 0, playing: false, lanes: [] };
    const { race, playback, state } = this.#session;
    const lanes = race.moments.map(({ board, placements, undos, outcome, solutions }, lane) => {
      const strategy = /** @type {LaneState["strategy"]} */ (state.strategies[lane]);
      return {
        strategy,
        board,
        placements,
        undos,
        outcome,
        ...(solutions !== undefined && { solutions }),
      };
    });
    return { step: race.step, playing: playback.isPlaying, lanes };
  }

  /**
   * The attributes that reproduce what is on show. Setting it shows those and no others, afresh.
   * @returns {Record<string, string | undefined>}
   */
  get snapshot() {
    if (this.#changed.size > 0) this.#apply();
    const state = this.#session?.state ?? this.#parked?.state;
    const pairs = Object.entries(state ? writeState(state) : {});
    return Object.fromEntries(pairs.filter(([name]) => SNAPSHOT_ATTRIBUTES.includes(name)));
  }

  set snapshot(attributes) {
    this.#endSession();
    this.#parked = undefined;
    this.configure(Object.fromEntries(SNAPSHOT_ATTRIBUTES.map((name) => [name, attributes[name]])));
  }

  /**
   * A solver's log, which `strategies` calls `log`. While there is one, its first board is the
   * puzzle. Another recording starts the player again; another name or fault only redraws it.
   * @returns {Log | undefined}
   */
  get log() {
    return this.#log;
  }

  set log(log) {
    if (log?.recording !== this.#log?.recording || (log && !log.recording)) {
      this.#logPuzzle = log ? puzzleOf(log) : undefined;
      this.#endSession();
      this.#parked = undefined;
      this.attributeChangedCallback("puzzle");
    }
    this.#log = log ?? undefined;
    if (this.#session) this.#session.log = this.#log;
    this.#frames.drawSoon();
  }

  /**
   * Where attempts at `practice` and `predict` are kept. Setting it reads the open attempt again.
   * @returns {import("./model/attempts.js").AttemptStore}
   */
  get attempts() {
    return this.#attempts;
  }

  set attempts(store) {
    this.#attempts = store;
    if (this.#session) this.#session.attempts = store;
    this.#session?.practice?.refresh();
    this.#frames.drawSoon();
  }

  /** The steps a second that it is playing at now, or 0 while it is paused. */
  get rate() {
    const playback = this.#session?.playback;
    return playback?.isPlaying ? playback.rate : 0;
  }

  /**
   * Sets these attributes, and removes those that are `undefined`. Each takes effect even if the
   * attribute already said so, and the reader has since changed what is on show.
   * @param {Record<string, string | number | undefined>} attributes
   */
  configure(attributes) {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === undefined) this.removeAttribute(name);
      else this.setAttribute(name, String(value));
      this.attributeChangedCallback(name);
    }
  }

  /** Plays, from the start if it is at the end. The clock only runs while the player is visible. */
  play() {
    this.#apply();
    if (!this.state.playing) this.#events.skipFinish(false);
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
    await this.#act((session) => session.skipTo(goal));
  }

  /**
   * Runs a keyboard command, such as `forward` or `next-dead-end`.
   * @param {string} name
   * @returns {Promise<void>}
   */
  async command(name) {
    const command = readChoice("command", name, COMMANDS);
    await this.#act((session) => perform(session, command).then(() => session.race.settled));
  }

  /** Puts the keyboard on Play, or on the answer to an open question. */
  focus() {
    focusPrompt(this.#screen.box);
  }

  connectedCallback() {
    this.#isRemoved = false;
    this.#text.observe(this, { childList: true, characterData: true, subtree: true });
    this.#frames.connect(this);
    this.#apply();
    void this.ready;
  }

  disconnectedCallback() {
    // Moving the element removes and inserts it, so wait to see whether it comes back.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#frames.disconnect();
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

  /** @returns {import("./model/state.js").Attributes} */
  get #attributes() {
    const pairs = ATTRIBUTES.map((name) => [name, this.getAttribute(name) ?? undefined]);
    return {
      ...Object.fromEntries(pairs),
      puzzle: this.#logPuzzle ?? (this.getAttribute("puzzle") || this.textContent),
      strategies: this.getAttribute("strategies") || (this.#log && LOG_LANE),
    };
  }

  async #start() {
    try {
      if (!document.adoptedStyleSheets)
        throw failure("load-failed", { kind: "oldBrowser" }, OLD_BROWSER);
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
    // With cold code and fonts the first drawing takes 100 ms, so each part gets its own task.
    await nextTask();
    this.#phase = "starting";
    // A listener for `error` may correct an attribute at once.
    for (let round = 0; round < ATTRIBUTES.length && this.#changed.size > 0; round++) this.#apply();
    await nextTask();
    this.#frames.draw();
    await this.#screen.warmUp();
    this.#phase = "running";
    this.#settle();
    await this.#freshPuzzle;
    await this.#session?.race.settled;
    this.#frames.draw();
  }

  /** @param {(session: Session) => Promise<unknown>} action */
  async #act(action) {
    if (this.#phase === "loading") await this.ready;
    this.#seeksUnderWay++;
    this.#apply();
    try {
      if (this.#session) await action(this.#session);
    } finally {
      this.#seeksUnderWay--;
      this.#settle();
    }
  }

  /** Redraws after a public call. Out of the document, it also frees the session's wasm memory. */
  #settle() {
    if (this.#isRemoved && this.#seeksUnderWay === 0) {
      if (this.#session) this.#parked = { shown: this.state, state: this.#session.state };
      this.#endSession();
      this.#frames.cancel();
    }
    this.#frames.draw();
  }

  /** Makes changed attributes take effect, and restores a session that was freed. */
  #apply() {
    if (this.#phase === "loading" || (this.#changed.size === 0 && !this.#parked)) return;
    const [changed, parked] = [this.#changed, this.#parked];
    this.#changed = new Set();
    this.#parked = undefined;
    const { state, faults } = readState(this.#attributes, { hasLog: this.#log !== undefined });
    if (changed.has("lang") || changed.has("theme")) this.#screen.forgetHostSettings();
    if (faults.some(isFatal)) {
      this.#endSession();
    } else {
      const before = this.#session?.race;
      const session = this.#session ?? this.#beginSession(parked?.state ?? state);
      const kept = session.race;
      if (before || parked) session.update(partOf(state, changed));
      const isNew = session.race !== kept || !(before || parked);
      const { practice } = session;
      // Someone else's link to a finished exercise would have nothing to ask.
      if (isNew && practice?.result && !practice.isBegun) practice.startAgain();
      if (state.fresh && changed.has("fresh"))
        this.#freshPuzzle = perform(session, "another-puzzle");
      const mayStart =
        (isNew || changed.has("autoplay")) && mayAutoplay(state) && !practice?.isBegun;
      const plays = this.#wantsToPlay ?? (mayStart || (!isNew && parked?.shown.playing));
      this.#wantsToPlay = undefined;
      if (plays) session.playback.play();
      if (session.race !== before) this.#events.skipFinish(session.playback.isFinished && !plays);
    }
    this.#setFaults(faults);
  }

  /** @param {Session["state"]} state */
  #beginSession(state) {
    this.#session = new Session(state, this.#frames.drawSoon, {
      log: this.#log,
      attempts: this.#attempts,
    });
    this.#session.setCounting(this.#frames.isVisible);
    return this.#session;
  }

  #endSession() {
    this.#session?.free();
    this.#session = undefined;
  }

  /** @param {import("./model/state.js").AttributeFault[]} faults */
  #setFaults(faults) {
    this.#faults = faults;
    if (this.#phase !== "starting" || faults.length > 0) this.#frames.draw();
    this.#events.emitErrors(faults);
  }

  /** @type {import("./stage.js").Context["choose"]} */
  #choose = (attributes) => {
    this.configure(attributes);
    this.#events.emitChange(attributes);
  };
}

/** @param {Log} log */
function puzzleOf(log) {
  const recording = /** @type {import("#wasm").ReviewedLog | undefined} */ (log.recording);
  if (recording?.review) return recording.review().puzzle;
  throw new TypeError(`log must be a result of readLog, not ${describe(log)}`);
}

/**
 * With reduced motion there is no autoplay, unless the player has no Play button.
 * @param {import("./model/state.js").State} state
 */
function mayAutoplay({ autoplay, panels }) {
  const hasButton = panels.includes("controls") || panels.includes("steps");
  return autoplay && !(hasButton && prefersReducedMotion());
}
