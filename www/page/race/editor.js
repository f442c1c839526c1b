import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { SIZES } from "../../api/board.js";
import { solve, validate } from "../../api.js";
import { errorSentence } from "../../locales/errors.js";
import { PLAYER_WORDS } from "../../locales/player.js";
import {
  board,
  button,
  cellOf,
  digitsOf,
  focusCell,
  markClashes,
  plainLooks,
  shapeOf,
} from "../../player/shared.js";
import { Draft } from "./draft.js";
import { puzzleIn } from "./intake.js";
import { verdictText } from "./verdict.js";

/**
 * A puzzle's givens in a dialog. Each edit takes effect at once, and can be undone.
 * @param {import("../page.js").Page} page
 * @param {{ puzzle?: string, onChange?: (puzzle: string) => void, showsSolution?: boolean }} [options]
 *   By default it edits the race's puzzle.
 */
export function openEditor(page, options = {}) {
  const words = page.words.editor;
  const { onChange = (puzzle) => page.setPuzzle(puzzle) } = options;
  const draft = new Draft(options.puzzle ?? page.puzzle);
  let { showsSolution = false } = options;
  let text = page.unreadText;
  let fault = "";

  const focusCursor = () =>
    queueMicrotask(() =>
      focusCell(document.querySelector(".editor") ?? document.body, draft.cursor),
    );

  /**
   * @param {() => void} change
   * @param {boolean} [keepsFocus] Otherwise typing goes on in the grid.
   */
  function edit(change, keepsFocus) {
    const before = draft.puzzle;
    change();
    fault = "";
    if (draft.puzzle !== before) {
      showsSolution = false;
      onChange(draft.puzzle);
    }
    page.redraw();
    if (!keepsFocus) focusCursor();
  }

  /** @type {(label: string, change: () => void, isDisabled?: boolean) => unknown} */
  const tool = (label, change, isDisabled) =>
    button(label, ({ detail }) => edit(change, detail === 0), { isDisabled });

  /** Text that is read leaves its box, so it can't overwrite later edits. Refused text stays. */
  async function read() {
    try {
      const puzzle = await puzzleIn(page, text);
      if (!puzzle) return;
      text = page.unreadText = "";
      edit(() => draft.replace(puzzle));
    } catch (error) {
      page.unreadText = text;
      fault = errorSentence(error, page.language);
      page.redraw();
      document.querySelector(".editor")?.parentElement?.scrollTo(0, 0);
    }
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key } = event;
    if (!(cellOf(event) >= 0) || event.altKey) return;
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z") return;
      edit(() => draft.undo());
    } else if (/^[0. ]$/.test(key)) edit(() => draft.type());
    else if (digitsOf(shapeOf(draft.puzzle)).includes(Number(key))) edit(() => draft.type(key));
    else if (key === "Backspace") edit(() => draft.backspace());
    else if (key === "Delete") edit(() => draft.write());
    else return;
    event.preventDefault();
  }

  /** @param {Event} event */
  function onText(event) {
    text = /** @type {HTMLTextAreaElement} */ (event.target).value;
    page.redraw();
    if (event instanceof InputEvent && /^insertFrom(Paste|Drop)/.test(event.inputType)) read();
  }

  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    if (event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    text = event.clipboardData?.getData("text") ?? "";
    read();
  }

  /** @param {FocusEvent} event */
  function onFocus(event) {
    if (cellOf(event) >= 0) draft.moveTo(cellOf(event));
    page.redraw();
  }

  function render() {
    const { puzzle } = draft;
    const { verdict, solution } = solve(puzzle);
    const shown = showsSolution ? solution : null;
    const looks = plainLooks(puzzle, shown ?? puzzle);
    markClashes(
      looks,
      validate(puzzle).conflicts.flatMap((conflict) => conflict.cells),
    );
    const current = looks[draft.cursor];
    Object.assign(current, { frames: ["placed"], fill: current.fill ?? "placed-tint" });
    const remark = shown && verdict === "multiple" ? ` ${words.oneOfMany}` : "";
    const digits = digitsOf(shapeOf(puzzle)).map(String);
    return html`<div class="editor" @keydown=${{ handleEvent: onKey, capture: true }} @paste=${onPaste} @focusin=${onFocus}>
      <div class="editor-news">
        <p class="editor-verdict ${solution ? "" : "is-bad"}" role="status" ?hidden=${fault !== ""}
          >${verdictText(puzzle, page.words.verdict) + remark}</p>
        ${fault ? html`<p class="fault" role="alert">${fault}</p>` : nothing}
      </div>
      ${board({ looks, label: words.board, words: PLAYER_WORDS[page.language], onPick: (cell) => edit(() => draft.moveTo(cell)) })}
      <div class="editor-tools">
        <div class="pad" role="group" aria-label=${words.pad}>
          ${digits.map((digit) => tool(digit, () => draft.write(digit)))}
          <button type="button" aria-label=${words.erase} @click=${() => edit(() => draft.write())}>⌫</button>
        </div>
        <div class="actions">
          ${tool(shown ? words.unsolve : words.solve, () => (showsSolution = !showsSolution), !solution)}
          ${button(words.clear, () => edit(() => draft.clear(digits.length)))}
          ${tool(words.undo, () => draft.undo(), !draft.canUndo)}
        </div>
        <div class="actions sizes" role="group" aria-label=${words.emptyBoard}>
          <span class="note">${words.emptyBoard}</span>
          ${SIZES.map((size) => button(`${size}×${size}`, () => edit(() => draft.clear(size))))}
        </div>
        <p class="note">${words.hint(digits.length)}</p>
        <label>${words.paste}<textarea rows="2" spellcheck="false" .value=${live(text)} @input=${onText}></textarea></label>
        <div class="actions finish">
          ${button(words.read, read, { isDisabled: !text.trim() })}
          ${button(words.done, () => close(), { class: "primary" })}
        </div>
      </div>
    </div>`;
  }

  page.shownPlayer?.pause();
  const close = page.openDialog({ title: words.title, render });
  focusCursor();
}
