// Trims what is on screen to a small figure for an article. Its tag and its link are written from the
// preview's snapshot, so they say exactly what the preview shows.

import { html } from "lit-html";
import { PANELS } from "../../player/attributes.js";
import { sharedPlace } from "./contents.js";
import { proseSnippet, tagSnippet } from "./snippets.js";
import { createStatus } from "./status.js";

const OPTIONAL_PANELS = /** @type {const} */ (["tree", "code", "why", "candidates", "timeline"]);
const EXERCISES = ["predict", "practice"];
const HIDEABLE = /** @type {const} */ (["board", "header", "labels"]);
const CONTROLS = /** @type {const} */ (["steps", "controls", "none"]);

/**
 * @param {import("../page.js").Page} page
 * @param {import("./status.js").Words} shareWords
 * @param {import("../link.js").Place} place
 */
export function openFigure(page, shareWords, place) {
  const words = shareWords.figure;
  const status = createStatus(page, shareWords);
  const { enlarged, zoom, tab, "all-scores": allScores, ...attributes } = place.player;
  const listed = (/** @type {string} */ name) => attributes[name]?.split(",") ?? [];
  const shown = new Set([
    ...listed("panels").filter((name) => [...OPTIONAL_PANELS, ...EXERCISES].includes(name)),
    ...HIDEABLE.filter((part) => !listed("hide").includes(part)),
  ]);
  shown.delete("timeline");
  /** @type {(typeof CONTROLS)[number]} */
  let controls = "steps";
  // An article's links find their figure by its id, so no two figures may have the same one.
  const id = `figure-${Math.random().toString(36).slice(2, 6)}`;

  const preview = document.createElement("undoku-player");
  // The preview shows an exercise as a new reader gets it, and leaves the author's attempt alone.
  preview.attempts = new Map();
  preview.configure({ ...attributes, ...chosenParts(), lang: page.language });
  for (const type of ["update", "step"]) preview.addEventListener(type, page.redraw);
  preview.pause();
  preview.ready.then(page.redraw);
  const figure = () =>
    sharedPlace(
      { ...place, player: preview.snapshot },
      { name: "fresh", isOn: place.isFresh ?? false },
    );
  const tag = {
    words: shareWords.tag,
    text: () => tagSnippet(figure(), id),
  };
  const prose = {
    words: words.prose,
    text: () => proseSnippet(id, preview.snapshot, words.proseLabel),
  };

  function chosenParts() {
    // A tree or a listing follows one lane, and leaves no room for the others.
    const isOneLane = shown.has("tree") || shown.has("code");
    const { strategies, lane } = attributes;
    return {
      panels: PANELS.filter((name) => name === controls || shown.has(name)).join(),
      hide: HIDEABLE.filter((part) => !shown.has(part)).join() || undefined,
      strategies: isOneLane ? listed("strategies")[Number(lane ?? 1) - 1] : strategies,
      lane: isOneLane ? undefined : lane,
    };
  }

  /** @param {import("../../player/attributes.js").Attributes} changes */
  async function change(changes) {
    await preview.ready;
    // A change of lanes or range would otherwise move the preview off its step.
    const { step, line, start = step, question, revealed } = preview.snapshot;
    preview.configure({ ...changes, step, line, start, question, revealed });
    preview.pause();
    page.redraw();
  }

  /** @param {keyof typeof words.parts} part */
  function partBox(part) {
    function toggle() {
      if (!shown.delete(part)) shown.add(part);
      change(chosenParts());
    }
    return html`<label><input type="checkbox" ?checked=${shown.has(part)} @change=${toggle}>${words.parts[part]}</label>`;
  }

  /** @type {(name: "range" | "highlight", example: string) => unknown} */
  function field(name, example) {
    /** @param {{ target: HTMLInputElement }} event */
    const onChange = ({ target }) => change({ [name]: target.value.trim() || undefined });
    return html`<label>${words[name]}<input placeholder=${example} spellcheck="false"
      value=${attributes[name] ?? ""} @change=${onChange}></label>`;
  }

  /** @param {{ target: HTMLSelectElement }} event */
  function onControls({ target }) {
    controls = CONTROLS[target.selectedIndex];
    change(chosenParts());
  }

  const render = () => html`${status.render()}<div class="figure">
    ${preview}
    <div class="figure-options">
      <div class="actions">${[...HIDEABLE, ...OPTIONAL_PANELS].map(partBox)}</div>
      <div class="figure-fields">
        <label>${words.controls}<select @change=${onControls}
          >${CONTROLS.map((name) => html`<option>${words.kindsOfControls[name]}</option>`)}</select></label>
        ${field("range", "5..9")}${field("highlight", "r2c3 r4 c1")}
      </div>
      <div class="actions">${status.copyable(tag, { rows: 4 })}</div>
      <p class="note">${words.proseHint}</p>
      <div class="actions">${status.copyable(prose)}</div>
    </div>
  </div>`;

  page.openDialog({ title: words.title, render, class: "figure-dialog" });
}
