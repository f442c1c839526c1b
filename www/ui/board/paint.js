// Draws a board with any pen, so that the canvas and an exported picture are the same drawing.

import { digitsOn, shapeOf, squareOf } from "../../replay/shape.js";
import { HALF_DIGIT, PIECES, paintCross } from "./pieces.js";

/** @import { Shape } from "../../replay/shape.js" */
/** @import { Colour, Palette } from "../palette.js" */

/**
 * How one square looks.
 * @typedef {object} CellLook
 * @property {string} [digit] On a chessboard, any digit is drawn as a queen.
 * @property {boolean} [isGiven]
 * @property {Colour} [ink] The digit's or the cross's colour, if not that of its kind.
 * @property {Colour} [fill]
 * @property {Colour[]} [frames] Outlines, from the outside in.
 * @property {boolean} [isRinged] A guess with other digits still to try.
 * @property {boolean} [isStruck] A digit that has just been undone.
 * @property {boolean} [isTrial] A digit that the loop is looking at, and has not placed.
 * @property {boolean} [isDeadEnd]
 * @property {boolean} [isClash]
 * @property {boolean} [isAttacked] The value that this square stands for is ruled out.
 * @property {number[]} [attacks] The squares that its value rules out, where the sentence says so.
 * @property {number[]} [candidates]
 * @property {number[]} [removed] Candidates that have just gone, and are shown struck out.
 * @property {"marks" | "large"} [pencil] How the candidates show. `marks` keeps a place for
 *   every digit. `large` is for a projector: they are packed together, and grow as far as the cell allows.
 */

/**
 * Coordinates are pixels. Text is centred on `x`, with its baseline at `y`.
 * @typedef {object} Pen
 * @property {(x: number, y: number, width: number, height: number, colour: string) => void} box
 * @property {(x: number, y: number, radius: number, weight: number, colour: string) => void} ring
 * @property {(x1: number, y1: number, x2: number, y2: number, weight: number, colour: string, isDashed?: boolean) => void} line
 * @property {(box: Rect, radius: number, look: ShapeLook) => void} rounded A box with round corners, or a disc.
 * @property {(points: number[][], colour: string) => void} polygon
 * @property {(text: string, x: number, y: number, size: number, colour: string, isBold?: boolean) => void} text
 */

/** @typedef {{ x: number, y: number, width: number, height: number }} Rect */
/** @typedef {{ fill: string, stroke?: string, weight?: number, isDashed?: boolean }} ShapeLook */

/** @param {number} weight A dashed line's. The lengths of its dashes and gaps. */
export const dashesFor = (weight) => [weight * 1.6, weight * 2.6];

/** The share of a board's side that its row and column labels take. */
export const LABEL_SHARE = 0.07;

/** On a larger board, a label has room for its number but not for an `r` or a `c`. */
const MOST_LETTERED = 9;

/**
 * The givens and any other digits of `board`, with nothing marked.
 * @param {string} givens
 * @param {string} [board]
 * @returns {CellLook[]}
 */
export function plainLooks(givens, board = givens) {
  const [shape, given] = [shapeOf(givens), digitsOn(givens)];
  const looks = Array.from({ length: shape.size ** 2 }, () => ({}));
  digitsOn(board).forEach((digit, cell) => {
    const look = { digit: String(digit), isGiven: given[cell] > 0 };
    if (digit) looks[squareOf({ cell, digit }, shape)] = look;
  });
  return looks;
}

/**
 * A value that has just been undone. One that led to a solution has not failed.
 * @param {{ placement: { digit: number }, solutions?: number }} undo
 * @param {boolean} [isFilled]
 * @returns {CellLook}
 */
export function undoneLook({ placement, solutions }, isFilled) {
  const look = { digit: String(placement.digit), isStruck: true };
  if (solutions) return { ...look, ink: "kept" };
  return { ...look, ink: "undone", ...(isFilled && { fill: "undone-tint" }) };
}

/**
 * @param {CellLook[]} looks
 * @param {number[]} cells
 */
export function markClashes(looks, cells) {
  /** @type {CellLook} */
  const clash = { isClash: true, fill: "undone-tint", ink: "undone", frames: ["undone"] };
  for (const cell of cells) Object.assign(looks[cell], clash);
}

/**
 * @param {Pen} pen
 * @param {{ width: number, height: number, scale?: number, hasLabels?: boolean, shape?: Shape }} frame
 *   Its size is in whole pixels, `scale` of them to a CSS pixel. Without a shape it is a Sudoku.
 * @param {CellLook[]} looks
 * @param {Palette} palette
 */
export function paintBoard(pen, frame, looks, palette) {
  const { width, height, scale = 1, hasLabels, shape = shapeOf(looks) } = frame;
  const { size } = shape;
  const pieces = PIECES[shape.problem];
  const margin = hasLabels ? Math.round(width * LABEL_SHARE) : 0;
  const side = (width - margin) / size;
  const thin = Math.max(1, Math.round(width / 400));
  const thick = Math.max(2, Math.round(width / 180));
  const lines = Array.from({ length: size + 1 }, (_, line) => line);
  const [xs, ys] = [width, height].map((length) =>
    lines.map((line) => Math.round(margin + thick / 2 + (line * (length - margin - thick)) / size)),
  );
  const boxes = looks.map((_, cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    const [x, y] = [xs[column], ys[row]];
    return { x, y, width: xs[column + 1] - x, height: ys[row + 1] - y };
  });

  pen.box(margin, margin, width - margin, height - margin, palette.paper);
  looks.forEach((look, cell) => {
    const box = boxes[cell];
    const fill = look.fill ?? pieces.ground(look, Math.floor(cell / size), cell % size);
    if (fill) pen.box(box.x, box.y, box.width, box.height, palette[fill]);
  });
  for (const weight of [thin, thick]) {
    const colour = weight === thin ? palette.line : palette.ink;
    const half = Math.ceil(weight / 2);
    for (const line of lines) {
      if (weight === thin || line % shape.boxColumns === 0)
        pen.box(xs[line] - half, margin, weight, height - margin, colour);
      if (weight === thin || line % shape.boxRows === 0)
        pen.box(margin, ys[line] - half, width - margin, weight, colour);
    }
  }
  const labelSize = Math.min(margin * 0.66, palette.textSize * scale, side * 0.7);
  const [r, c] = size > MOST_LETTERED ? ["", ""] : ["r", "c"];
  for (const line of hasLabels ? lines.slice(1) : []) {
    const [x, y] = [(xs[line - 1] + xs[line]) / 2, (ys[line - 1] + ys[line]) / 2];
    pen.text(c + line, x, margin * 0.72, labelSize, palette.muted);
    pen.text(r + line, margin * 0.45, y + labelSize * HALF_DIGIT, labelSize, palette.muted);
  }
  const centres = boxes.map((box) => [box.x + box.width / 2 - 0.5, box.y + box.height / 2 - 0.5]);
  looks.forEach(({ attacks = [] }, cell) => {
    for (const target of pieces.showsAttacks ? attacks : []) {
      const [[x1, y1], [x2, y2]] = [centres[cell], centres[target]];
      pen.line(x1, y1, x2, y2, Math.max(side * 0.04, scale), palette.undone);
    }
  });
  looks.forEach((look, cell) => {
    look.frames?.forEach((colour, depth) => {
      paintFrame(pen, boxes[cell], depth * thick, thick, palette[colour]);
    });
    const [x, y] = centres[cell];
    const ink = palette[look.ink ?? (look.isGiven ? "ink" : "placed")];
    // Boxes differ by a pixel, and what stands in them must not, so it is sized by the mean side.
    paintContent({ pen, x, y, side, ink, palette }, look, pieces, size);
  });
}

/**
 * @param {Pen} pen
 * @param {Rect} box
 * @param {number} inset
 * @param {number} weight
 * @param {string} colour
 */
function paintFrame(pen, box, inset, weight, colour) {
  const [x, y] = [box.x + inset, box.y + inset];
  const [width, height] = [box.width - 2 * inset - 1, box.height - 2 * inset - 1];
  pen.box(x, y, width, weight, colour);
  pen.box(x, y + height - weight, width, weight, colour);
  pen.box(x, y, weight, height, colour);
  pen.box(x + width - weight, y, weight, height, colour);
}

/**
 * @param {import("./pieces.js").Square} square
 * @param {CellLook} look
 * @param {import("./pieces.js").Pieces} pieces
 * @param {number} boardSize
 */
function paintContent(square, look, pieces, boardSize) {
  const { pen, x, y, side, ink } = square;
  if (look.isDeadEnd) {
    paintCross(pen, x, y, 0.17 * side, 0.09 * side, ink);
  } else if (look.digit) {
    pieces.paintValue(square, look);
    const reach = (pieces.ring - 0.1) * side;
    if (look.isRinged) pen.ring(x, y, pieces.ring * side, side * 0.04, ink);
    if (look.isStruck) pen.line(x - reach, y + reach, x + reach, y - reach, side * 0.05, ink);
  } else {
    pieces.paintEmpty(square, look, boardSize);
  }
}
