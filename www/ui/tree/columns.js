// Gives each node of a search tree a column. A node's column follows from what came before it in
// the search, so a node stays put once it has been visited, and no gap hints at what is to come.

/** @import { TreeNode } from "./nodes.js" */

/** The root stands left of the middle, because a depth-first search grows to the right. */
const ROOT_COLUMN = 2;
/** The tree is squeezed into more columns only at these counts, and so only now and then. */
const COLUMN_COUNTS = [6, 8, 10, 13, 17];
/** The share of a column that an untried digit can still be read in. */
const UNTRIED_SPAN = 0.6;

/**
 * @typedef {object} Columns
 * @property {number} count
 * @property {Map<TreeNode, { column: number, span: number }>} places Each node's column, from 0,
 *   and how much of a column it has to itself.
 */

/**
 * Every branch gets room of its own, to the right of the branch before it.
 * @param {TreeNode} root
 * @returns {Columns}
 */
export function wholeColumns(root) {
  /** @type {Columns["places"]} */
  const places = new Map();
  /** @type {number[]} By level: the first column that is free there and on every level below. */
  const firstFree = [];

  /** @type {(node: TreeNode, column: number) => number} Returns its branch's last column. */
  const place = (node, column) => {
    places.set(node, { column, span: 1 });
    for (let level = 0; level <= node.level; level++) {
      firstFree[level] = Math.max(firstFree[level] ?? 0, column + 1);
    }
    let last = column;
    let next = Math.max(centredUnder(node, column), firstFree[node.level + 1] ?? 0);
    for (const child of node.children) {
      const end = place(child, next);
      last = Math.max(last, end);
      next = end + 1;
    }
    return last;
  };

  const needed = place(root, ROOT_COLUMN) + 1;
  return { count: COLUMN_COUNTS.find((count) => count >= needed) ?? needed, places };
}

/**
 * For a tree in which only one node on each level has children. They stand side by side under it,
 * and if there are more of them than columns, those not yet tried are squeezed.
 * @param {TreeNode} root
 * @param {number} count
 * @returns {Columns}
 */
export function foldedColumns(root, count) {
  /** @type {Columns["places"]} */
  const places = new Map();

  /** @type {(node: TreeNode, column: number, span: number) => void} */
  const place = (node, column, span) => {
    places.set(node, { column, span });
    const untried = node.children.filter(({ kind }) => kind === "untried");
    const kept = Math.min(Math.ceil(untried.length * UNTRIED_SPAN), Math.floor(count / 2));
    const tried = mergeFailed(
      node.children.slice(0, node.children.length - untried.length),
      count - kept,
    );
    const each = Math.min(1, (count - tried.length) / untried.length);
    const first = Math.max(
      0,
      Math.min(centredUnder(node, column), count - tried.length - untried.length),
    );
    for (const [index, child] of tried.entries()) place(child, first + index, 1);
    for (const [index, child] of untried.entries())
      place(child, first + tried.length + (index + 0.5) * each - 0.5, each);
  };

  place(root, (count - 1) / 2, 1);
  return { count, places };
}

/**
 * A card's count needs a whole column, so the earliest failed digits share one card if need be.
 * @param {TreeNode[]} tried Only the last may still be on the board.
 * @param {number} room
 * @returns {TreeNode[]}
 */
function mergeFailed(tried, room) {
  const merged = tried.length - Math.max(room, 2) + 1;
  if (merged < 2) return tried;
  const [cost, solutions] = /** @type {const} */ (["cost", "solutions"]).map((count) =>
    tried.slice(0, merged).reduce((total, node) => total + node[count], 0),
  );
  return [{ ...tried[0], cost, solutions, merged }, ...tried.slice(merged)];
}

/**
 * The first child's column, if the digits that were known to fit are centred under their parent.
 * @param {TreeNode} parent
 * @param {number} column
 */
function centredUnder(parent, column) {
  return column - (parent.optionCount - 1) / 2;
}
