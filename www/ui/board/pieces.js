// What stands on a square of each problem's board: a value, or the values that are still possible.

/** @import { Colour, Palette } from "../palette.js" */
/** @import { CellLook, Pen } from "./paint.js" */

/**
 * One square: its centre and side in pixels, and the colour of its value.
 * @typedef {{ pen: Pen, x: number, y: number, side: number, ink: string, palette: Palette }} Square
 */

/**
 * @typedef {object} Pieces
 * @property {(look: CellLook, row: number, column: number) => Colour | undefined} ground
 *   The colour of a square that has no fill.
 * @property {(square: Square, look: CellLook) => void} paintValue
 * @property {(square: Square, look: CellLook, boardSize: number) => void} paintEmpty
 * @property {number} ring The radius of the ring round a guess, as a share of the side.
 * @property {boolean} showsAttacks
 * @property {(keyof import("../../locales/player.js").Words["legend"])[]} legend
 */

/** Half the height of a digit, as a share of the font size. */
export const HALF_DIGIT = 0.36;

/** The right half of a queen's crown, from its middle point down, as shares of the square's side. */
const CROWN = [
  [0, -0.31],
  [0.08, -0.02],
  [0.19, -0.26],
  [0.19, 0.01],
  [0.34, -0.15],
  [0.21, 0.18],
  [0.24, 0.28],
];
const QUEEN = [...CROWN, ...CROWN.map(([across, down]) => [-across, down]).reverse()];

/** @type {Record<import("../../replay/shape.js").Problem, Pieces>} */
export const PIECES = {
  sudoku: {
    ground: () => undefined,
    paintValue({ pen, x, y, side, ink }, { digit = "", isGiven }) {
      pen.text(digit, x, y + 0.62 * HALF_DIGIT * side, 0.62 * side, ink, !isGiven);
    },
    paintEmpty: paintPencilMarks,
    ring: 0.4,
    showsAttacks: false,
    legend: ["given", "placed", "open", "undone", "deadEnd"],
  },
  queens: {
    ground: ({ attacks }, row, column) =>
      attacks ? "undone-tint" : (row + column) % 2 ? "line" : undefined,
    paintValue({ pen, x, y, side, ink }) {
      const points = QUEEN.map(([across, down]) => [x + across * side, y + down * side]);
      pen.polygon(points, ink);
    },
    paintEmpty({ pen, x, y, side, palette }, { candidates, removed, isAttacked }) {
      const radius = 0.16 * side;
      const dot = { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
      if (candidates?.length) pen.rounded(dot, radius, { fill: palette.placed });
      else if (removed?.length) paintCross(pen, x, y, 0.18 * side, 0.08 * side, palette.placed);
      else if (isAttacked) paintCross(pen, x, y, 0.13 * side, 0.04 * side, palette.muted);
    },
    ring: 0.45,
    showsAttacks: true,
    legend: ["placed", "open", "attacked", "undone", "deadEnd"],
  },
};

/** @type {(pen: Pen, x: number, y: number, reach: number, weight: number, colour: string) => void} */
export function paintCross(pen, x, y, reach, weight, colour) {
  pen.line(x - reach, y - reach, x + reach, y + reach, Math.max(weight, 1), colour);
  pen.line(x - reach, y + reach, x + reach, y - reach, Math.max(weight, 1), colour);
}

/** @type {Pieces["paintEmpty"]} */
function paintPencilMarks({ pen, x, y, side, palette }, look, boardSize) {
  const { candidates = [], removed = [] } = look;
  const digits = [...candidates, ...removed].sort();
  const isPacked = look.pencil === "large";
  const { columns, rows, size, pitch } = pencilGrid(isPacked ? digits.length : boardSize);
  digits.forEach((digit, index) => {
    const place = isPacked ? index : digit - 1;
    const midX = x + ((place % columns) - (columns - 1) / 2) * pitch * side;
    const midY = y + (Math.floor(place / columns) - (rows - 1) / 2) * Math.max(pitch, size) * side;
    const isGone = removed.includes(digit);
    const colour = isGone ? palette.placed : palette.muted;
    pen.text(String(digit), midX, midY + size * HALF_DIGIT * side, size * side, colour);
    const reach = 0.4 * size * side;
    if (isGone) pen.line(midX - reach, midY + reach, midX + reach, midY - reach, reach / 4, colour);
  });
}

/**
 * The grid in which this many pencil marks are largest. Lengths are shares of the cell's side.
 * @param {number} marks
 */
function pencilGrid(marks) {
  const columns = Math.ceil(Math.sqrt(marks));
  const rows = Math.ceil(marks / columns);
  return {
    columns,
    rows,
    size: rows > 2 ? 0.29 : columns > 2 ? 0.35 : 0.4,
    pitch: columns > 2 ? 0.28 : 0.38,
  };
}
