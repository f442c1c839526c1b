// The placements that the core reports, as the tree that is drawn: with a root, the dead ends and
// the digits still to try.

import { keyLineOf, linesOf, returnedBy } from "../../replay/lines.js";
import { countBlanks, geometryOf, shapeOf } from "../../replay/shape.js";

/** @import * as wasm from "#wasm" */

/** A run is drawn whole up to this many placements. After that its finished branches are folded. */
const MOST_WHOLE_PLACEMENTS = 30;
/** With no givens, the first choice has every value. A whole tree has room for this many. */
const MOST_WHOLE_CHOICES = 6;
/** Where values have two figures, a choice gets this many untried nodes. The last stands for the rest. */
const MOST_UNTRIED = 5;

/**
 * `path` is on the board now, `kept` is in the solution, and `folded` is a whole undone branch.
 * `solution` is a leaf that a search for all solutions has counted.
 * @typedef {"root" | "path" | "kept" | "solution" | "undone" | "folded" | "deadEnd" | "untried"} NodeKind
 */

/**
 * @typedef {object} TreeNode
 * @property {string} key The same at every step, and for an untried digit once it is placed.
 * @property {NodeKind} kind
 * @property {number} level 0 for the root.
 * @property {number | null} cell None for the root, or for a dead end that is no one cell's.
 * @property {number} digit 0 for the root and a dead end.
 * @property {number | null} step The step that made it. None for an untried digit.
 * @property {number} cost The undos that it cost, its own included.
 * @property {number} [merged] Set on a node that stands for this many failed or untried digits.
 * @property {number} solutions Those found at or under it, once it is undone.
 * @property {number} [number] A solution's, from 1.
 * @property {boolean} isCurrent The step on show made or undid it.
 * @property {number} optionCount The digits that fitted when its first child was chosen.
 * @property {TreeNode | undefined} parent
 * @property {TreeNode[]} children
 */

/**
 * @typedef {object} Tree
 * @property {TreeNode} root
 * @property {number} levels The most that it could have: the root's, and one for each empty cell.
 * @property {"title" | "foldedTitle" | "solutionsTitle"} title Its name in the locales.
 * @property {boolean} isFolded
 */

/**
 * How many placements of a run on `puzzle` are drawn whole. With more empty cells than that, or
 * choices too wide, the tree is folded from the start, so that it keeps one form.
 * @param {string} puzzle
 */
export function wholeLimit(puzzle) {
  const shape = shapeOf(puzzle);
  const isWide = !geometryOf(shape).hasGivens && shape.size > MOST_WHOLE_CHOICES;
  return isWide || countBlanks(puzzle) > MOST_WHOLE_PLACEMENTS ? 0 : MOST_WHOLE_PLACEMENTS;
}

/**
 * @param {import("../../replay/run.js").FoundTree} found
 * @param {object} [options]
 * @param {boolean} [options.hidesUntried] They would answer a question about the next digit.
 * @param {import("../../replay/lines.js").Line} [options.line] The tree then shows no more than the
 *   code has found out by this line.
 * @returns {Tree}
 */
export function buildTree({ tree, moment, wholeUpTo }, { hidesUntried, line } = {}) {
  const isFolded = moment.placements > wholeUpTo || wholeUpTo === 0;
  const findsAll = moment.solutions !== undefined;
  const isKnownSolved = moment.outcome === "solved" && (!line || line.result || returnedBy(line));
  const firstKeptLevel = isKnownSolved ? (line?.depth ?? 0) : Infinity;
  const isBeforeDeadEnd = line && linesOf(moment).indexOf(line) < keyLineOf(moment);
  const root = addNode(undefined, { kind: "root", step: 0, isCurrent: moment.step === 0 });
  /** @type {Map<TreeNode, wasm.TreeNode>} The latest placement under each node that is expanded. */
  const latestUnder = new Map();

  /** @type {(parent: TreeNode, deadEnd: wasm.Tree["deadEnd"]) => void} */
  const addDeadEnd = (parent, deadEnd) => {
    const { step } = parent;
    const isCurrent = step === moment.step;
    if (!deadEnd || (isCurrent && isBeforeDeadEnd)) return;
    addNode(parent, { kind: "deadEnd", cell: deadEnd.cell, step, isCurrent });
  };

  addDeadEnd(root, tree.deadEnd);
  /** @type {TreeNode[]} */
  const nodes = [];
  for (const placement of tree.nodes) {
    const { cell, digit, step, cost, undoneAt, options, solutions } = placement;
    const parent = placement.parent === null ? root : nodes[placement.parent];
    const standing = parent.level + 1 >= firstKeptLevel ? "kept" : "path";
    const isCounted = findsAll && placement.isSolution;
    const usual = undoneAt === null ? standing : isFolded ? "folded" : "undone";
    const kind = isCounted ? "solution" : usual;
    const isCurrent = (undoneAt ?? step) === moment.step;
    if (parent.children.length === 0) parent.optionCount = options.length;
    const node = addNode(parent, { kind, cell, digit, step, cost, solutions, isCurrent });
    if (isCounted) node.number = placement.solutionsBefore + 1;
    if (kind !== "folded") addDeadEnd(node, placement.deadEnd);
    nodes.push(node);
    latestUnder.set(parent, placement);
  }

  for (const [parent, { cell, digit, options }] of hidesUntried ? [] : latestUnder) {
    const untried = options.slice(options.indexOf(digit) + 1);
    const isLong = moment.shape.size > 9 && untried.length > MOST_UNTRIED;
    const named = isLong ? untried.slice(0, MOST_UNTRIED - 1) : untried;
    for (const next of named) addNode(parent, { kind: "untried", cell, digit: next });
    if (isLong) addNode(parent, { kind: "untried", cell, merged: untried.length - named.length });
  }
  const title = !isFolded ? "title" : findsAll ? "solutionsTitle" : "foldedTitle";
  return { root, title, isFolded, levels: 1 + countBlanks(moment.board) + moment.path.length };
}

/**
 * @param {TreeNode | undefined} parent
 * @param {Partial<TreeNode> & { kind: NodeKind }} fields
 */
function addNode(parent, fields) {
  /** @type {TreeNode} */
  const node = {
    key: parent ? `${parent.step}/${parent.children.length}` : "root",
    level: parent ? parent.level + 1 : 0,
    ...{
      cell: null,
      digit: 0,
      step: null,
      cost: 0,
      solutions: 0,
      isCurrent: false,
      optionCount: 1,
    },
    ...fields,
    parent,
    children: [],
  };
  parent?.children.push(node);
  return node;
}
