import { number } from "../format.js";
import { count } from "./plural.js";

/** @typedef {{ placed: string, step: number, cost: number, solutions: number, number?: number }} Described */

/** @param {Described} node */
const at = ({ placed, step }) => `${placed}, step ${number(step)}:`;
/** @param {Described} node */
const after = ({ solutions }) => (solutions ? ` after ${count(solutions, "solution")}` : "");

export default {
  title: "Every choice so far",
  foldedTitle: "Each box is a failed digit, with its undos",
  solutionsTitle: "A box counts its solutions (✓) or its undos",
  root: "start",
  /** At most four characters, to fit in a node. @param {number} undos */
  shortCount(undos) {
    const thousands = Math.floor((String(undos).length - 1) / 3);
    if (undos < 10_000) return String(undos);
    return number(Math.floor(undos / 1000 ** thousands)) + "kMBT"[thousands - 1];
  },
  /** @param {string} cell */
  deadEnd: (cell) => `Dead end: no digit fits ${cell}`,
  /** @param {number} digits @param {string} cell */
  merged: (digits, cell) => `${digits} digits in ${cell}`,
  /**
   * What a screen reader says of each kind of node, and its tooltip.
   * @type {Record<import("../../ui/tree/nodes.js").NodeKind, (node: Described) => string>}
   */
  nodes: {
    root: () => "Start: nothing placed",
    path: (node) => `${at(node)} on the board now`,
    kept: (node) => `${at(node)} in the solution`,
    solution: (node) => `${at(node)} solution ${number(node.number ?? 1)}`,
    undone: (node) => `${at(node)} undone${after(node)}`,
    folded: (node) => `${at(node)} undone${after(node)}, at a cost of ${count(node.cost, "undo")}`,
    deadEnd: () => "Dead end",
    untried: ({ placed }) => `${placed}: not tried`,
  },
};
