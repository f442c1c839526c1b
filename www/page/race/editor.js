import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { SIZES } from "../../api/board.js";
import { solve, validate } from "../../api.js";
import { errorSentence } from "../../locales/errors.js";
import { dateAndTime } from "../../locales/format.js";
import { PLAYER_WORDS } from "../../locales/player.js";
import { digitsOf, shapeOf } from "../../replay/shape.js";
import { board, cellOf, focusCell } from "../../ui/board/board.js";
import { markClashes, plainLooks } from "../../ui/board/paint.js";
import { button } from "../../ui/buttons.js";
import { storageFault } from "../storage.js";
import { storageWarning } from "../storage-warning.js";
import { chooseFrom, choosePuzzle } from "./choose-puzzle.js";
import { GridEdits } from "./grid-edits.js";
import { readPuzzles } from "./intake.js";
import { TextBox } from "./text-box.js";
import { newEntryName, saveTyped, typedEarlier } from "./typed-puzzles.js";
import { verdictText } from "./verdict.js";

/**
 * A puzzle's givens in a dialog. Each edit takes effect at once, is saved, and can be undone.
 * @param {import("../page.js").Page} page
 * @param {{ puzzle?: string, onChange?: (puzzle: string) => void, showsSolution?: boolean }} [options]
 *   By default it edits the race's puzzle.
 */
export function openEditor(page, options = {}) {
  const { view } = page;
  const words = page.words.editor;
  const { puzzle: original = page.sudoku, onChange = (puzzle) => page.setPuzzle(puzzle) } = options;
  const grid = new GridEdits(original);
  const box = new TextBox(page);
  const cannotSave = storageFault();
  const [latest] = typedEarlier();
  let gridName = newEntryName();
  let { showsSolution = false } = options;
  /** Done reads the text, unless the reader has turned to the grid since. */
  let isTextNewer = !showsSolution && latest?.kind !== "grid";
  let isPastingOverAll = false;
  let fault = "";

  const focusCursor = () =>
    queueMicrotask(() =>
      focusCell(document.querySelector(".editor") ?? document.body, grid.cursor),
    );

  /**
   * @param {() => void} change
   * @param {boolean} [keepsFocus] Otherwise typing goes on in the grid.
   */
  function edit(change, keepsFocus) {
    const before = grid.puzzle;
    change();
    fault = "";
    if (grid.puzzle !== before) {
      [showsSolution, isTextNewer] = [false, false];
      saveTyped({ name: gridName, kind: "grid", value: grid.puzzle });
      onChange(grid.puzzle);
    }
    page.redraw();
    if (!keepsFocus) focusCursor();
  }

  /** @param {() => void} change Starts another puzzle, so the one before stays saved beside it. */
  function startAnother(change) {
    gridName = newEntryName();
    edit(change);
  }

  /**
   * Puts the puzzle in `text` on the grid. Text that is refused goes to the box, to be corrected.
   * @param {string} text
   * @returns {Promise<boolean>} Whether it was read.
   */
  async function read(text) {
    try {
      const { boards, skipped } = await readPuzzles(text);
      const puzzle = boards.length === 1 ? boards[0] : await choosePuzzle(page, boards, skipped);
      if (!puzzle) return false;
      // Text that is read leaves the box, so that it can't overwrite later edits.
      if (text === box.text) box[boards.length === 1 ? "edit" : "replace"]("");
      startAnother(() => grid.replace(puzzle));
      return true;
    } catch (error) {
      if (text !== box.text) box.replace(text);
      fault = errorSentence(error, page.language);
      page.redraw();
      document.querySelector(".editor")?.parentElement?.scrollTo(0, 0);
      return false;
    }
  }

  /** Unreadable text holds the dialog open once, to show the cause. */
  async function finish() {
    if (box.isBlank || !isTextNewer || fault || (await read(box.text))) close();
  }

  async function openEarlier() {
    const chosen = await chooseFrom(page, typedEarlier(), {
      title: words.earlier,
      describe: ({ kind, value, time }) => ({
        label: dateAndTime(time, page.language),
        note: kind === "grid" ? verdictText(value, page.words.verdict) : words.unreadText,
        text: value,
      }),
    });
    if (chosen?.kind === "grid") startAnother(() => grid.replace(chosen.value));
    else if (chosen) onTextChange(() => box.replace(chosen.value));
  }

  /** @param {boolean} [isInterrupted] */
  function onClose(isInterrupted) {
    const { puzzle } = grid;
    const isGridOffScreen = isInterrupted && puzzle !== original;
    if (!isGridOffScreen && box.isBlank) return;
    function reopen() {
      page.show(view);
      if (isGridOffScreen) onChange(puzzle);
      else page.update({ notice: undefined });
      openEditor(page, { puzzle, onChange });
    }
    page.tell(isGridOffScreen ? words.gridKept : words.textKept, {
      label: words.reopen,
      act: reopen,
    });
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.altKey || event.target instanceof HTMLTextAreaElement) return;
    const change = event.ctrlKey || event.metaKey ? shortcut(event) : gridKey(event);
    if (!change) return;
    event.preventDefault();
    edit(change);
  }

  /** @param {KeyboardEvent} event */
  function shortcut({ key, shiftKey }) {
    if (!/^[yz]$/i.test(key)) return undefined;
    return () => (shiftKey || /y/i.test(key) ? grid.redo() : grid.undo());
  }

  /** @param {KeyboardEvent} event */
  function gridKey(event) {
    const { key } = event;
    if (!(cellOf(event) >= 0)) return undefined;
    if (/^[0. ]$/.test(key)) return () => grid.type();
    if (digitsOf(shapeOf(grid.puzzle)).includes(Number(key))) return () => grid.type(key);
    return { Backspace: () => grid.backspace(), Delete: () => grid.write() }[key];
  }

  /** @param {() => void} change */
  function onTextChange(change) {
    change();
    [isTextNewer, fault] = [true, ""];
    page.redraw();
  }

  /** @param {{ target: HTMLTextAreaElement }} event */
  function onInput({ target }) {
    // A paste of the whole text is read at once. One into the middle of it is only typing.
    onTextChange(() => box[isPastingOverAll ? "replace" : "edit"](target.value));
    if (isPastingOverAll && !box.isBlank) read(box.text);
    isPastingOverAll = false;
  }

  /** @param {InputEvent & { target: HTMLTextAreaElement }} event */
  function onBeforeInput({ inputType, target: { selectionStart, selectionEnd, value } }) {
    const isAllSelected = selectionEnd - selectionStart === value.length;
    isPastingOverAll = isAllSelected && /^insertFrom(Paste|Drop)/.test(inputType);
  }

  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    const text = event.clipboardData?.getData("text");
    if (!text || event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    read(text);
  }

  /** @param {FocusEvent} event */
  function onFocus(event) {
    if (cellOf(event) >= 0) grid.moveTo(cellOf(event));
    page.redraw();
  }

  /** @type {(label: string, change: () => void, isDisabled?: boolean) => unknown} */
  const tool = (label, change, isDisabled) =>
    button(label, ({ detail }) => edit(change, detail === 0), { isDisabled });

  function render() {
    const { puzzle } = grid;
    const { verdict, solution } = solve(puzzle);
    const shown = showsSolution ? solution : null;
    const looks = plainLooks(puzzle, shown ?? puzzle);
    markClashes(
      looks,
      validate(puzzle).conflicts.flatMap((conflict) => conflict.cells),
    );
    const current = looks[grid.cursor];
    Object.assign(current, { frames: ["placed"], fill: current.fill ?? "placed-tint" });
    const remark = shown && verdict === "multiple" ? ` ${words.oneOfMany}` : "";
    const digits = digitsOf(shapeOf(puzzle)).map(String);
    return html`<div class="editor" @keydown=${{ handleEvent: onKey, capture: true }} @paste=${onPaste} @focusin=${onFocus}>
      <div class="editor-news">
        <p class="editor-verdict ${solution ? "" : "is-bad"}" role="status" ?hidden=${fault !== ""}
          >${verdictText(puzzle, page.words.verdict) + remark}</p>
        ${fault ? html`<p class="fault" role="alert">${fault}</p>` : nothing}
      </div>
      ${board({ looks, label: words.board, words: PLAYER_WORDS[page.language], onPick: (cell) => edit(() => grid.moveTo(cell)) })}
      <div class="editor-tools">
        <div class="pad" role="group" aria-label=${words.pad}>
          ${digits.map((digit) => tool(digit, () => grid.write(digit)))}
          <button type="button" aria-label=${words.erase} @click=${() => edit(() => grid.write())}>⌫</button>
        </div>
        <div class="actions">
          ${tool(shown ? words.unsolve : words.solve, () => (showsSolution = !showsSolution), !solution)}
          ${button(words.clear, () => startAnother(() => grid.clear(digits.length)))}
          <div class="actions">
            ${button(words.undo, () => edit(() => grid.undo()), { isDisabled: !grid.canUndo })}
            ${button(words.redo, () => edit(() => grid.redo()), { isDisabled: !grid.canRedo })}
          </div>
        </div>
        <div class="actions sizes" role="group" aria-label=${words.emptyBoard}>
          <span class="note">${words.emptyBoard}</span>
          ${SIZES.map((size) => button(`${size}×${size}`, () => startAnother(() => grid.clear(size))))}
        </div>
        <p class="note">${words.hint(digits.length)}</p>
        <label>${words.paste}<textarea rows="2" spellcheck="false" .value=${live(box.text)}
          @beforeinput=${onBeforeInput} @input=${onInput}></textarea></label>
        ${box.isBlank ? nothing : storageWarning(page, cannotSave)}
        ${latest ? button(`${words.earlier}…`, openEarlier, { class: "link" }) : nothing}
        <div class="actions finish">
          ${button(words.read, () => read(box.text), { isDisabled: box.isBlank })}
          ${button(words.done, finish, { class: "primary" })}
        </div>
      </div>
    </div>`;
  }

  page.shownPlayer?.pause();
  const close = page.openDialog({ title: words.title, render, onClose });
  focusCursor();
}
