// The playback controls: the step buttons, the scrubber and the speed menu.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { MARKED_RATE, SPEEDS } from "../replay/pace.js";
import { button, icon, iconButton } from "../ui/buttons.js";
import { menu, menuItem } from "../ui/menu.js";
import { CLOCK_COMMANDS } from "./model/commands.js";

/** @import { Playback } from "./model/playback.js" */
/** @typedef {import("../locales/player.js").Words["controls"]} Words */

/**
 * Back, Play and forward.
 * @param {Playback} playback
 * @param {Words} words
 * @param {{ hasEnd?: boolean }} [options] Whether it also has a button that goes to the end.
 */
export function transport(playback, words, { hasEnd = true } = {}) {
  const control = (/** @type {"back" | "forward" | "end"} */ name) =>
    iconButton(name, words[name], () => CLOCK_COMMANDS[name](playback), `to-${name}`);
  const isByLine = playback.track.cursor !== undefined;
  const back = isByLine
    ? iconButton("back", words.previousLine, () => playback.stepBy(-1), "to-back")
    : control("back");
  const forward = isByLine
    ? button([words.nextLine, icon("forward")], () => playback.stepBy(1), { class: "next-line" })
    : control("forward");
  return html`<div class="transport" part="transport">
    ${back}
    <button type="button" class="play" part="button play" @click=${() => playback.toggle()}
      >${playback.isPlaying ? words.pause : words.play}</button>
    ${forward}${hasEnd ? control("end") : nothing}
  </div>`;
}

/**
 * @param {Playback} playback
 * @param {Words} words
 * @param {import("../replay/types.js").Range} axis The steps that it spans.
 * @param {string} label Where the clock is, in words.
 */
export function scrubber(playback, words, { from, to }, label) {
  /** @param {{ target: HTMLInputElement }} event The axis may end before a hidden or uncounted run. */
  const onInput = ({ target: { valueAsNumber: step } }) =>
    playback.goTo(step < to ? step : Infinity);
  return html`<div class="scrub-row">
    <input class="scrubber" type="range" min=${from} max=${to} aria-label=${words.scrubber}
      aria-valuetext=${label} .value=${live(String(Math.min(playback.track.target, to)))} @input=${onInput}>
    <span class="step" part="step">${label}</span>
  </div>`;
}

/**
 * @param {Playback} playback
 * @param {Words} words
 * @param {(speed: import("../replay/pace.js").Speed) => void} choose
 * @param {boolean} [isIcon]
 */
export function speedMenu({ speed, track }, words, choose, isIcon) {
  const nameOf = (/** @type {typeof speed} */ value) =>
    track.cursor && Number(value) <= MARKED_RATE
      ? words.lineSpeed(Number(value))
      : words.speedName(value);
  const items = [...new Set(/** @type {const} */ (["auto", ...SPEEDS, speed]))].map((value) =>
    menuItem(nameOf(value), () => choose(value), { isCurrent: value === speed }),
  );
  const name = words.speed(nameOf(speed));
  return menu(isIcon ? icon("speed") : name, items, { name, isIcon, class: "speed" });
}
