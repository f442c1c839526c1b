// When a player is drawn: once in an animation frame however much has changed, and its clock only
// runs while it is visible.

import { HostObserver } from "./host.js";

/** A tab that was busy or hidden for longer than this doesn't catch up. */
const LONGEST_FRAME_SECONDS = 0.5;

/**
 * While `starting`, the element spreads its first drawing over several tasks, and paints no canvas.
 * @typedef {"loading" | "starting" | "running"} Phase
 */

export class FrameLoop {
  #screen;
  #events;
  #scene;
  /** @type {HostObserver | undefined} */
  #hostObserver;
  /** @type {boolean | undefined} False when a redraw is due, and undefined before the first. */
  #isDrawn;
  #request = 0;
  /** @type {number | undefined} */
  #lastTime;

  /**
   * @param {import("./screen.js").Screen} screen
   * @param {import("./events.js").PlayerEvents} events
   * @param {() => import("./screen.js").RenderInput & { phase: Phase }} scene What to draw now.
   */
  constructor(screen, events, scene) {
    this.#screen = screen;
    this.#events = events;
    this.#scene = scene;
  }

  get isVisible() {
    return this.#hostObserver?.isVisible ?? false;
  }

  /** @param {HTMLElement} host It has been put in a document. */
  connect(host) {
    this.#screen.attach();
    this.#hostObserver?.free();
    this.#hostObserver = new HostObserver(host, this.#screen.box, {
      onVisibilityChange: () => {
        this.#scene().session?.setCounting(this.isVisible);
        this.#onRestyle();
      },
      onResize: this.drawSoon,
      onRestyle: this.#onRestyle,
      onPrint: () => this.draw(),
    });
    // The first drawing is synchronous, so that the player takes up its room at once.
    if (this.#isDrawn === undefined) this.draw();
    else this.drawSoon();
  }

  disconnect() {
    this.#hostObserver?.free();
    this.#hostObserver = undefined;
  }

  /** A hidden player is not redrawn until it becomes visible. */
  #onRestyle = () => {
    this.#screen.forgetHostSettings();
    if (this.isVisible) this.drawSoon();
  };

  draw() {
    this.#isDrawn = true;
    const scene = this.#scene();
    this.#screen.render(scene);
    if (scene.session && scene.phase === "running")
      this.#screen.paint(scene.session.playback.isFast);
  }

  drawSoon = () => {
    this.#isDrawn &&= false;
    this.#request ||= requestAnimationFrame(this.#onFrame);
  };

  cancel() {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#lastTime = undefined;
  }

  /** @param {number} time */
  #onFrame = (time) => {
    const seconds = Math.min((time - (this.#lastTime ?? time)) / 1000, LONGEST_FRAME_SECONDS);
    const current = () => this.#scene().session;
    let drawn;
    try {
      if (this.isVisible) current()?.tick(seconds);
      if (!this.#isDrawn && this.#scene().phase !== "starting") this.draw();
      drawn = current()?.state;
      this.#events.emitFrame(current);
    } finally {
      this.cancel();
    }
    // A listener may have changed what is on show.
    const isUpToDate = this.#isDrawn && current()?.state === drawn;
    if (isUpToDate && !(current()?.playback.isPlaying && this.isVisible)) return;
    this.#lastTime = time;
    this.#request = requestAnimationFrame(this.#onFrame);
  };
}
