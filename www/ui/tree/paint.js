// Draws a search tree with any pen: on screen, in a picture and on a worksheet. Kinds of node
// differ in shape or fill as well as in colour, so that it reads in black and white.

import { nameOf } from "../../replay/shape.js";
import { HALF_DIGIT, paintCross } from "../board/pieces.js";

/** @import { Pen } from "../board/paint.js" */
/** @import { Colour, Palette } from "../palette.js" */
/** @import { PlacedNode, TreeLayout } from "./layout.js" */
/** @import { NodeKind } from "./nodes.js" */

/**
 * @typedef {object} TreeText
 * @property {string} root
 * @property {(cell: number) => string} cellName
 * @property {(undos: number) => string} shortCount
 */

/** The width of a cell's name, as a share of the font size. */
const CELL_NAME_WIDTH = 2.3;

/** @type {Record<NodeKind, Colour>} */
const COLOURS = {
  root: "ink",
  path: "placed",
  kept: "kept",
  solution: "kept",
  undone: "undone",
  folded: "undone",
  deadEnd: "undone",
  untried: "muted",
};

/**
 * @param {import("../../locales/player.js").Words["tree"]} words
 * @param {import("../../replay/shape.js").Shape} shape
 * @returns {TreeText}
 */
export function treeText({ root, shortCount }, shape) {
  return { root, shortCount, cellName: (cell) => nameOf(cell, shape) };
}

/**
 * @param {Pen} pen
 * @param {TreeLayout} layout
 * @param {TreeText} text
 * @param {Palette} palette
 */
export function paintTree(pen, layout, text, palette) {
  const { marks, labels, labelSize } = layout;
  for (const { cell, x, y } of labels) {
    write(pen, text.cellName(cell), x, y, labelSize, palette.muted);
  }
  for (const mark of marks) paintEdge(pen, mark, palette);
  for (const mark of marks) {
    if (mark.node.kind === "root") paintRoot(pen, mark, text.root, labelSize, palette);
    else if (mark.node.kind === "deadEnd") paintDeadEnd(pen, mark, palette);
    else if (mark.node.kind === "folded") paintFolded(pen, mark, text, palette);
    else paintDigit(pen, mark, palette);
    paintCellLabel(pen, mark, layout, text, palette);
  }
}

/**
 * Writes text with its middle at a point.
 * @param {Pen} pen
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {string} colour
 */
function write(pen, text, x, y, size, colour, isBold = false) {
  pen.text(text, x, y + size * HALF_DIGIT, size, colour, isBold);
}

/** @type {(x: number, y: number, across: number, down?: number) => import("../board/paint.js").Rect} */
const around = (x, y, across, down = across) => ({
  x: x - across,
  y: y - down,
  width: 2 * across,
  height: 2 * down,
});

/** @type {(kind: NodeKind) => boolean} */
const isStanding = (kind) => kind === "path" || kind === "kept" || kind === "solution";

/** @type {(node: PlacedNode["node"]) => Colour} A branch that led to a solution has not failed. */
const colourOf = ({ kind, solutions }) => (solutions > 0 ? "kept" : COLOURS[kind]);

/** @type {(radius: number) => number} */
const thinLine = (radius) => Math.max(1.25, radius * 0.1);

/** @type {(pen: Pen, mark: PlacedNode, palette: Palette) => void} */
function paintEdge(pen, { node, parent, x, y, radius }, palette) {
  if (!parent) return;
  const { kind } = node;
  const weight = thinLine(radius) * (isStanding(kind) ? 2.5 : 1);
  pen.line(parent.x, parent.y, x, y, weight, palette[colourOf(node)], kind === "untried");
}

/** @type {(pen: Pen, mark: PlacedNode, word: string, size: number, palette: Palette) => void} */
function paintRoot(pen, { x, y }, word, size, palette) {
  pen.rounded(around(x, y, size * 1.7, size * 0.8), size * 0.8, { fill: palette.ink });
  write(pen, word, x, y, size, palette.paper, true);
}

/** @type {(pen: Pen, mark: PlacedNode, palette: Palette) => void} */
function paintDigit(pen, { node, x, y, radius }, palette) {
  const { kind, digit, merged, isCurrent, solutions } = node;
  const colour = palette[colourOf(node)];
  const weight = thinLine(radius);
  if (isStanding(kind)) {
    // The solution's nodes are square, so that they differ from the path by more than colour.
    const corner = kind === "path" ? 1 : 0.45;
    if (isCurrent) {
      const halo = radius * 1.22;
      pen.rounded(around(x, y, halo), halo * corner, {
        fill: palette.paper,
        stroke: colour,
        weight,
      });
    }
    pen.rounded(around(x, y, radius), radius * corner, { fill: colour });
  } else {
    pen.rounded(around(x, y, radius - weight / 2), radius, {
      fill: isCurrent && !solutions ? palette["undone-tint"] : palette.paper,
      stroke: colour,
      weight: isCurrent ? weight * 2 : weight,
      isDashed: kind === "untried",
    });
  }
  const ink = isStanding(kind) ? palette.paper : colour;
  const label = merged ? "…" : String(digit);
  write(pen, label, x, y, radius * (label.length > 1 ? 1.05 : 1.35), ink, kind !== "untried");
}

/** @type {(pen: Pen, mark: PlacedNode, palette: Palette) => void} */
function paintDeadEnd(pen, { node: { isCurrent }, x, y, radius }, palette) {
  const [fill, ink] = isCurrent
    ? [palette.undone, palette.paper]
    : [palette["undone-tint"], palette.undone];
  pen.rounded(around(x, y, radius * 0.82), radius * 0.22, { fill });
  paintCross(pen, x, y, radius * 0.36, radius * 0.17, ink);
}

/**
 * A card with the branch's first digit, and under it the branch's solutions or else its undos.
 * @type {(pen: Pen, mark: PlacedNode, text: TreeText, palette: Palette) => void}
 */
function paintFolded(pen, { node, x, y, radius }, text, palette) {
  const { digit, cost, solutions, merged, isCurrent } = node;
  const [colour, weight] = [palette[colourOf(node)], thinLine(radius)];
  const fill = palette[solutions ? "paper" : isCurrent ? "undone-tint" : "undone-wash"];
  const look = { fill, stroke: colour, weight: isCurrent ? weight * 2 : weight };
  const count = solutions ? `✓${text.shortCount(solutions)}` : text.shortCount(cost);
  const size = radius * Math.min(0.8, 3.3 / count.length);
  pen.rounded(around(x, y, radius * 1.22, radius * 1.1), radius * 0.3, look);
  write(pen, merged ? "…" : String(digit), x, y - radius * 0.42, radius * 1.1, colour, true);
  write(pen, count, x, y + radius * 0.58, size, palette.ink);
}

/** @type {(pen: Pen, mark: PlacedNode, layout: TreeLayout, text: TreeText, palette: Palette) => void} */
function paintCellLabel(pen, { node, x, y, radius, cellLabelRoom }, layout, text, palette) {
  if (cellLabelRoom === undefined || node.cell === null) return;
  const length = layout.isAcross ? 1.2 : CELL_NAME_WIDTH;
  const widest = layout.isAcross ? layout.levelPitch / (CELL_NAME_WIDTH + 0.4) : Infinity;
  const size = Math.min(layout.labelSize * 0.85, cellLabelRoom / length, widest);
  // Where there is no room, the node's tooltip still names its cell.
  if (size < layout.labelSize / 2) return;
  const offset = radius + (size * length) / 2;
  const [labelX, labelY] = layout.isAcross ? [x, y + offset] : [x + offset, y];
  write(pen, text.cellName(node.cell), labelX, labelY, size, palette.muted);
}
