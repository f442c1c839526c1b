import { button, h, iconButton, setAttribute, setChildren, setText } from "./dom.js";
import { SPEEDS } from "./model/pace.js";

const ICONS = {
  start: "M3.5 3v10M12.5 3.5 8 8l4.5 4.5",
  back: "M10 3.5 5.5 8l4.5 4.5",
  forward: "M6 3.5 10.5 8 6 12.5",
  end: "M12.5 3v10M3.5 3.5 8 8l-4.5 4.5",
};

/** The controls of a clock: play, step, scrub and speed. They know nothing of what is played. */
export class Transport {
  #playback;
  #words;
  /** @type {import("./model/pace.js").Speed[]} */
  #speeds = [];

  /**
   * @param {import("./model/playback.js").Playback} playback
   * @param {import("../locales/player.js").Words["controls"]} words
   * @param {(speed: import("./model/pace.js").Speed) => void} onSpeed
   */
  constructor(playback, words, onSpeed) {
    this.#playback = playback;
    this.#words = words;
    this.playButton = button("", () => playback.toggle(), {
      class: "play",
      part: "button play",
      "data-key": "play",
    });
    this.buttons = h(
      "div",
      { class: "transport", part: "transport" },
      iconButton(ICONS.start, words.start, () => playback.goTo(0)),
      iconButton(ICONS.back, words.back, () => playback.stepBy(-1)),
      this.playButton,
      iconButton(ICONS.forward, words.forward, () => playback.stepBy(1)),
      iconButton(ICONS.end, words.end, () => playback.goTo(Infinity)),
    );
    this.scrubber = h("input", {
      class: "scrubber",
      type: "range",
      min: 0,
      "aria-label": words.scrubber,
    });
    this.scrubber.addEventListener("input", () => playback.goTo(this.scrubber.valueAsNumber));
    this.speedMenu = h("select", { class: "speed", "aria-label": words.speed });
    this.speedMenu.addEventListener("change", () =>
      onSpeed(this.#speeds[this.speedMenu.selectedIndex]),
    );
    this.stepLabel = h("span", { class: "step", part: "step" });
  }

  /**
   * @param {number} length The steps that the scrubber spans.
   * @param {string} label Where the clock is, in words.
   */
  write(length, label) {
    const { track, isPlaying, speed } = this.#playback;
    setText(this.playButton, isPlaying ? this.#words.pause : this.#words.play);
    setText(this.stepLabel, label);
    setAttribute(this.scrubber, "max", length);
    setAttribute(this.scrubber, "aria-valuetext", label);
    this.scrubber.valueAsNumber = Math.min(track.target, length);
    if (!this.#speeds.includes(speed)) {
      this.#speeds = [...new Set(/** @type {const} */ (["auto", ...SPEEDS, speed]))];
      setChildren(
        this.speedMenu,
        ...this.#speeds.map((value) => h("option", { value }, this.#words.speedName(value))),
      );
    }
    const index = this.#speeds.indexOf(speed);
    if (this.speedMenu.selectedIndex !== index) this.speedMenu.selectedIndex = index;
  }
}
