// The form that asks for a worksheet. Its values live in the link, as they were typed.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { LARGEST_SEED } from "../../api/generate.js";
import { readChoice } from "../../api/options.js";
import { checkStrategy, readStrategy } from "../../api/strategy.js";
import { playerWords } from "../../locales/player.js";
import { problemOf, shapeOf, suits } from "../../replay/shape.js";
import { numberField, readNumber, selectField, strategyField, submitting } from "../fields.js";
import { seedOf, seedParams } from "./link.js";
import { canUndoOn4x4, MOST_UNDOS } from "./versions.js";

/** @import { Page } from "../page.js" */
/** @typedef {typeof import("../../locales/en/worksheet.js").default} Words */

const SIZES = ["4", "6", "9"];
/** On a larger chessboard, hardly any search fits a page. */
const QUEENS = [4, 5, 6, 7, 8].map((size) => `queens:${size}`);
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
    all: params["sheet-all"] !== undefined,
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
  const { all } = typed;
  const size = readChoice(words.size, typed.size, [...SIZES, ...QUEENS]);
  const strategy = readStrategy(words.strategy, typed.strategy);
  if (QUEENS.includes(size)) {
    checkStrategy(size, strategy);
    const only = { puzzle: size, size: shapeOf(size).size, count: 1, seed: 0 };
    return { ...only, strategy, all, undos: [0, 0] };
  }
  const least = all ? 0 : readNumber(words.least, typed.least, 0, MOST_UNDOS);
  return {
    ...{ size: Number(size), strategy, all },
    undos: [least, all ? 0 : readNumber(words.most, typed.most, least, MOST_UNDOS)],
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
  const { size, strategy, all, least, most, count, seed } = typedValues(page);
  const problem = problemOf(size);
  /** @param {import("../../player/attributes.js").Attributes} params */
  function set(params) {
    page.setParams(params);
    onChange();
  }
  /** @param {string[]} ends */
  const setUndos = (...ends) =>
    set({ "sheet-undos": ends.map((end) => end.replaceAll(".", TYPED_DOT)).join("..") });
  /** @param {string} name */
  const sizesFor = (name) => [
    ...(!all && Number(least) > 0 && !canUndoOn4x4(name) ? SIZES.slice(1) : SIZES),
    ...QUEENS,
  ];

  const sizeField = selectField({
    label: words.size,
    values: [...SIZES, ...QUEENS].filter(
      (side) => side === size || sizesFor(strategy).includes(side),
    ),
    chosen: size,
    nameOf: (side) =>
      QUEENS.includes(side) ? words.queens(shapeOf(side).size) : `${side}×${side}`,
    onChoose: (side) =>
      set({
        "sheet-size": side,
        "sheet-strategy": suits(strategy, problemOf(side)) ? strategy : undefined,
      }),
  });
  /** @param {string} name */
  function setStrategy(name) {
    const sizes = sizesFor(name);
    set({ "sheet-strategy": name, "sheet-size": sizes.includes(size) ? size : sizes[0] });
  }
  const toggleAll = () => set({ "sheet-all": all ? undefined : "" });
  const undos = [
    numberField(words.least, least, (text) => setUndos(text, most)),
    numberField(words.most, most, (text) => setUndos(least, text)),
  ];
  const generating = [
    all ? nothing : undos,
    numberField(words.count, count, (text) => set({ "sheet-versions": text })),
    numberField(words.seed, seed, (text) => set(seedParams(text, "thisBrowser"))),
  ];
  return html`<form class="sheet-form" @submit=${submitting(onChange)}>
    ${sizeField} ${strategyField(playerWords(page.language, problem), words.strategy, strategy, setStrategy, problem)}
    <label><input type="checkbox" .checked=${live(all)} @change=${toggleAll}> ${words.all}</label>
    ${QUEENS.includes(size) ? nothing : generating}
    <input type="submit" hidden>
  </form>`;
}
