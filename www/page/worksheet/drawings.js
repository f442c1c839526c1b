// A worksheet's boards and trees, as SVG in black and white.

import { shapeOf } from "../../replay/shape.js";
import { paintBoard, plainLooks } from "../../ui/board/paint.js";
import { layOutTree } from "../../ui/tree/layout.js";
import { paintTree, treeText } from "../../ui/tree/paint.js";
import { paletteOf, svgOf } from "../share/pictures/formats.js";

/** @import { Pen } from "../../ui/board/paint.js" */
/** @import { Palette } from "../../ui/palette.js" */
/** @import { Tree } from "../../ui/tree/nodes.js" */

// In pixels at a font size of `EM`, in the proportions that worksheet.css leaves for them.
const EM = 14;
const BOARD = { width: 250, height: 250 };
const TREE = { height: 39 * EM, wide: 27 * EM, narrow: 20 * EM };

const BLACK = "#000";
const INKS = { ink: BLACK, placed: BLACK, kept: BLACK, undone: BLACK, muted: "#444", line: "#aaa" };

/**
 * @param {{ width: number, height: number }} size
 * @param {string} title
 * @param {(pen: Pen, palette: Palette) => void} paint
 */
function drawing(size, title, paint) {
  const palette = { ...paletteOf("light"), ...INKS, "undone-tint": "#ddd", textSize: EM };
  const part = {
    box: { x: 0, y: 0, ...size },
    paint: (/** @type {Pen} */ pen) => paint(pen, palette),
  };
  return svgOf({ ...size, title, palette, parts: [part] });
}

/**
 * @param {string} puzzle
 * @param {string} board
 * @param {string} title
 */
export function boardDrawing(puzzle, board, title) {
  // With no colour to tell them apart, the givens stand on grey.
  const looks = plainLooks(puzzle, board);
  for (const look of looks) if (look.isGiven) look.fill = "shade";
  return drawing(BOARD, title, (pen, palette) => {
    paintBoard(pen, { ...BOARD, hasLabels: true, shape: shapeOf(puzzle) }, looks, {
      ...palette,
      shade: "#e8e8e8",
    });
  });
}

/**
 * @param {Tree} tree
 * @param {import("../../replay/shape.js").Shape} shape
 * @param {import("../../locales/player.js").Words["tree"]} words
 * @param {boolean} isNarrow
 */
export function treeDrawing(tree, shape, words, isNarrow) {
  const box = { width: isNarrow ? TREE.narrow : TREE.wide, height: TREE.height };
  // Paper doesn't scroll, so a deep tree is drawn smaller, with labels as large as will fit.
  const overflow = layOutTree(tree, box, EM).height / box.height;
  const layout = layOutTree(tree, box, EM / overflow);
  if (overflow > 1) layout.labelSize = Math.min(layout.levelPitch * 0.66, EM * 0.8);
  return drawing(box, words.title, (pen, palette) => {
    paintTree(pen, layout, treeText(words, shape), palette);
  });
}
