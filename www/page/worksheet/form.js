// The form that asks for a worksheet. Its values live in the link, as they were typed.

import { html } from "lit-html";
import { LARGEST_SEED } from "../../api/generate.js";
import { readChoice } from "../../api/options.js";
import { readStrategy } from "../../api/strategy.js";
import { PLAYER_WORDS } from "../../locales/player.js";
import { numberField, readNumber, selectField, strategyField, submitting } from "../fields.js";
import { seedOf, seedParams } from "./link.js";
import { canUndoOn4x4, MOST_UNDOS } from "./versions.js";

/** @import { Page } from "../page.js" */
/** @typedef {typeof import("../../locales/en/worksheet.js").default} Words */

const SIZES = ["4", "6", "9"];
const MOST_VERSIONS = 50;
/** Stands in the link for a dot that was typed, which would run into the `..` of a range. */
const TYPED_DOT = "．";

/** @param {Page} page */
function typedValues({ params }) {
  const ends = (params["sheet-undos"] ?? "3..6").split("..");
  const [least, most = least] = ends.map((end) => end.replaceAll(TYPED_DOT, "."));
  return {
    size: params["sheet-size"] ?? "4",
    strategy: params["sheet-strategy"] ?? "naive",
    least,
    most,
    count: params["sheet-versions"] ?? "2",
    seed: seedOf(params),
  };
}

/**
 * Throws on a bad value, and names its field.
 * @param {Page} page
 * @param {Words["form"]} words
 * @returns {import("./versions.js").Settings}
 */
export function readSettings(page, words) {
  const typed = typedValues(page);
  const least = readNumber(words.least, typed.least, 0, MOST_UNDOS);
  return {
    size: /** @type {4 | 6 | 9} */ (Number(readChoice(words.size, typed.size, SIZES))),
    strategy: readStrategy(words.strategy, typed.strategy),
    undos: [least, readNumber(words.most, typed.most, least, MOST_UNDOS)],
    count: readNumber(words.count, typed.count, 1, MOST_VERSIONS),
    seed: readNumber(words.seed, typed.seed, 0, LARGEST_SEED),
  };
}

/**
 * @param {Page} page
 * @param {Words["form"]} words
 * @param {() => void} onChange
 */
export function renderForm(page, words, onChange) {
  const { size, strategy, least, most, count, seed } = typedValues(page);
  /** @param {import("../../player/attributes.js").Attributes} params */
  function set(params) {
    page.setParams(params);
    onChange();
  }
  /** @param {string[]} ends */
  const setUndos = (...ends) =>
    set({ "sheet-undos": ends.map((end) => end.replaceAll(".", TYPED_DOT)).join("..") });
  /** @param {string} name */
  const sizesFor = (name) => (Number(least) > 0 && !canUndoOn4x4(name) ? SIZES.slice(1) : SIZES);

  const sizeField = selectField({
    label: words.size,
    values: SIZES.filter((side) => side === size || sizesFor(strategy).includes(side)),
    chosen: size,
    nameOf: (side) => `${side}×${side}`,
    onChoose: (side) => set({ "sheet-size": side }),
  });
  /** @param {string} name */
  function setStrategy(name) {
    const sizes = sizesFor(name);
    set({ "sheet-strategy": name, "sheet-size": sizes.includes(size) ? size : sizes[0] });
  }
  return html`<form class="sheet-form" @submit=${submitting(onChange)}>
    ${sizeField} ${strategyField(PLAYER_WORDS[page.language], words.strategy, strategy, setStrategy)}
    ${numberField(words.least, least, (text) => setUndos(text, most))}
    ${numberField(words.most, most, (text) => setUndos(least, text))}
    ${numberField(words.count, count, (text) => set({ "sheet-versions": text }))}
    ${numberField(words.seed, seed, (text) => set(seedParams(text, "thisBrowser")))}
    <input type="submit" hidden>
  </form>`;
}
