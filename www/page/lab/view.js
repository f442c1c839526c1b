import * as wasm from "#wasm";
import { h } from "../../player/dom.js";
import { chips, say } from "../batch/controls.js";
import { Job } from "../batch/job.js";
import { conduct, prepare } from "./experiment.js";
import { createPlot } from "./plot.js";
import { createSetup } from "./setup.js";
import { MEASURES } from "./statistics.js";
import { createSummary } from "./summary.js";
import { wordsOf } from "./words.js";

/** @import { Experiment, Trial } from "./experiment.js" */
/** @import { Measure } from "./statistics.js" */

/**
 * @typedef {object} Showing
 * @property {Experiment | undefined} experiment
 * @property {Trial[]} trials
 * @property {import("../../api.js").Strategy[]} strategies Before the first run, those of the form.
 * @property {Measure} measure
 */

/** Drawing takes a core from the workers that are being timed, so it is done sparingly. */
const REDRAW_MS = 200;

/**
 * The Lab view: two strategies on many puzzles.
 * @param {import("../page.js").Page} page
 * @returns {import("../views.js").View}
 */
export function createView(page) {
  const words = () => wordsOf(page);
  /** @type {Experiment | undefined} */
  let experiment;
  /** @type {Measure} */
  let measure = MEASURES[0];
  let isDrawDue = false;

  const job = new Job(page);
  const setup = createSetup(page, run);
  const plot = createPlot(page, showing, open);
  const summary = createSummary(page, showing, open);

  /** @returns {Showing} */
  function showing() {
    const strategies = experiment?.plan.strategies ?? setup.strategies();
    return { experiment, trials: experiment?.trials ?? [], strategies, measure };
  }

  function draw() {
    isDrawDue = false;
    if (page.view !== "lab") return;
    summary.draw();
    plot.draw();
  }

  /** @param {Trial} trial */
  function open({ puzzle }) {
    const limit = experiment?.plan.maxSteps;
    page.openPuzzle(puzzle, {
      strategies: showing().strategies.join(),
      "max-steps": limit === wasm.defaultMaxSteps() ? undefined : String(limit),
    });
  }

  async function run() {
    /** @param {import("../batch/workers.js").Workers} workers */
    async function work(workers) {
      const plan = setup.readPlan();
      // The earlier results stay until it is certain that there will be new ones.
      const begun = await prepare(
        workers,
        plan,
        job.stage(() => words().reading),
      );
      experiment = begun;
      draw();
      const report = job.stage(() => words().running);
      await conduct(workers, begun, () => {
        report(begun.trials.length / begun.size);
        if (!isDrawDue) setTimeout(draw, REDRAW_MS);
        isDrawDue = true;
      });
      return () => words().finished;
    }
    await job.run(work, { cancelled: () => words().cancelled });
    draw();
  }

  const measures = chips(
    page,
    () => words().measure,
    MEASURES,
    (name) => [say(page, () => words().measures[name])],
    (name) => {
      measure = name;
      draw();
    },
  );
  const chart = h("div", { class: "card chart" }, measures, ...plot.parts);
  setup.element.append(job.element);
  setup.element.addEventListener("change", draw);
  page.onChange(draw);
  const element = h("div", { class: "view batch lab" }, setup.element, chart, summary.element);
  return { element, takeFile: setup.takeFile };
}
