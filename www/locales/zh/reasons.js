import { number } from "../format.js";
import { unitName } from "./units.js";

/** @typedef {typeof import("../en/reasons.js").default} Reasons */

/** @type {Reasons["placed"]} */
const placed = ({ digit, cell }) => `${cell} 填 ${digit}`;
/** @param {boolean} hasGuessed */
const given = (hasGuessed) => (hasGuessed ? "按目前的猜测，" : "");

/** @type {Reasons} */
export default {
  placed,
  start: (blanks) => ["还没有填任何数字。", `有 ${blanks} 个空格要填。`],
  place: (placement) => `在 ${placed(placement)}。`,
  onlyDigit: (hasGuessed) => `${given(hasGuessed)}这一格只能填它。`,
  onlyPlace: ({ digit }, unit, hasGuessed) =>
    `${given(hasGuessed)}这是 ${digit} 在${unitName(unit)}的唯一位置。`,
  guess({ digit, options }) {
    const failed = options.slice(0, options.indexOf(digit));
    const turn = failed.length > 0 ? `${failed.join("、")} 已失败，改试 ${digit}` : `先试 ${digit}`;
    return `这一格可以填 ${options.join("、")}。${turn}。`;
  },
  undo: ({ cell, digit }, cost, next) => [
    `撤销 ${cell} 的 ${digit}。`,
    `${cost === 1 ? "它走进了死路" : "从它往下的每条路都失败了"}。` +
      (next ? `接下来在这一格试 ${next}。` : "这一格已没有别的数字可试，继续往回退。"),
  ],
  cannotStart: "无法开始。",
  noDigit: (cell) => `现在 ${cell} 无数可填：这是死路。`,
  noPlace: (digit, unit) => `现在 ${digit} 在${unitName(unit)}无处可放：这是死路。`,
  solved: (step, undos, hasGuessed) => [
    `第 ${number(step)} 步解出。`,
    undos > 0
      ? `盘面已填满，共撤销 ${number(undos)} 次。`
      : hasGuessed
        ? "每次猜测都一次猜中。"
        : "它总能找到只有一种填法的格子，所以从不用猜。",
  ],
  alreadyFull: ["已经解出。", "盘面是满的，无需任何一步。"],
  unsolvable: (step) => ["无解。", `到第 ${number(step)} 步，所有可能都已试过并撤销。`],
  conflict: ["已知数冲突。", "某行、列或宫中有重复数字，搜索不会开始。"],
  stopped: (step) => [`走了 ${number(step)} 步后停止。`, "搜索还没有结论。"],
  fast: (guess) => [
    "速度太快，暂停即可查看原因。",
    guess ? `盘面上的一切都建立在“${placed(guess)}”这个猜测之上。` : "",
  ],

  fate: (placement, fate) =>
    `${placed(placement)}：` +
    (fate.kind === "undone"
      ? `错误，代价是撤销 ${number(fate.cost)} 次`
      : { kept: "保留在最终解里", undecided: "目前还在盘面上" }[fate.kind]),
};
