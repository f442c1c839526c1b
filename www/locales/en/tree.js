import { number } from "../format.js";
import { count } from "./plural.js";

export default {
  title: "Every choice so far",
  foldedTitle: "Each box is a failed digit, with its undos",
  root: "start",
  /** At most four characters, to fit in a node. @param {number} undos */
  shortCount(undos) {
    const thousands = Math.floor((String(undos).length - 1) / 3);
    if (undos < 10_000) return String(undos);
    return number(Math.floor(undos / 1000 ** thousands)) + "kMBT"[thousands - 1];
  },
  /**
   * What a screen reader says of each kind of node, and its tooltip.
   * @type {Record<import("../../ui/tree/nodes.js").NodeKind, (node: { digit: number, cell: string, step: number, cost: number, merged?: number }) => string>}
   */
  nodes: {
    root: () => "Start: nothing placed",
    path: ({ digit, cell, step }) => `${digit} in ${cell}, step ${number(step)}: on the board now`,
    kept: ({ digit, cell, step }) => `${digit} in ${cell}, step ${number(step)}: in the solution`,
    undone: ({ digit, cell, step }) => `${digit} in ${cell}, step ${number(step)}: undone`,
    folded: ({ digit, cell, step, cost, merged }) =>
      `${merged ? `${merged} digits` : digit} in ${cell}, step ${number(step)}: undone, at a cost of ${count(cost, "undo")}`,
    deadEnd: ({ cell }) => (cell ? `Dead end: no digit fits ${cell}` : "Dead end"),
    untried: ({ digit, cell }) => `${digit} in ${cell}: not tried`,
  },
};
