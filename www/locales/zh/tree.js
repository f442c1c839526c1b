import { number } from "../format.js";

/** A character is nearly as wide as two digits, so a count never has four digits before one. */
const UNITS = /** @type {[number, string][]} */ ([
  [1e11, "千亿"],
  [1e8, "亿"],
  [1e7, "千万"],
  [1e4, "万"],
]);

/** @param {import("../en/tree.js").Described} node */
const at = ({ placed, step }) => `第 ${number(step)} 步，${placed}：`;
/** @param {import("../en/tree.js").Described} node */
const after = ({ solutions }) => (solutions ? `找到 ${number(solutions)} 个解后` : "");

/** @type {typeof import("../en/tree.js").default} */
export default {
  title: "到目前为止的每次选择",
  foldedTitle: "方框里是失败的数字和它的撤销次数",
  solutionsTitle: "方框里是解的个数（✓）或撤销次数",
  root: "开始",
  shortCount(undos) {
    if (undos < 1e4) return String(undos);
    const [unit, name] = /** @type {[number, string]} */ (UNITS.find(([least]) => undos >= least));
    return `${Math.floor(undos / unit)}${name}`;
  },
  deadEnd: (cell) => `死路：${cell} 无数可填`,
  merged: (digits, cell) => `${cell} 填 ${digits} 个数字`,
  nodes: {
    root: () => "开始：盘面还没有动过",
    path: (node) => `${at(node)}现在仍在盘面上`,
    kept: (node) => `${at(node)}属于最终解`,
    solution: (node) => `${at(node)}第 ${number(node.number ?? 1)} 个解`,
    undone: (node) => `${at(node)}${after(node)}已撤销`,
    folded: (node) => `${at(node)}${after(node)}已撤销，共撤销 ${number(node.cost)} 次`,
    deadEnd: () => "死路",
    untried: ({ placed }) => `${placed}：还没试过`,
  },
};
