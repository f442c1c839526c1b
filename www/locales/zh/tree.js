import { number } from "../format.js";

/** A character is nearly as wide as two digits, so a count never has four digits before one. */
const UNITS = /** @type {[number, string][]} */ ([
  [1e11, "千亿"],
  [1e8, "亿"],
  [1e7, "千万"],
  [1e4, "万"],
]);

/** @type {typeof import("../en/tree.js").default} */
export default {
  title: "到目前为止的每次选择",
  foldedTitle: "方框里是失败的数字和它的撤销次数",
  root: "开始",
  shortCount(undos) {
    if (undos < 1e4) return String(undos);
    const [unit, name] = /** @type {[number, string]} */ (UNITS.find(([least]) => undos >= least));
    return `${Math.floor(undos / unit)}${name}`;
  },
  nodes: {
    root: () => "开始：还没有填数",
    path: ({ digit, cell, step }) => `第 ${number(step)} 步，${cell} 填 ${digit}：现在仍在盘面上`,
    kept: ({ digit, cell, step }) => `第 ${number(step)} 步，${cell} 填 ${digit}：属于最终解`,
    undone: ({ digit, cell, step }) => `第 ${number(step)} 步，${cell} 填 ${digit}：已撤销`,
    folded: ({ digit, cell, step, cost, merged }) =>
      `第 ${number(step)} 步，${cell} 填 ${merged ? `${merged} 个数字` : digit}：已撤销，共撤销 ${number(cost)} 次`,
    deadEnd: ({ cell }) => (cell ? `死路：${cell} 无数可填` : "死路"),
    untried: ({ digit, cell }) => `${cell} 填 ${digit}：还没试过`,
  },
};
