// The view "Your solver": a student's code or log on the left, and its verdict on the right. A class's
// table takes the whole view.

import { html, nothing } from "lit-html";
import { pythonTools } from "#python";
import { chooseFile } from "../fields.js";
import { openEditor } from "../race/editor.js";
import { hasUnsavedWork, storageFault } from "../storage.js";
import { storageWarning } from "../storage-warning.js";
import { classTable } from "./class/table.js";
import { codePane } from "./code-pane.js";
import { Drafts } from "./drafts/drafts.js";
import { migrateSavedCode } from "./drafts/migrate.js";
import { guestPane, lightGuestLine, refusal } from "./guest-pane.js";
import { Guests } from "./guests.js";
import { takeFiles, takeText } from "./intake.js";
import { languageOf } from "./languages.js";
import { createLogPane } from "./log-pane.js";
import { litLine, report, revealReport } from "./report.js";
import { SOLVER_WORDS } from "./wording.js";
import { Workbench } from "./workbench.js";

/** @import { Page } from "../page.js" */
/** @import { Guest } from "./sent/format.js" */

/** @typedef {"code" | "log"} Mode */

/**
 * How the reader is looking at a result. Each result starts with none of these.
 * @typedef {object} Viewing
 * @property {boolean} [showsPlay] The puzzle on show, though there is a witness.
 * @property {boolean} [isRacing]
 * @property {boolean} [showsTree]
 * @property {number} [suspect] Which of the suspects is lit.
 */

/**
 * What the view's parts are drawn from.
 * @typedef {object} Context
 * @property {Page} page
 * @property {typeof SOLVER_WORDS.en} words
 * @property {Mode} mode
 * @property {Drafts} drafts The mode's.
 * @property {import("./languages.js").Language} language That of the code in the editor.
 * @property {import("../job.js").Job} job
 * @property {File | undefined} attachment A log that is too long for the box.
 * @property {import("./editor.js").Editor | undefined} editor
 * @property {import("./result.js").Result | undefined} result
 * @property {Guest | undefined} guest On show in place of the draft.
 * @property {boolean} isOld The input has been edited since the result's run began.
 * @property {Viewing} viewing
 * @property {SolverView} actions
 */

/** @param {Page} page */
export const createView = (page) => new SolverView(page);

class SolverView {
  #page;
  #bench;
  #logPane;
  #guests;
  /** @type {Record<Mode, Drafts>} */
  #drafts;
  /** @type {import("./editor.js").Editor | undefined} */
  #editor;
  /** @type {File | undefined} */
  #attachment;
  /** @type {import("./protocol.js").Target | undefined} */
  #choice;
  /** @type {Viewing} */
  #viewing = {};
  /** What the result is about, short of edits: its mode, draft and puzzle, or its guest. */
  #subject = "";
  /** @type {ReturnType<typeof storageFault>} */
  #storageFault;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#bench = new Workbench(page);
    this.#logPane = createLogPane(page);
    this.#guests = new Guests(page);
    this.#drafts = { code: this.#createDrafts("code"), log: this.#createDrafts("log") };
    pythonTools?.loadEditor().then(
      ({ Editor }) => {
        const onChange = (/** @type {string} */ code) => this.#drafts.code.edit(code);
        this.#editor = new Editor({ onChange, onRun: this.run });
        page.redraw();
      },
      () => page.fault(this.#words.code.noEditor),
    );
  }

  /** @param {Mode} mode */
  #createDrafts(mode) {
    // Code was once all Python, and is still stored under that name.
    return new Drafts(mode === "code" ? "python" : mode, {
      defaultName: () => this.#words.drafts.names[mode],
      onChange: () => this.#onDraftChange(),
      onFork: (original) =>
        this.#page.tell(this.#words.drafts.forked(original.name, this.#drafts[mode].current.name)),
    });
  }

  #onDraftChange() {
    if (this.#storageFault || hasUnsavedWork()) this.#storageFault = storageFault();
    this.#page.setParams({ draft: this.#drafts[this.#mode].current.id });
  }

  get #words() {
    return SOLVER_WORDS[this.#page.language];
  }

  /** @returns {Mode} */
  get #mode() {
    return pythonTools && this.#page.params.from !== "log" ? "code" : "log";
  }

  get #input() {
    const { text, call, output } = this.#drafts[this.#mode].current;
    if (this.#mode === "log") return { log: this.#attachment ?? text };
    return {
      code: text,
      puzzle: this.#page.sudoku,
      call: call?.trim() || undefined,
      choice: this.#choice,
      output: output || undefined,
    };
  }

  /** @returns {Context} */
  get #context() {
    const guest = this.#guests.current;
    const { result } = guest ?? this.#bench;
    const input = Object.entries(this.#input);
    const isOld =
      Boolean(result && !guest) &&
      input.some(([name, value]) => Object(result?.input)[name] !== value);
    // An emptied box has nothing to run again, so its old result waits out of sight for an Undo.
    const isEmptied = isOld && !this.#drafts[this.#mode].current.text.trim();
    return {
      page: this.#page,
      words: this.#words,
      mode: guest ? "code" : this.#mode,
      guest,
      drafts: this.#drafts[this.#mode],
      language: languageOf(this.#drafts.code.current.text),
      job: this.#bench.job,
      attachment: this.#attachment,
      editor: this.#editor,
      result: isEmptied ? undefined : result,
      isOld: isOld && !isEmptied,
      viewing: this.#viewing,
      actions: this,
    };
  }

  enter() {
    const { pastedSolver, params } = this.#page;
    this.#storageFault = storageFault();
    this.#drafts[this.#mode].open(params.draft);
    migrateSavedCode(this.#drafts.code);
    this.#onDraftChange();
    this.#page.pastedSolver = "";
    if (Array.isArray(pastedSolver)) this.takeFiles(pastedSolver);
    else if (pastedSolver) this.addDraft("code", pastedSolver);
    else this.#guests.openSent();
  }

  render() {
    this.#dropResultOfOtherSubject();
    const context = this.#context;
    const { guest, mode, language, words } = context;
    const { fault } = this.#guests;
    if (fault) return refusal(context, fault);
    if (!guest && this.#page.params.review !== undefined) return nothing;
    if (!guest && this.#guests.isClass) return classTable(context, this.#guests.classroom);
    this.#editor?.open(this.#drafts.code.current, words.code, language.name === "Python");
    const ownPane = () => [
      storageWarning(this.#page, this.#storageFault),
      mode === "code" ? codePane(context) : this.#logPane(context),
    ];
    // The player takes its attributes after this template.
    queueMicrotask(this.lightLine);
    return html`<div class="view solver" ?data-racing=${this.#viewing.isRacing} ?data-guest=${guest}>
      <div class="solver-source">${guest ? guestPane(context, guest) : ownPane()}</div>
      <div class="solver-report">${report(context)}</div>
    </div>`;
  }

  /** Every way to another draft, mode or puzzle comes through here, Back and links too. */
  #dropResultOfOtherSubject() {
    const [mode, { puzzle, params }] = [this.#mode, this.#page];
    const subject = [
      mode,
      this.#drafts[mode].current.id,
      mode === "code" && puzzle,
      params.row,
      params.review,
    ].join();
    if (subject === this.#subject) return;
    this.#subject = subject;
    this.#choice = this.#attachment = undefined;
    this.#viewing = {};
    this.#bench.clear();
  }

  lightLine = () => {
    const context = this.#context;
    if (context.guest) lightGuestLine(context, litLine(context));
    else this.#editor?.light(litLine(context));
  };

  run = () => {
    this.#dropResultOfOtherSubject();
    const input = this.#input;
    this.#viewing = {};
    this.#drafts[this.#mode].markVersion();
    // A notice about the code would cover the verdict.
    this.#page.update({ notice: undefined });
    const { runner } = languageOf(input.code ?? "");
    if (input.log !== undefined) this.#bench.review(input);
    else if (runner) this.#bench.run(runner, input);
    requestAnimationFrame(revealReport);
  };

  /** @param {Viewing} patch */
  view(patch) {
    this.#viewing = { ...this.#viewing, ...patch };
    this.#page.redraw();
  }

  /** @param {import("./protocol.js").Target} choice */
  follow(choice) {
    this.#choice = choice;
    this.run();
  }

  /** @param {Mode} mode */
  setMode(mode) {
    this.#page.update({ notice: undefined });
    this.#page.setParams({
      from: mode === "log" ? mode : undefined,
      row: undefined,
      review: undefined,
    });
    this.#onDraftChange();
  }

  /** @param {number} [row] The one to open, in place of the table. */
  showClass(row) {
    this.#page.update({ notice: undefined });
    this.#page.setParams({ from: "class", row: row?.toString(), review: undefined });
    scrollTo(0, 0);
  }

  takeClass = (/** @type {File[]} */ files) => {
    this.showClass();
    this.#guests.classroom.take(files);
  };

  /**
   * Opens a text beside the others, and says where the one that was on show has gone.
   * @param {Mode} mode
   * @param {string} text
   * @param {Parameters<Drafts["add"]>[1]} [options]
   */
  addDraft(mode, text, options) {
    const [drafts, words] = [this.#drafts[mode], this.#words.drafts];
    const before = drafts.current;
    drafts.add(text, options);
    this.#attachment = undefined;
    this.setMode(mode);
    if (before.id === drafts.current.id || !before.text || !before.time) return;
    const act = () => this.openDraft(before.id);
    this.#page.tell(words.kept(before.name), { label: words.goBack, act });
  }

  /** @param {string} id */
  openDraft(id) {
    this.#attachment = undefined;
    this.#page.update({ notice: undefined });
    this.#drafts[this.#mode].open(id);
  }

  newDraft = () => {
    this.addDraft(this.#mode, "");
    // The menu hands the focus on as it closes.
    requestAnimationFrame(() => this.#editor?.focus());
  };

  /** @param {File | undefined} log Reviewed in place of the box's text, until it is removed. */
  attach(log) {
    this.setMode("log");
    this.#dropResultOfOtherSubject();
    this.#attachment = log;
    if (log) this.run();
    else this.#bench.clear();
  }

  takePuzzle = (/** @type {string} */ puzzle) => {
    this.#page.setPuzzle(puzzle);
    this.#bench.clear();
    this.#page.tell(this.#words.tookPuzzle);
  };

  editPuzzle = () => openEditor(this.#page);
  chooseFile = () => chooseFile(this.takeFiles, { multiple: true });
  takeText = (/** @type {string} */ text) => takeText(this.#context, text);
  takeFiles = (/** @type {File[]} */ files) =>
    this.#guests.isClass ? this.takeClass(files) : takeFiles(this.#context, files);
}
