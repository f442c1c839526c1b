import { h, setAttribute, setText } from "../dom.js";

/** @import { CellLook } from "./paint.js" */
/** @import { Words } from "../../locales/player.js" */

/** @type {Record<string, (row: number, column: number) => [number, number]>} */
const MOVES = {
  ArrowLeft: (row, column) => [row, column - 1],
  ArrowRight: (row, column) => [row, column + 1],
  ArrowUp: (row, column) => [row - 1, column],
  ArrowDown: (row, column) => [row + 1, column],
  Home: (row) => [row, 0],
  End: (row) => [row, 8],
};

/** The board for keyboards and screen readers: a clear grid that lies over the canvas. */
export class Grid {
  /** The cell that Tab leads to. */
  current = 0;
  /** @type {((cell: number) => void) | undefined} */
  #onPick;
  #words;
  #labels = Array.from({ length: 81 }, () => h("span", { class: "unseen" }));
  #cells;

  /**
   * @param {string} label
   * @param {Words} words
   */
  constructor(label, words) {
    this.#words = words;
    this.#cells = this.#labels.map((text, cell) => {
      const onclick = () => this.#onPick?.(cell);
      const onfocus = () => this.#makeCurrent(cell);
      return h("div", { role: "gridcell", tabindex: cell ? -1 : 0, onclick, onfocus }, text);
    });
    const rows = Array.from({ length: 9 }, (_, row) =>
      h("div", { role: "row" }, ...this.#cells.slice(row * 9, row * 9 + 9)),
    );
    const props = { class: "grid", role: "grid", "aria-label": label, onkeydown: this.#onKey };
    this.element = h("div", props, ...rows);
  }

  /** @param {((cell: number) => void) | undefined} onPick For a click, Enter or Space on a cell. */
  setPicking(onPick) {
    this.#onPick = onPick;
    this.element.classList.toggle("picking", onPick !== undefined);
  }

  /** @param {number} cell */
  focus(cell) {
    this.#cells[cell].focus({ preventScroll: true });
  }

  /** @param {CellLook[]} looks */
  describe(looks) {
    looks.forEach((look, cell) => {
      setText(this.#labels[cell], this.#words.describeCell(cell, look));
    });
  }

  /** @param {number} cell */
  #makeCurrent(cell) {
    setAttribute(this.#cells[this.current], "tabindex", -1);
    setAttribute(this.#cells[cell], "tabindex", 0);
    this.current = cell;
  }

  /** @param {KeyboardEvent} event */
  #onKey = (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const move = MOVES[event.key]?.(Math.floor(this.current / 9), this.current % 9);
    if (move) {
      const [row, column] = move.map((line) => Math.max(0, Math.min(8, line)));
      this.focus(row * 9 + column);
    } else if (this.#onPick && (event.key === "Enter" || event.key === " ")) {
      this.#onPick(this.current);
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  };
}
