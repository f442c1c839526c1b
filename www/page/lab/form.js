// The form that plans an experiment. Its values live in the link.

import { html, nothing } from "lit-html";
import * as wasm from "#wasm";
import { readBoard, SIZES } from "../../api/board.js";
import { readChoice } from "../../api/options.js";
import { readStrategy } from "../../api/strategy.js";
import { number } from "../../locales/format.js";
import { PLAYER_WORDS } from "../../locales/player.js";
import { board } from "../../ui/board/board.js";
import { plainLooks } from "../../ui/board/paint.js";
import { button } from "../../ui/buttons.js";
import { batchWords } from "../batch/puzzle-file.js";
import { chooseFile, numberField, selectField, strategyField, submitting } from "../fields.js";
import { paramReader } from "../params.js";
import { openEditor } from "../race/editor.js";
import { SAMPLE_SIZE } from "./experiment.js";
import { MEASURES, SIDES } from "./statistics.js";
import { wordsOf } from "./words.js";

/** @import { Page } from "../page.js" */
/** @typedef {ReturnType<typeof readForm>} Form */

const SOURCES = /** @type {const} */ (["generated", "disguises", "file"]);
/** The link's name for each side's strategy. */
const SIDE_NAMES = ["strategy", "against"];

/**
 * The seed and the limit are as they were typed: Run checks them.
 * @param {Page} page
 */
export function readForm(page) {
  const { read, notices } = paramReader(page);
  return {
    strategies: [
      read("strategy", (text) => readStrategy("strategy", text), "naive"),
      read("against", (text) => readStrategy("against", text), "optimized"),
    ],
    source: read("source", (text) => readChoice("source", text, SOURCES), "generated"),
    size: read("size", (text) => readChoice("size", Number(text) || text, SIZES), 9),
    /** The puzzle that is disguised. */
    original: read("original", readBoard, page.sudoku),
    seed: page.params.seed ?? "1",
    limit: page.params.limit ?? number(wasm.defaultMaxSteps()),
    measure: read("measure", (text) => readChoice("measure", text, MEASURES), "undos"),
    notices: notices(),
  };
}

/**
 * @param {Page} page
 * @param {Form} form
 * @param {{ job: import("../job.js").Job, run(): void, takeFiles(files: File[]): void }} actions
 */
export function renderForm(page, form, { job, run, takeFiles }) {
  const words = wordsOf(page).form;
  const strategyFields = SIDES.map((side) =>
    strategyField(PLAYER_WORDS[page.language], words.sides[side], form.strategies[side], (name) =>
      page.setParams({ [SIDE_NAMES[side]]: name }),
    ),
  );
  const sourceField = selectField({
    label: words.source,
    values: SOURCES,
    chosen: form.source,
    nameOf: (source) => words.sources[source](SAMPLE_SIZE),
    onChoose: (source) =>
      page.setParams({ source, ...(source === "disguises" && { original: form.original }) }),
  });
  const sizeField = selectField({
    label: words.size,
    values: SIZES,
    chosen: form.size,
    nameOf: (size) => `${size}×${size}`,
    onChoose: (size) => page.setParams({ size: String(size) }),
  });
  const seedOrFile =
    form.source === "file"
      ? button(batchWords(page).choose, () => chooseFile(takeFiles))
      : numberField(words.seed, form.seed, (seed) => page.setParams({ seed }));
  return html`
    <form class="setup" @submit=${submitting(run)}>
      ${strategyFields} ${sourceField}
      ${form.source === "generated" ? sizeField : nothing} ${seedOrFile}
      ${numberField(words.limit, form.limit, (limit) => page.setParams({ limit }))}
      <button class="primary">${words.run}</button>
      ${job.render()}
    </form>`;
}

/**
 * The puzzle that is disguised, and the ways to change it.
 * @param {Page} page
 * @param {string} puzzle
 */
export function renderOriginal(page, puzzle) {
  const words = wordsOf(page).original;
  /** @param {string} original */
  const onChange = (original) => page.setParams({ original });
  return html`
    <section class="original">
      ${board({ looks: plainLooks(puzzle), label: words.title, words: PLAYER_WORDS[page.language] })}
      <div class="actions">
        <h3>${words.title}</h3>
        ${button(page.words.editor.open, () => openEditor(page, { puzzle, onChange }))}
        ${puzzle === page.sudoku ? nothing : button(words.useRace, () => onChange(page.sudoku))}
      </div>
    </section>`;
}
