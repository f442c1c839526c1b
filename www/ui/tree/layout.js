// Fits a search tree into a box. Levels are spaced for the puzzle's empty cells, which anyone can
// count, and never for the depth or breadth that the run will reach.

import { foldedColumns, wholeColumns } from "./columns.js";

/** @import { Tree, TreeNode } from "./nodes.js" */

/** The root and a level for each cell of a 4×4 board. So many levels never scroll. */
const UNSCROLLED_LEVELS = 17;

// Lengths in em.
const LEVEL_PITCH = { scrolled: 2, folded: 2.9, cramped: 1.4, most: 4.2 };
const FOLDED_COLUMN = 2.7;
const MOST_BREADTH = { whole: 32, folded: 19 };
const MOST_RADIUS = 1.35;
const LABEL_SIZE = 0.87;
const SCROLL_BAR = 0.7;
/** The room for the levels' labels, and for the root's, which is a word. */
const DOWN = { labels: 2.5, root: 0 };
const ACROSS = { labels: 1.8, root: 3 };

/**
 * A node in its place. Lengths are pixels.
 * @typedef {object} PlacedNode
 * @property {TreeNode} node
 * @property {PlacedNode | undefined} parent
 * @property {number} x
 * @property {number} y
 * @property {number} radius
 * @property {number} [cellLabelRoom] Set if the node must name its own cell, because its level's
 *   label names another: the free length beside it.
 */

/**
 * @typedef {object} TreeLayout
 * @property {PlacedNode[]} marks In the order of the search.
 * @property {{ cell: number, x: number, y: number }[]} labels One for each level reached.
 * @property {number} labelSize
 * @property {number} levelPitch
 * @property {boolean} isAcross Levels run from left to right, to suit a low box.
 * @property {number} height More than the box's if the tree scrolls.
 */

/**
 * @param {Tree} tree
 * @param {{ width: number, height: number }} box
 * @param {number} em The size of the text around it.
 * @returns {TreeLayout}
 */
export function layOutTree(tree, box, em) {
  const { isAcross, levelPitch } = spaceLevels(tree, box, em);
  const margins = isAcross ? ACROSS : DOWN;
  const gutter = mayScroll(tree) ? SCROLL_BAR : 0;
  const room = (isAcross ? box.height : box.width) - (margins.labels + gutter) * em;
  const breadth = Math.min(room, MOST_BREADTH[tree.isFolded ? "folded" : "whole"] * em);
  const start = margins.labels * em + (room - breadth) / 2;
  const columns = tree.isFolded
    ? foldedColumns(tree.root, Math.max(3, Math.floor(breadth / (FOLDED_COLUMN * em))))
    : wholeColumns(tree.root);
  const columnPitch = breadth / columns.count;
  const largest = Math.min(levelPitch * (tree.isFolded ? 0.34 : 0.4), MOST_RADIUS * em);

  /** @type {(level: number, side: number) => { x: number, y: number }} */
  const pointAt = (level, side) => {
    const rootRoom = Math.max(levelPitch, margins.root * em);
    const depth = level === 0 ? rootRoom / 2 : rootRoom + (level - 0.5) * levelPitch;
    return isAcross ? { x: depth, y: side } : { x: side, y: depth };
  };

  /** @type {Map<TreeNode, PlacedNode>} */
  const marks = new Map();
  /** @type {PlacedNode[][]} */
  const levels = [];
  for (const [node, { column, span }] of columns.places) {
    const mark = {
      node,
      parent: node.parent && marks.get(node.parent),
      ...pointAt(node.level, start + (column + 0.5) * columnPitch),
      radius: Math.min(largest, (node.kind === "folded" ? 0.38 : 0.46) * span * columnPitch),
    };
    marks.set(node, mark);
    levels[node.level] ??= [];
    levels[node.level].push(mark);
  }

  // Side by side the labels would run together, so every other one is a line higher.
  const stagger = isAcross ? LABEL_SIZE * em * 0.5 : 0;
  const labels = levels.flatMap((level, index) => {
    const cell = level.findLast(({ node }) => node.cell !== null)?.node.cell ?? null;
    if (cell === null) return [];
    markOtherCells(level, cell, isAcross ? "y" : "x", start + breadth);
    return {
      cell,
      ...pointAt(index, start - (margins.labels * em) / 2 + (index % 2 ? -stagger : stagger)),
    };
  });
  return {
    marks: [...marks.values()],
    labels,
    labelSize: Math.min(LABEL_SIZE * em, levelPitch * (isAcross ? 0.66 : 0.75)),
    levelPitch,
    isAcross,
    height: Math.max(box.height, mayScroll(tree) ? levels.length * levelPitch : 0),
  };
}

/** @param {Tree} tree */
function mayScroll({ levels, isFolded }) {
  return isFolded || levels > UNSCROLLED_LEVELS;
}

/**
 * @param {Tree} tree
 * @param {{ width: number, height: number }} box
 * @param {number} em
 */
function spaceLevels(tree, box, em) {
  const { levels, isFolded } = tree;
  const down = Math.min(box.height / levels, LEVEL_PITCH.most * em);
  if (mayScroll(tree)) {
    const least = isFolded ? LEVEL_PITCH.folded : LEVEL_PITCH.scrolled;
    return { isAcross: false, levelPitch: Math.max(down, least * em) };
  }
  const across = Math.min((box.width - ACROSS.root * em) / (levels - 1), ACROSS.root * em);
  const isAcross = down < LEVEL_PITCH.cramped * em && across > down * 1.25;
  return { isAcross, levelPitch: isAcross ? across : down };
}

/**
 * Strategies that choose their cell may fill another on the same level of each branch. The last
 * node of each such choice names its cell.
 * @param {PlacedNode[]} level
 * @param {number} labelled The cell that the level's label names.
 * @param {"x" | "y"} axis The axis along a level.
 * @param {number} end
 */
function markOtherCells(level, labelled, axis, end) {
  level.forEach((mark, index) => {
    const next = level[index + 1];
    const { cell, parent } = mark.node;
    const isLastOfChoice = next?.node.parent !== parent || next?.node.cell !== cell;
    if (cell === null || cell === labelled || !isLastOfChoice) return;
    mark.cellLabelRoom = (next ? next[axis] - next.radius : end) - mark[axis] - mark.radius;
  });
}

/**
 * How far down to scroll to show the current node with a level on either side, moving as little as
 * possible from `top`.
 * @param {TreeLayout} layout
 * @param {number} boxHeight
 * @param {number} [top]
 */
export function scrollToCurrent({ marks, levelPitch, height }, boxHeight, top = 0) {
  const y = marks.findLast(({ node }) => node.isCurrent)?.y ?? 0;
  const margin = Math.min(levelPitch * 1.5, boxHeight / 2);
  const following = Math.min(y - margin, Math.max(top, y + margin - boxHeight));
  return Math.max(0, Math.min(following, height - boxHeight));
}
