// A board: a canvas, and over it a transparent grid for pointers, keyboards and screen readers.

import { html, noChange, nothing } from "lit-html";
import { cellName } from "../../locales/format.js";
import { shapeOf } from "../../replay/shape.js";
import { canvas } from "../canvas.js";
import { canvasPen } from "./canvas-pen.js";
import { LABEL_SHARE, paintBoard } from "./paint.js";

/**
 * @typedef {object} BoardOptions
 * @property {import("./paint.js").CellLook[]} looks
 * @property {import("../../replay/shape.js").Shape} [shape] Without it, the board is a Sudoku.
 * @property {string} label
 * @property {import("../../locales/player.js").Words} words
 * @property {boolean} [hasLabels] Rows and columns are labelled, unless this is `false`.
 * @property {boolean} [isFast] Steps are flying by, so the cells' descriptions are left as they are.
 * @property {(cell: number) => void} [onPick] For a click, Enter or Space on a cell.
 * @property {string} [prompt] See `focusPrompt`.
 * @property {unknown} [overlay] Laid exactly over the cells.
 */

/**
 * As large a square as its place allows.
 * @param {BoardOptions} options
 */
export function board({ looks, shape = shapeOf(looks), label, words, ...options }) {
  const { hasLabels = true, isFast, onPick, prompt, overlay } = options;
  const { size } = shape;
  const lines = Array.from({ length: size }, (_, line) => line);
  const gridCell = (/** @type {number} */ cell) =>
    html`<div role="gridcell" data-cell=${cell} tabindex=${cell === 0 ? 0 : -1}
      ><span class="unseen">${words.describeCell(cellName(cell, size), looks[cell])}</span></div>`;
  const gridRow = (/** @type {number} */ row) =>
    html`<div role="row">${lines.map((column) => gridCell(row * size + column))}</div>`;

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const cell = cellOf(event);
    const neighbour = movedBy(event.key, cell, size);
    if (neighbour !== undefined) focusCell(/** @type {Element} */ (event.currentTarget), neighbour);
    else if (onPick && (event.key === "Enter" || event.key === " ")) onPick(cell);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return html`<div class="board-slot"><div class="board" part="board">
    ${canvas((frame, palette) =>
      paintBoard(
        canvasPen(frame.context, palette.font),
        { ...frame, hasLabels, shape },
        looks,
        palette,
      ),
    )}
    <div class="cells" .style=${`--margin: ${hasLabels ? LABEL_SHARE * 100 : 0}%`}>
      ${overlay}
      <div class="grid ${onPick ? "picking" : ""}" role="grid" aria-label=${label}
        data-prompt=${prompt ?? nothing} @keydown=${onKey} @focusin=${makeTabStop}
        @click=${(/** @type {Event} */ event) => cellOf(event) >= 0 && onPick?.(cellOf(event))}
      >${isFast ? noChange : lines.map(gridRow)}</div>
    </div>
  </div></div>`;
}

/**
 * @param {Element} root It holds one board.
 * @param {number} cell
 */
export function focusCell(root, cell) {
  /** @type {HTMLElement | null} */ (root.querySelector(`[data-cell="${cell}"]`))?.focus({
    preventScroll: true,
  });
}

/**
 * The cell that an event happened in, or `NaN`.
 * @param {Event} event
 */
export function cellOf({ target }) {
  return Number(/** @type {HTMLElement} */ (target).dataset.cell);
}

/** @param {FocusEvent} event */
function makeTabStop({ target, currentTarget }) {
  const grid = /** @type {Element} */ (currentTarget);
  grid.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
  /** @type {HTMLElement} */ (target).tabIndex = 0;
}

/**
 * @param {string} key
 * @param {number} cell
 * @param {number} size
 */
function movedBy(key, cell, size) {
  const [row, column] = [Math.floor(cell / size), cell % size];
  const place = {
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    Home: [row, 0],
    End: [row, size - 1],
  }[key]?.map((line) => Math.max(0, Math.min(size - 1, line)));
  return place && place[0] * size + place[1];
}
