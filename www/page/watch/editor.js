import { solve, validate } from "../../api.js";
import { errorSentence } from "../../locales/errors.js";
import { PLAYER_WORDS } from "../../locales/player.js";
import { BoardView } from "../../player/board/board-view.js";
import { markClashes, plainLooks } from "../../player/board/paint.js";
import { button, h, setText } from "../../player/dom.js";
import { readPalette } from "../../player/palette.js";
import { openDialog } from "../dialog.js";
import { openOneOf, puzzlesIn } from "./intake.js";
import { verdictText } from "./verdict.js";

const BLANK = ".";
const DIGITS = [..."123456789"];

/**
 * @param {import("../page.js").Page} page
 * @param {{ solves?: boolean }} [options] Whether it opens with the solution on show.
 */
export function openEditor(page, { solves = false } = {}) {
  new Editor(page, solves);
}

/** The puzzle's givens in a dialog. Each edit goes to the player at once, and can be undone. */
class Editor {
  #page;
  #board;
  #showsSolution;
  /** Backspace takes back a digit that was just typed, though the cursor has moved on. */
  #typedAt = -1;
  #verdict = h("p", { class: "editor-verdict", role: "status" });
  #fault = h("p", { class: "fault", role: "alert", hidden: true });
  #text = h("textarea", { rows: 3, spellcheck: "false" });
  #choose = button("", () => this.#read(), { hidden: true });
  #solve;
  #undo;

  /**
   * @param {import("../page.js").Page} page
   * @param {boolean} solves
   */
  constructor(page, solves) {
    const words = page.words.editor;
    this.#page = page;
    this.#showsSolution = solves;
    page.player.pause();
    this.#board = new BoardView(words.board, PLAYER_WORDS[page.language]);
    const { grid } = this.#board;
    grid.setPicking((cell) => grid.focus(cell));
    grid.element.addEventListener("focusin", () => this.#draw());
    grid.element.addEventListener("keydown", (event) => this.#onKey(event), { capture: true });
    this.#text.value = page.unreadText;
    this.#text.addEventListener("input", (event) => {
      const isPasted =
        event instanceof InputEvent && /^insertFrom(Paste|Drop)/.test(event.inputType);
      this.#read({ isTyped: !isPasted });
    });

    const pad = [...DIGITS, BLANK].map((mark) =>
      button(mark === BLANK ? "⌫" : mark, () => this.#write(grid.current, mark), {
        "aria-label": mark === BLANK && words.erase,
      }),
    );
    this.#solve = button("", () => this.#toggleSolution());
    this.#undo = button(words.undo, () => this.#act(() => page.undo()));
    const clear = button(words.clear, () => this.#act(() => page.openPuzzle(BLANK.repeat(81))));
    const done = button(words.done, () => dialog.close(), { class: "primary" });
    const tools = h(
      "div",
      { class: "editor-tools" },
      this.#verdict,
      h("div", { class: "pad", role: "group", "aria-label": words.pad }, ...pad),
      h("div", { class: "actions" }, this.#solve, clear, this.#undo),
      h("p", { class: "note" }, words.hint),
      h("label", {}, words.paste, this.#text),
      this.#fault,
      this.#choose,
      done,
    );
    const dialog = openDialog(
      page,
      words.title,
      h("div", { class: "editor" }, this.#board.element, tools),
    );
    dialog.addEventListener("paste", (event) => this.#onPaste(event));
    // After a click on the pad, Clear or Undo, typing goes on in the grid.
    for (const control of [...pad, clear, this.#undo, this.#solve]) {
      control.addEventListener("click", (event) => {
        if (event.detail > 0 || control === clear) grid.focus(control === clear ? 0 : grid.current);
      });
    }
    const resizes = new ResizeObserver(() => this.#draw());
    resizes.observe(this.#board.element);
    dialog.addEventListener("close", () => resizes.disconnect());
    this.#draw();
    grid.focus(0);
  }

  get #puzzle() {
    return this.#page.session?.race.puzzle ?? BLANK.repeat(81);
  }

  /** @param {() => void} change */
  #act(change) {
    change();
    this.#showsSolution = false;
    this.#fault.hidden = true;
    this.#draw();
  }

  /**
   * @param {number} cell
   * @param {string} mark
   */
  #write(cell, mark) {
    const puzzle = this.#puzzle;
    this.#act(() => this.#page.openPuzzle(puzzle.slice(0, cell) + mark + puzzle.slice(cell + 1)));
  }

  #toggleSolution() {
    this.#showsSolution = !this.#showsSolution;
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { grid } = this.#board;
    const { key } = event;
    const typedAt = this.#typedAt;
    this.#typedAt = -1;
    if (event.ctrlKey || event.metaKey || event.altKey) {
      if (key !== "z") return;
      this.#act(() => this.#page.undo());
    } else if (/^[\d. ]$/.test(key)) {
      this.#typedAt = grid.current;
      this.#write(grid.current, DIGITS.includes(key) ? key : BLANK);
      grid.focus(Math.min(grid.current + 1, 80));
    } else if (key === "Backspace" || key === "Delete") {
      if (key === "Backspace" && typedAt >= 0 && typedAt === grid.current - 1) grid.focus(typedAt);
      this.#write(grid.current, BLANK);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {ClipboardEvent} event */
  #onPaste(event) {
    if (event.target === this.#text) return;
    event.preventDefault();
    this.#text.value = event.clipboardData?.getData("text") ?? "";
    this.#read();
  }

  /** The text stays in its box, so that a fault in it can be mended there. */
  async #read({ isTyped = false } = {}) {
    const text = this.#text.value;
    this.#page.unreadText = text;
    try {
      const puzzles = text.trim() ? await puzzlesIn(text) : [];
      this.#choose.hidden = puzzles.length < 2;
      setText(this.#choose, this.#page.words.choose.title(puzzles.length));
      // A choice that opened at each key would take the focus from the box.
      if (puzzles.length === 1 || (puzzles.length > 1 && !isTyped))
        await openOneOf(this.#page, puzzles);
      this.#page.unreadText = "";
      this.#act(() => {});
    } catch (error) {
      this.#choose.hidden = true;
      this.#fault.hidden = false;
      setText(this.#fault, errorSentence(error, this.#page.language));
    }
  }

  #draw() {
    const { words } = this.#page;
    const puzzle = this.#puzzle;
    const { verdict, solution } = solve(puzzle);
    const shown = this.#showsSolution ? solution : null;
    const looks = plainLooks(puzzle, shown ?? puzzle);
    markClashes(
      looks,
      validate(puzzle).conflicts.flatMap((conflict) => conflict.cells),
    );
    const current = looks[this.#board.grid.current];
    Object.assign(current, { frames: ["placed"], fill: current.fill ?? "placed-tint" });

    const remark = shown && verdict === "multiple" ? ` ${words.editor.oneOfMany}` : "";
    setText(this.#verdict, verdictText(puzzle, words.verdict) + remark);
    this.#verdict.classList.toggle("is-bad", solution === null);
    setText(this.#solve, shown ? words.editor.unsolve : words.editor.solve);
    this.#solve.disabled = solution === null;
    this.#undo.disabled = !this.#page.canUndo;
    this.#board.grid.describe(looks);
    this.#board.paint(looks, readPalette(this.#verdict));
  }
}
