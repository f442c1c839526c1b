import { describe } from "../api/describe.js";
import { errorSentence } from "../locales/errors.js";
import { languageOf } from "../locales/language.js";
import { PAGE_WORDS } from "../locales/page.js";
import { CLASSIC } from "../player/attributes.js";
import { problemOf, suits } from "../replay/shape.js";
import { focusPrompt } from "../ui/focus.js";
import { FIRST_SCREEN } from "./first-screen.js";
import { readLink } from "./link.js";
import { recall, recallInTab, remember, rememberInTab } from "./storage.js";
import { VIEW_MODULES } from "./view-modules.js";
import { VIEWS } from "./views.js";

/** @import { Attributes } from "../player/attributes.js" */
/** @import { View, ViewName } from "./views.js" */

/** @typedef {{ title: string, render: () => unknown, onClose?: (isInterrupted: boolean) => void, class?: string }} Dialog */
/** @typedef {{ text: string, isFault?: boolean, action?: { label: string, act: () => void } }} Notice */

/**
 * @typedef {Omit<import("./link.js").Place, "player">
 *   & { isPresenting: boolean, isReady: boolean, notice?: Notice, dialogs: Dialog[] }} PageState
 */

/** What a new puzzle keeps of the player's snapshot. The rest was about the old one. */
const KEPT_ATTRIBUTES = [
  "strategies",
  "panels",
  "speed",
  "loop",
  "tab",
  "pace",
  "all-solutions",
  "code-lang",
];
const LAST_SUDOKU = "last-sudoku";

/** The one owner of what the page shows around its player. The player owns the rest. */
export class Page {
  /** @type {Readonly<PageState>} */
  state = {
    view: "watch",
    isBare: false,
    params: {},
    isPresenting: false,
    isReady: false,
    dialogs: [],
  };
  /** @type {Map<ViewName, View>} Those that have been loaded. */
  views = new Map();
  /** A puzzle that could not be read, kept for the editor. */
  unreadText = "";
  /** @type {string | File[]} Code that was pasted or dropped in another view, on its way to Your solver. */
  pastedSolver = "";
  /** @type {ReturnType<typeof import("./lecture/lecturer.js").createLecturer> | undefined} */
  lecturer;
  /** @type {Attributes} The race, while another view has borrowed the player. */
  #race = FIRST_SCREEN;
  #draw;
  #isDrawDue = false;

  /**
   * @param {import("../element.js").UndokuPlayer} player
   * @param {() => void} draw
   */
  constructor(player, draw) {
    this.player = player;
    this.#draw = draw;
    player.addEventListener("update", () => {
      const { puzzle, strategies } = player.snapshot;
      if (puzzle && this.hasSudoku && !borrowsPlayer(this.view)) {
        rememberInTab(LAST_SUDOKU, `${puzzle} ${strategies}`);
      }
      // A lesson's words are about its own puzzle alone.
      const { lesson } = this.state;
      this.update({ lesson: lesson?.attributes.puzzle === this.puzzle ? lesson : undefined });
    });
  }

  get view() {
    return this.state.view;
  }

  get params() {
    return this.state.params;
  }

  get language() {
    return this.state.lang ?? navigator.languages.map(languageOf).find(Boolean) ?? "en";
  }

  get words() {
    return PAGE_WORDS[this.language];
  }

  /** The puzzle in the page's player. */
  get puzzle() {
    return this.player.snapshot.puzzle ?? CLASSIC;
  }

  /** That puzzle or, while it is N-Queens, the Sudoku that was there before. */
  get sudoku() {
    return this.hasSudoku ? this.puzzle : this.lastSudoku.puzzle;
  }

  get problem() {
    return problemOf(this.puzzle);
  }

  get hasSudoku() {
    return this.problem === "sudoku";
  }

  /** @returns {{ puzzle: string, strategies?: string }} The latest Sudoku of this tab's race. */
  get lastSudoku() {
    const [puzzle, strategies] = recallInTab(LAST_SUDOKU)?.split(" ") ?? [CLASSIC];
    return { puzzle, strategies };
  }

  /** @returns {import("./link.js").Place} All that is on screen. */
  get place() {
    return { ...this.state, player: this.player.snapshot, sudoku: this.sudoku };
  }

  /** The player in the view on show, if it has one. */
  get shownPlayer() {
    return /** @type {Page["player"] | null} */ (
      document.querySelector("main > :not([hidden]) undoku-player")
    );
  }

  /** @param {Partial<PageState>} patch */
  update(patch) {
    this.state = { ...this.state, ...patch };
    this.redraw();
  }

  /** @param {Attributes} patch */
  setParams(patch) {
    this.update({ params: { ...this.params, ...patch } });
  }

  /** Changes that are made together are drawn together. */
  redraw = () => {
    if (this.#isDrawDue) return;
    this.#isDrawDue = true;
    queueMicrotask(() => {
      this.#isDrawDue = false;
      this.#draw();
    });
  };

  /** Gives the keys to the clock on show, once what has just changed has been drawn. */
  returnKeys = () =>
    queueMicrotask(() =>
      queueMicrotask(() => {
        if (this.state.dialogs.length > 0) return;
        const view = document.querySelector("main > .frame:not([hidden])");
        if (this.shownPlayer) this.shownPlayer.focus();
        else if (view instanceof HTMLElement) focusPrompt(view);
      }),
    );

  /**
   * Applies and saves the user's language or theme.
   * @param {Pick<PageState, "lang" | "theme">} choice
   */
  prefer(choice) {
    for (const [name, value] of Object.entries(choice)) remember(name, value);
    this.update(choice);
  }

  /** @param {ViewName} view */
  show(view) {
    if (view === this.view) return;
    this.#handOver(view);
    this.update({ view, lesson: borrowsPlayer(view) ? undefined : this.state.lesson });
    this.#enter(false);
  }

  /** @param {ViewName} next */
  #handOver(next) {
    if (this.state.isReady) this.shownPlayer?.pause();
    if (borrowsPlayer(this.view) && !borrowsPlayer(next)) this.player.snapshot = this.#race;
    if (borrowsPlayer(next) && !borrowsPlayer(this.view) && this.state.isReady) {
      this.#race = this.player.snapshot;
    }
    scrollTo(0, 0);
  }

  /**
   * Gives a view, and first fetches it if need be.
   * @param {ViewName} view
   */
  async load(view) {
    const module = await VIEW_MODULES[view]?.();
    if (module && !this.views.has(view)) this.views.set(view, module.createView(this));
    return this.views.get(view);
  }

  /** @param {(lecturer: NonNullable<Page["lecturer"]>) => unknown} use Called once it has been fetched. */
  async withLecturer(use) {
    try {
      const { createLecturer } = await import("./lecture/lecturer.js");
      this.lecturer ??= createLecturer(this);
      await use(this.lecturer);
    } catch (error) {
      this.update({ lecture: undefined });
      this.fault(`${this.words.viewFailed} ${errorSentence(error, this.language)}`);
    }
  }

  /**
   * @param {boolean} isRestored
   * @param {boolean} [isStop] A clicker has come to it.
   */
  async #enter(isRestored, isStop = false) {
    const { view, isReady } = this.state;
    if (!isReady) return;
    try {
      if (!this.views.has(view)) await this.load(view);
      const entered = this.view === view ? this.views.get(view) : undefined;
      entered?.enter?.(isRestored);
      if (entered && VIEWS[view].needsSudoku && !this.hasSudoku) {
        this.tell(this.words.queens.sudokuOnly(this.words.views[view]));
      }
      if (isStop) entered?.present?.();
      this.redraw();
    } catch (error) {
      this.show("watch");
      this.fault(`${this.words.viewFailed} ${errorSentence(error, this.language)}`);
    }
  }

  /**
   * Puts a puzzle in the page's player, from its first step unless `more` says otherwise.
   * @param {string} puzzle
   * @param {Attributes} [more] Other attributes.
   */
  setPuzzle(puzzle, more = {}) {
    const { snapshot } = this.player;
    const kept = Object.fromEntries(KEPT_ATTRIBUTES.map((name) => [name, snapshot[name]]));
    const lanes = kept.strategies?.split(",") ?? [];
    const suited = lanes.filter((name) => suits(name, problemOf(puzzle)));
    this.player.snapshot = { ...kept, strategies: suited.join() || undefined, puzzle, ...more };
    this.unreadText = "";
    this.update({ lesson: undefined, notice: undefined });
    if (suited.length < lanes.length) this.tell(this.words.queens.lanesLeftOut);
  }

  /**
   * The same, and goes to the race.
   * @param {string} puzzle
   * @param {Attributes} [more]
   */
  openPuzzle(puzzle, more) {
    this.show("watch");
    this.setPuzzle(puzzle, more);
  }

  /** @param {Attributes} attributes They replace all but the reader's programming language. */
  setPlayer(attributes) {
    this.player.snapshot = { "code-lang": this.player.snapshot["code-lang"], ...attributes };
  }

  /** @param {import("./lessons/lessons.js").Lesson} lesson */
  openLesson(lesson) {
    this.show("watch");
    this.setPlayer(lesson.attributes);
    this.update({ lesson, notice: undefined });
    this.#enter(false);
  }

  /**
   * @param {string} name
   * @param {number} [stop] From 1.
   */
  giveLecture(name, stop = 1) {
    this.update({ lecture: { name, stop } });
    this.withLecturer((lecturer) => lecturer.open(false));
  }

  /** @param {string} hash A stop's link. The lecture, the language and the theme stay as they are. */
  openStop(hash) {
    const link = readLink(hash);
    Object.assign(link.place, { lecture: this.state.lecture, isBare: false, isFresh: false });
    // A link that spells its puzzle out is a whole state. Any other keeps the reader's code.
    if (!hash.includes("puzzle="))
      link.place.player = { "code-lang": this.player.snapshot["code-lang"], ...link.place.player };
    this.#open(link, true);
    this.#enter(link.setsPlayer, true);
  }

  /**
   * @param {string} hash
   * @param {boolean} [isFromHistory] Going back doesn't undo the reader's language and theme.
   */
  openLink(hash, isFromHistory = false) {
    const link = readLink(hash, this.state.isReady);
    this.#open(link, isFromHistory);
    this.#enter(link.setsPlayer, link.place.lecture !== undefined);
    if (link.place.lecture && this.state.isReady)
      this.withLecturer((lecturer) => lecturer.open(link.setsPlayer));
  }

  /**
   * Shows what a link says. What is wrong with it is told, and the rest still opens.
   * @param {ReturnType<typeof readLink>} link
   * @param {boolean} keepsPreferences
   */
  #open(link, keepsPreferences) {
    const { player, params, lang, theme, ...place } = link.place;
    const stale = Object.fromEntries(VIEWS[place.view].params.map((name) => [name, undefined]));
    const stored = /** @type {Pick<PageState, "lang" | "theme">} */ ({
      lang: languageOf(recall("lang") ?? ""),
      theme: ["light", "dark"].find((name) => name === recall("theme")),
    });
    if (!keepsPreferences) this.update({ lang: lang ?? stored.lang, theme: theme ?? stored.theme });
    if (place.view !== this.view) this.#handOver(place.view);
    this.player.snapshot = player;
    this.unreadText = link.unreadText ?? "";
    this.update({ ...place, params: { ...this.params, ...stale, ...params }, notice: undefined });
    for (const dialog of this.state.dialogs) this.closeDialog(dialog, true);

    const words = this.words.link;
    const complaints = [
      ...(link.unknown.length > 0 ? [words.unknown(describe(link.unknown.join(", ")))] : []),
      ...(link.cutAt ? [words.cut(link.cutAt)] : []),
      ...link.faults.map(({ attribute = "", error }) =>
        words.damaged(attribute, errorSentence(error, this.language)),
      ),
    ];
    if (complaints.length > 0) this.fault(complaints.join("\n"));
    if (place.isFresh && this.state.isReady) {
      // The address waits for the reader's own puzzle, so that Back can't return to the common one.
      this.player
        .command("another-puzzle")
        .catch(() => this.fault(this.words.queens.onePuzzle))
        .then(() => this.update({ isFresh: false }));
    }
  }

  /**
   * @param {string} text
   * @param {Notice["action"]} [action] Offered beside a button that closes it.
   */
  tell(text, action) {
    this.update({ notice: { text, action } });
  }

  /** @param {string} text */
  fault(text) {
    this.update({ notice: { text, isFault: true } });
  }

  /**
   * @param {Dialog} dialog
   * @returns {() => void} Closes it.
   */
  openDialog(dialog) {
    this.update({ dialogs: [...this.state.dialogs, dialog] });
    return () => this.closeDialog(dialog);
  }

  /**
   * @param {Dialog} dialog
   * @param {boolean} [isInterrupted] Back, a link or a dropped file is taking the reader elsewhere.
   */
  closeDialog(dialog, isInterrupted = false) {
    if (!this.state.dialogs.includes(dialog)) return;
    this.update({ dialogs: this.state.dialogs.filter((open) => open !== dialog) });
    dialog.onClose?.(isInterrupted);
    this.returnKeys();
  }
}

/** @param {ViewName} view Whether it puts puzzles of its own in the page's player. */
function borrowsPlayer(view) {
  return view !== "watch" && VIEWS[view].hasPlayer === true;
}
