// The form that plans an experiment.

import * as wasm from "#wasm";
import { LARGEST_SEED } from "../../api/generate.js";
import { strategyNames } from "../../api/strategy.js";
import { number } from "../../locales/format.js";
import { h } from "../../player/dom.js";
import {
  chooseFile,
  form,
  labelled,
  numberField,
  readNumberField,
  say,
  selectOf,
} from "../batch/controls.js";
import { SAMPLE_SIZE } from "./experiment.js";
import { nameOf, wordsOf } from "./words.js";

/** @import { Plan, Source } from "./experiment.js" */

/** @type {Source["kind"][]} */
const SOURCES = ["generated", "disguises", "file"];

/**
 * @param {import("../page.js").Page} page
 * @param {() => void} run
 */
export function createSetup(page, run) {
  const words = () => wordsOf(page).setup;
  const source = selectOf(page, SOURCES, (kind) => words().sources[kind](SAMPLE_SIZE));
  const sides = /** @type {const} */ (["naive", "optimized"]).map((strategy) => {
    const select = selectOf(page, strategyNames(), (name) => nameOf(page, name));
    select.value = strategy;
    return select;
  });
  const seed = numberField("1");
  const seedField = labelled(page, () => words().seed, seed);
  const limit = numberField(number(wasm.defaultMaxSteps()));
  const hint = h("p", { class: "note" });
  const choose = h(
    "button",
    { type: "button", onclick: () => chooseFile(takeFile) },
    say(page, () => words().choose),
  );
  /** @type {File | undefined} */
  let file;

  /** @param {File} chosen */
  function takeFile(chosen) {
    file = chosen;
    source.value = "file";
    followSource();
    run();
  }

  function followSource() {
    hint.textContent = words().hints[source.value];
    seedField.hidden = source.value === "file";
    choose.hidden = source.value !== "file";
  }

  /** @returns {Source} */
  function readSource() {
    if (source.value === "file" && file) return { kind: "file", file };
    const first = readNumberField(seed, words().seedName, 0, LARGEST_SEED);
    const puzzle = source.value === "disguises" && page.session?.race.puzzle;
    return puzzle ? { kind: "disguises", seed: first, puzzle } : { kind: "generated", seed: first };
  }

  const strategies = () => sides.map(({ value }) => value);

  /** @returns {Plan} Throws if a field is wrong. */
  function readPlan() {
    const maxSteps = readNumberField(limit, words().limitName, 1, wasm.stepLimitCeiling());
    return { source: readSource(), strategies: strategies(), maxSteps };
  }

  source.addEventListener("change", followSource);
  page.onLanguage(followSource);
  const [title, runLabel] = [say(page, () => words().title), say(page, () => words().run)];
  const element = form(
    "card setup",
    () => (source.value === "file" && !file ? chooseFile(takeFile) : run()),
    h("h2", {}, title),
    ...sides.map((select, side) => labelled(page, () => words().sides[side], select)),
    labelled(page, () => words().source, source),
    hint,
    choose,
    seedField,
    labelled(page, () => words().limit, limit),
    h("button", { class: "primary" }, runLabel),
  );
  return { element, strategies, readPlan, takeFile };
}
