// Trims what is on screen to a small figure for an article, and writes its tags.

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { PANELS } from "../../player/shared.js";
import { proseSnippet, tagSnippet } from "./snippets.js";

/** @import { Attributes } from "../../player/shared.js" */

const FIGURE_ID = "figure-1";
const FIGURE_PANELS = /** @type {const} */ (["tree", "code", "why", "candidates", "timeline"]);
const HIDEABLE = /** @type {const} */ (["board", "header", "labels"]);
const CONTROLS = /** @type {const} */ (["steps", "controls", "none"]);

/**
 * @param {import("../page.js").Page} page
 * @param {import("./sharing.js").Sharing} sharing
 */
export function openFigure(page, { words: all, place, status }) {
  const words = all.figure;
  const { puzzle, strategies = "", step, pace, speed, lane = "1" } = place.player;
  const listed = (/** @type {string} */ name) => place.player[name]?.split(",") ?? [];
  const options = {
    shown: new Set([
      ...listed("panels"),
      ...HIDEABLE.filter((part) => !listed("hide").includes(part)),
    ]),
    /** @type {(typeof CONTROLS)[number]} */
    controls: "steps",
    range: place.player.range ?? "",
    highlight: place.player.highlight ?? "",
  };
  options.shown.delete("timeline");

  /** @returns {Attributes} */
  function attributes() {
    const { shown, controls, range, highlight } = options;
    const panels = PANELS.filter(
      (name) => name === controls || FIGURE_PANELS.some((own) => own === name && shown.has(own)),
    );
    // A tree or a listing follows one lane, and leaves no room for the others.
    const isOneLane = shown.has("tree") || shown.has("code");
    return {
      ...{ puzzle, step, pace, speed, panels: panels.join() },
      strategies: isOneLane ? strategies.split(",")[Number(lane) - 1] : strategies,
      range: range || undefined,
      hide: HIDEABLE.filter((part) => !shown.has(part)).join() || undefined,
      highlight: highlight || undefined,
    };
  }

  /** @param {keyof typeof words.parts} part */
  function partBox(part) {
    const toggle = () => options.shown.delete(part) || options.shown.add(part);
    return html`<label><input type="checkbox" ?checked=${options.shown.has(part)} @change=${toggle}>${words.parts[part]}</label>`;
  }

  /** @type {(name: "range" | "highlight", example: string) => unknown} */
  const field = (name, example) =>
    html`<label>${words[name]}<input placeholder=${example} spellcheck="false" value=${options[name]}
      @change=${(/** @type {Event} */ { target }) => (options[name] = /** @type {HTMLInputElement} */ (target).value.trim())}></label>`;

  function render() {
    const player = attributes();
    const onControls = (/** @type {Event} */ { target }) => {
      options.controls = CONTROLS[/** @type {HTMLSelectElement} */ (target).selectedIndex];
    };
    return html`${status.render()}<div class="figure" @change=${page.redraw}>
      <undoku-player lang=${page.language} .snapshot=${guard([JSON.stringify(player)], () => player)}></undoku-player>
      <div class="figure-options">
        <div class="actions">${[...HIDEABLE, ...FIGURE_PANELS].map(partBox)}</div>
        <div class="figure-fields">
          <label>${words.controls}<select @change=${onControls}
            >${CONTROLS.map((name) => html`<option>${words.kindsOfControls[name]}</option>`)}</select></label>
          ${field("range", "5..9")}${field("highlight", "r2c3 r4 b2")}
        </div>
        <div class="actions">${status.copyable(all.tag, tagSnippet({ ...place, player }, FIGURE_ID), all.copyTag, 4)}</div>
        <p class="note">${words.proseHint}</p>
        <div class="actions">${status.copyable(words.prose, proseSnippet(FIGURE_ID, player, words.proseLabel), words.copyProse)}</div>
      </div>
    </div>`;
  }

  status.tell("");
  page.openDialog({ title: words.title, render });
}
