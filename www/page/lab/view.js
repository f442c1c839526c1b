// The Lab view: two strategies on many puzzles.

import { html, nothing } from "lit-html";
import * as wasm from "#wasm";
import { LARGEST_SEED } from "../../api/generate.js";
import { button } from "../../ui/buttons.js";
import { batchWords, pastedFile, readFirstFile } from "../batch/puzzle-file.js";
import { Workers } from "../batch/workers.js";
import { download } from "../download.js";
import { chips, chooseFile, readNumber } from "../fields.js";
import { Job } from "../job.js";
import { takePuzzles } from "../race/intake.js";
import { csvOf } from "./csv.js";
import { Experiment } from "./experiment.js";
import { readForm, renderForm, renderOriginal } from "./form.js";
import { createPlot } from "./plot.js";
import { classify, MEASURES } from "./statistics.js";
import { renderSummary } from "./summary.js";
import { strategyWords, wordsOf } from "./words.js";

/** @import { PuzzleSource, Trial } from "./experiment.js" */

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
  /** @type {Experiment | undefined} A Run with a bad field or file leaves the earlier one. */
  let experiment;
  /** @type {File[]} */
  let files = [];
  /** @type {unknown[]} The inputs that `experiment` was run with. */
  let ranWith = [];
  /** @type {unknown[]} The inputs that the job's status is about. */
  let startedWith = [];

  /** @type {(inputs: unknown[]) => boolean} */
  const isCurrent = (inputs) =>
    inputsOf(readForm(page), files).every((input, index) => input === inputs[index]);

  /** @param {File[]} chosen */
  function takeFiles(chosen) {
    files = chosen;
    page.setParams({ source: "file" });
    run();
  }

  function run() {
    const form = readForm(page);
    if (form.source === "file" && files.length === 0) return chooseFile(takeFiles);
    // Watching a point changes the race's puzzle, which must not change this one.
    if (form.source === "disguises") page.setParams({ original: form.original });
    const inputs = inputsOf(form, files);
    startedWith = inputs;
    let isReading = false;

    /** @param {Workers} workers @returns {Promise<PuzzleSource>} */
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

    /** @param {AbortSignal} signal */
    async function work(signal) {
      const workers = new Workers(signal);
      const maxSteps = readNumber(words().form.limitName, form.limit, 1, wasm.stepLimitCeiling());
      const source = await readSource(workers);
      experiment = new Experiment({ source, strategies: form.strategies, maxSteps });
      ranWith = inputs;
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
      "all-solutions": undefined,
      strategies: strategies.join(),
      "max-steps": maxSteps === wasm.defaultMaxSteps() ? undefined : String(maxSteps),
    });
  }

  function saveTable() {
    download("undoku-lab.csv", new Blob([csvOf(experiment?.trials ?? [])], { type: "text/csv" }));
  }

  /** @param {string} text While the form asks for disguises, it is the puzzle to disguise. */
  function takeText(text) {
    if (readForm(page).source !== "disguises") takeFiles([pastedFile(text)]);
    else takePuzzles(page, text, (original) => page.setParams({ original }));
  }

  function render() {
    const form = readForm(page);
    const isOld = experiment !== undefined && !isCurrent(ranWith);
    if (!isCurrent(startedWith)) job.clearStatus();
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
        <div class="results" ?data-old=${isOld}>
          ${form.source === "disguises" ? renderOriginal(page, form.original) : nothing}
          <div class="chart">
            <div class="actions">
              ${measures}
              <p class="old-results" role="status">${isOld ? words().old : nothing}</p>
              ${button(words().download, saveTable, { isDisabled: !experiment?.trials.length })}
            </div>
            ${renderPlot(results)}
          </div>
          ${renderSummary(page, experiment, results, (experiment ?? form).strategies)}
        </div>
      </div>`;
  }

  function present() {
    if (readForm(page).source !== "file" && !isCurrent(startedWith)) run();
  }

  return { render, takeFiles, takeText, present };
}

/**
 * All that decides an experiment's results. "1,000" and "1000" count as the same.
 * @param {import("./form.js").Form} form
 * @param {File[]} files
 */
function inputsOf({ strategies, source, size, original, seed, limit }, files) {
  const digits = (/** @type {string} */ text) => text.replaceAll(",", "").trim();
  const puzzles = { generated: size, disguises: original, file: files[0] }[source];
  return [...strategies, digits(limit), source, puzzles, source !== "file" && digits(seed)];
}
