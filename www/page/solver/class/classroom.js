// Judges a class's submissions, several at a time, and holds a row for each. Nothing is stored.

import { pythonTools } from "#python";
import { download } from "../../download.js";
import { Job } from "../../job.js";
import { languageOfFile } from "../languages.js";
import { judgeCode } from "../result.js";
import { readSource } from "../source-file.js";
import { SOLVER_WORDS } from "../wording.js";
import { csvOf } from "./rows.js";
import { findSubmissions, withOwnNames } from "./submissions.js";

/** @import { Row } from "./rows.js" */

/** Each Python may take 512 MB. */
const MOST_AT_ONCE = 4;

export class Classroom {
  /** @type {Row[]} */
  rows = [];
  /** @type {string[]} The files that hold no code to run. */
  skipped = [];
  /** The one that every row is played on, so that their undos can be compared. */
  puzzle = "";
  job;
  #page;
  /** Whether a verdict has come since the table was last downloaded. */
  #isUnsaved = false;

  /** @param {import("../../page.js").Page} page */
  constructor(page) {
    this.#page = page;
    this.job = new Job(page);
    addEventListener("beforeunload", (event) => {
      if (this.#isUnsaved) event.preventDefault();
    });
  }

  get waiting() {
    return this.rows.filter(({ result, fault }) => !result && !fault);
  }

  get #words() {
    return SOLVER_WORDS[this.#page.language].class;
  }

  /** @param {File[]} files They join the table, as a late submission should. */
  take(files) {
    this.job.run(async (signal) => {
      this.job.stage(() => this.#words.reading);
      const hasZip = files.some(({ name }) => /\.zip$/i.test(name));
      const { entriesOf = async () => [] } = (hasZip && (await pythonTools?.loadZip())) || {};
      const { found, skipped } = await findSubmissions(files, entriesOf, signal);
      signal.throwIfAborted();
      if (found.length === 0) return () => this.#words.none(skipped.length);
      if (this.rows.length === 0) this.puzzle = this.#page.sudoku;
      const taken = this.rows.map(({ name }) => name);
      this.rows = [...this.rows, ...withOwnNames(found, taken)];
      this.skipped = [...this.skipped, ...skipped];
      return this.#judgeAll(signal);
    });
  }

  resume = () => this.job.run((signal) => this.#judgeAll(signal));

  save = () => {
    const csv = csvOf(this.rows, SOLVER_WORDS[this.#page.language]);
    download("undoku-class.csv", new Blob([csv], { type: "text/csv" }));
    this.#isUnsaved = false;
  };

  /** Empties the table, and offers to put it back. */
  clear = () => {
    const { rows, skipped, puzzle } = this;
    const wasUnsaved = this.#isUnsaved;
    Object.assign(this, { rows: [], skipped: [] });
    this.#isUnsaved = false;
    this.job.reset();
    const act = () => {
      Object.assign(this, { rows, skipped, puzzle });
      this.#isUnsaved = wasUnsaved;
      this.#page.update({ notice: undefined });
    };
    this.#page.tell(this.#words.cleared, { label: this.#words.restore, act });
  };

  /** @param {AbortSignal} signal */
  async #judgeAll(signal) {
    const { rows, waiting } = this;
    const done = () => rows.length - this.waiting.length;
    const report = this.job.stage(() => this.#words.judging(done(), rows.length));
    const lane = async () => {
      for (let row = waiting.shift(); row && !signal.aborted; row = waiting.shift()) {
        row.isRunning = true;
        report(done() / rows.length);
        await this.#judge(row, signal).catch(() => Object.assign(row, { fault: "unreadable" }));
        row.isRunning = false;
        if (!signal.aborted) report(done() / rows.length);
      }
    };
    const length = Math.min(MOST_AT_ONCE, navigator.hardwareConcurrency || 1);
    await Promise.all(Array.from({ length }, lane));
    signal.throwIfAborted();
    return () => this.#words.finished(rows.length);
  }

  /**
   * @param {Row} row
   * @param {AbortSignal} signal A run that it cuts short leaves its row waiting.
   */
  async #judge(row, signal) {
    const code = await readSource(new File([await row.read()], row.name), signal);
    const runner = languageOfFile(row.name)?.runner;
    if (signal.aborted) return;
    if (typeof code !== "string" || !runner) {
      row.fault = Object(code).undecodable ? "undecodable" : "unreadable";
      return;
    }
    const result = await judgeCode(runner, { code, puzzle: this.puzzle }, signal);
    if (signal.aborted) return;
    Object.assign(row, { code, result });
    this.#isUnsaved = true;
  }
}
