// Runs code or reviews a log as the view's one job, and holds the one result.

import { Job } from "../job.js";
import { judgeCode, judgeLog } from "./result.js";
import { SOLVER_WORDS, stageOf } from "./wording.js";

/** @import { CodeInput, LogInput, Result } from "./result.js" */

export class Workbench {
  /** @type {Result | undefined} */
  result;
  job;
  #page;

  /** @param {import("../page.js").Page} page */
  constructor(page) {
    this.#page = page;
    this.job = new Job(page);
  }

  /**
   * @param {import("./languages.js").Runner} runner
   * @param {CodeInput} input
   */
  run(runner, input) {
    this.#perform((signal, onChange) => judgeCode(runner, input, signal, onChange));
  }

  /** @param {LogInput} input */
  review(input) {
    this.#perform((signal, onChange) => judgeLog(input, signal, onChange));
  }

  clear() {
    this.result = undefined;
    this.job.reset();
  }

  /** @param {(signal: AbortSignal, onChange: (result: Result) => void) => Promise<unknown>} work */
  #perform(work) {
    this.clear();
    this.job.run(async (signal) => {
      await work(signal, (result) => {
        // Work that was replaced can't show up late.
        if (signal.aborted) return;
        this.result = result;
        const stage = () => stageOf(result, SOLVER_WORDS[this.#page.language].busy);
        const [report, { fraction }] = [this.job.stage(() => stage().text), stage()];
        if (fraction !== undefined) report(fraction);
      });
      return () => "";
    });
  }
}
