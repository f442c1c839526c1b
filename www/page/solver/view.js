// The view "Your solver": a student's Python or log on the left, and its review on the right.

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { pythonTools } from "#python";
import { errorSentence } from "../../locales/errors.js";
import { button, CLASSIC } from "../../player/shared.js";
import { isDark } from "../media.js";
import { openEditor } from "../race/editor.js";
import { takePuzzles } from "../race/intake.js";
import { recall, remember } from "../storage.js";
import { EXERCISES, RIGHT_SOLVER } from "./examples/examples.js";
import { LANE, Lane } from "./lane.js";
import { createLogPane } from "./log-pane.js";
import { pythonPane } from "./python-pane.js";
import { isPython, isSource } from "./recognise.js";
import { clock, isAtMistake, lineOnShow, report } from "./report.js";
import { rivalOf, SOLVER_WORDS } from "./wording.js";
import { Workbench } from "./workbench.js";

/** @import { Page } from "../page.js" */
/** @import { Target } from "./python/protocol.js" */

/**
 * What the view's parts are drawn from.
 * @typedef {object} Context
 * @property {Page} page
 * @property {typeof SOLVER_WORDS.en} words
 * @property {Workbench} bench
 * @property {Lane | undefined} lane
 * @property {import("./editor.js").Editor | undefined} editor
 * @property {"python" | "log"} mode
 * @property {Target | undefined} choice What the student wants the next run to follow.
 * @property {boolean} hasPython
 * @property {string} puzzle What code without a puzzle of its own is given.
 * @property {SolverView} actions
 */

const STORED_CODE = "solver-code";
const MOST_CODE_BYTES = 500_000;
/** A puzzle in any layout is shorter than this, and hardly any log is. */
const MOST_PUZZLE_CHARACTERS = 500;

/** @param {Page} page */
export const createView = (page) => new SolverView(page);

class SolverView {
  #page;
  #bench = new Workbench(pythonTools?.python, () => this.#onBenchChange());
  #logPane;
  /** @type {import("./editor.js").Editor | undefined} */
  #editor;
  #code = recall(STORED_CODE) ?? "";
  /** @type {Target | undefined} */
  #choice;
  /** @type {{ result: Workbench["shown"], lane?: Lane }} */
  #onClock = { result: undefined };
  #isRacing = false;
  #showsTree = false;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#logPane = createLogPane(page);
    pythonTools?.loadEditor().then(
      ({ Editor }) => {
        this.#editor = new Editor(this.#code, {
          onChange: (code) => this.#keep(code),
          onRun: this.run,
        });
        page.redraw();
      },
      () => page.fault(this.#words.python.noEditor),
    );
  }

  get #words() {
    return SOLVER_WORDS[this.#page.language];
  }

  get #mode() {
    return pythonTools && this.#page.params.from !== "log" ? "python" : "log";
  }

  /** Students' code is written for 9×9 boards. */
  get #puzzle() {
    return this.#page.puzzle.length === CLASSIC.length ? this.#page.puzzle : CLASSIC;
  }

  enter() {
    const { pastedSolver } = this.#page;
    this.#page.pastedSolver = "";
    if (pastedSolver) this.takeText(pastedSolver);
  }

  render() {
    const [page, words, bench, { lane }] = [this.#page, this.#words, this.#bench, this.#onClock];
    /** @type {Context} */
    const context = {
      ...{ page, words, bench, lane, editor: this.#editor, mode: this.#mode, puzzle: this.#puzzle },
      choice: this.#choice,
      hasPython: pythonTools !== undefined,
      actions: this,
    };
    lane?.rename(words.lane);
    const line = bench.shown?.request?.code === this.#code ? lineOnShow(context) : null;
    this.#editor?.show(line ? { line, isFault: isAtMistake(context) } : null, words.python);
    const review = this.#isRacing && bench.shown?.review;
    return html`<div class="view solver" ?hidden=${review}>
        <div class="solver-source">${this.#mode === "python" ? pythonPane(context) : this.#logPane(context)}</div>
        <div class="solver-report">${report(context)}</div>
        ${clock(context)}
      </div>
      ${review ? this.#race(review) : ""}`;
  }

  /** @param {import("#wasm").Review} review */
  #race(review) {
    const [page, words] = [this.#page, this.#words];
    const toggleTree = () => {
      this.#showsTree = !this.#showsTree;
      page.redraw();
    };
    return html`<div class="view solver-race">
      <div class="actions">
        ${button(words.leaveRace, () => this.setRacing(false))}
        ${button(words.raceTree, toggleTree, { isPressed: this.#showsTree })}
      </div>
      ${keyed(
        review,
        html`<undoku-player puzzle=${review.puzzle} strategies="${LANE},${rivalOf(review)}"
          panels="controls,timeline,why${this.#showsTree ? ",tree" : ""}" layout="fill"
          lang=${page.language} theme=${isDark(page) ? "dark" : "light"}></undoku-player>`,
      )}
    </div>`;
  }

  #onBenchChange() {
    const result = this.#bench.shown;
    if (result !== this.#onClock.result) {
      const { log, review } = result ?? {};
      this.#onClock.lane?.free();
      const lane =
        result && log && review ? new Lane({ ...result, log, review }, this.#onTick) : undefined;
      this.#onClock = { result, lane };
      this.#isRacing = false;
    }
    this.#page.redraw();
  }

  #onTick = () => {
    const playback = this.#onClock.lane?.session.playback;
    if (playback?.isPlaying && (this.#page.view !== "solver" || this.#isRacing)) playback.pause();
    this.#page.redraw();
  };

  /** @param {string} code */
  #keep(code) {
    this.#code = code;
    remember(STORED_CODE, code);
    this.#page.redraw();
  }

  run = () => {
    // A notice about the code would cover the verdict.
    this.#page.update({ notice: undefined });
    this.#bench.run({ code: this.#code, puzzle: this.#puzzle, choice: this.#choice });
  };

  /** @param {Target} choice */
  choose(choice) {
    this.#choice = choice;
    this.#page.redraw();
  }

  shrink = async () => {
    if (!(await this.#bench.shrink())) this.#page.tell(this.#words.noSmaller);
  };

  /** @param {Blob} log */
  async review(log) {
    this.setMode("log");
    try {
      await this.#bench.review(log);
    } catch (error) {
      this.#page.fault(errorSentence(error, this.#page.language));
    }
  }

  /** @param {string} code */
  replaceCode(code) {
    const [before, words] = [this.#code, this.#words.python];
    const isOwn =
      before.trim() && ![code, RIGHT_SOLVER, ...Object.values(EXERCISES)].includes(before);
    const put = (/** @type {string} */ text) => {
      if (this.#editor) this.#editor.code = text;
      else this.#keep(text);
      this.#choice = undefined;
      this.#bench.show(undefined);
      this.setMode("python");
    };
    this.#bench.stop();
    put(code);
    if (isOwn) this.#page.tell(words.replaced, { label: words.restore, act: () => put(before) });
  }

  /** @param {Context["mode"]} mode */
  setMode(mode) {
    this.#page.update({ notice: undefined });
    this.#page.setParams({ from: mode === "log" ? mode : undefined });
  }

  /** @param {boolean} isRacing */
  setRacing(isRacing) {
    this.#isRacing = isRacing;
    this.#onTick();
    this.#page.returnKeys();
  }

  #setPuzzle = (/** @type {string} */ puzzle) => {
    this.#page.setPuzzle(puzzle);
    this.#bench.show(undefined);
  };

  editPuzzle = () => openEditor(this.#page, { puzzle: this.#puzzle, onChange: this.#setPuzzle });

  chooseFile = () => {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.addEventListener("change", () => input.files?.length && this.takeFiles([...input.files]));
    input.click();
  };

  /** @param {import("../../player/shared.js").Command} name */
  command(name) {
    if (this.#isRacing) this.#page.shownPlayer?.command(name);
    else this.#onClock.lane?.command(name);
  }

  /** @param {string} text */
  takeText(text) {
    const isCodeSized = text.length <= MOST_CODE_BYTES;
    if (isCodeSized && pythonTools && isPython(text)) this.replaceCode(text);
    else if (isCodeSized && isSource(text)) this.setMode("log");
    else if (this.#mode === "python" && text.length < MOST_PUZZLE_CHARACTERS) {
      takePuzzles(this.#page, text, this.#setPuzzle);
    } else this.review(new Blob([text]));
  }

  /** @param {File[]} files */
  async takeFiles(files) {
    const [page, [file]] = [this.#page, files];
    const isCode = /\.py$/i.test(file.name);
    if (files.length > 1) page.fault(page.words.intake.oneFile(files.length));
    else if (isCode && !pythonTools) page.fault(this.#words.log.offline);
    else if (file.size > MOST_CODE_BYTES)
      isCode ? page.fault(this.#words.python.tooLarge) : this.review(file);
    else {
      const text = await file.text();
      if (isCode) this.replaceCode(text);
      else if (isSource(text)) this.takeText(text);
      else this.review(file);
    }
  }
}
