// The Lab view: two strategies on many puzzles.

import { html, nothing } from "lit-html";
import * as wasm from "#wasm";
import { LARGEST_SEED } from "../../api/generate.js";
import { button } from "../../player/shared.js";
import { Job } from "../batch/job.js";
import { batchWords, pastedFile, readFirstFile } from "../batch/puzzle-file.js";
import { download } from "../download.js";
import { chips, chooseFile, readNumber } from "../fields.js";
import { csvOf } from "./csv.js";
import { Experiment } from "./experiment.js";
import { readForm, renderForm, renderOriginal } from "./form.js";
import { createPlot } from "./plot.js";
import { classify, MEASURES } from "./statistics.js";
import { renderSummary } from "./summary.js";
import { strategyWords, wordsOf } from "./words.js";

/** @import { Source, Trial } from "./experiment.js" */
/** @import { Workers } from "../batch/workers.js" */

/**
 * What the plot and the summary show.
 * @typedef {ReturnType<typeof classify> & {
 *   names: string[],
 *   measure: import("./statistics.js").Measure,
 *   watch(trial: Trial): void,
 * }} Results
 */

/**
 * @param {import("../page.js").Page} page
 * @returns {import("../views.js").View}
 */
export function createView(page) {
  const words = () => wordsOf(page);
  const job = new Job(page);
  const renderPlot = createPlot(page);
  /** @type {Experiment | undefined} It stays until it is certain that another will run. */
  let experiment;
  /** @type {File[]} */
  let files = [];

  /** @param {File[]} chosen */
  function takeFiles(chosen) {
    files = chosen;
    page.setParams({ source: "file", original: undefined });
    run();
  }

  function run() {
    const form = readForm(page);
    if (form.source === "file" && files.length === 0) return chooseFile(takeFiles);
    // Watching a point changes the race's puzzle, which must not change this one.
    if (form.source === "disguises") page.setParams({ original: form.original });
    let isReading = false;

    /** @param {Workers} workers @returns {Promise<Source>} */
    async function readSource(workers) {
      if (form.source !== "file") {
        const seed = readNumber(words().form.seedName, form.seed, 0, LARGEST_SEED);
        return { kind: form.source, seed, size: form.size, puzzle: form.original };
      }
      isReading = true;
      const file = await readFirstFile(page, job, workers, files);
      isReading = false;
      return { kind: "file", file };
    }

    /** @param {Workers} workers */
    async function work(workers) {
      const maxSteps = readNumber(words().form.limitName, form.limit, 1, wasm.stepLimitCeiling());
      const source = await readSource(workers);
      experiment = new Experiment({ source, strategies: form.strategies, maxSteps });
      const report = job.stage(() => words().running);
      await experiment.run(workers, report);
      return () => words().finished;
    }

    job.run(work, {
      cancelled: () => words().cancelled,
      failed: () => (isReading ? batchWords(page).notRead(files[0].name) : ""),
    });
  }

  /** @param {Trial} trial */
  function watch({ puzzle }) {
    if (!experiment) return;
    const { strategies, maxSteps } = experiment;
    page.openPuzzle(puzzle, {
      strategies: strategies.join(),
      "max-steps": maxSteps === wasm.defaultMaxSteps() ? undefined : String(maxSteps),
    });
  }

  function saveTable() {
    download("undoku-lab.csv", new Blob([csvOf(experiment?.trials ?? [])], { type: "text/csv" }));
  }

  function render() {
    const form = readForm(page);
    const names = (experiment ?? form).strategies.map(
      (strategy) => strategyWords(page, strategy).short,
    );
    const results = { ...classify(experiment?.trials ?? []), names, measure: form.measure, watch };
    const measures = chips({
      label: words().measure,
      values: MEASURES,
      chosen: form.measure,
      nameOf: (measure) => words().measures[measure],
      onChoose: (measure) => page.setParams({ measure }),
    });
    return html`
      <div class="view batch lab">
        ${form.notices}
        <div class="intro">
          <h2>${words().title}</h2>
          <p class="note">${words().form.hints[form.source]}</p>
        </div>
        ${renderForm(page, form, { job, run, takeFiles })}
        <div class="results">
          ${form.source === "disguises" ? renderOriginal(page, form.original) : nothing}
          <div class="chart">
            <div class="actions">
              ${measures} ${button(words().download, saveTable, { isDisabled: !experiment?.trials.length })}
            </div>
            ${renderPlot(results)}
          </div>
          ${renderSummary(page, experiment, results, (experiment ?? form).strategies)}
        </div>
      </div>`;
  }

  return { render, takeFiles, takeText: (text) => takeFiles([pastedFile(text)]) };
}
