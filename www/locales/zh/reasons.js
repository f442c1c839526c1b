import { cellName, number } from "../format.js";
import { unitName } from "./units.js";

/** @typedef {typeof import("../en/reasons.js").default} Reasons */

/** @type {Reasons["placed"]} */
const placed = ({ digit, cell }) => `${cellName(cell)} 填 ${digit}`;
/** @param {boolean} hasGuessed */
const given = (hasGuessed) => (hasGuessed ? "在已有猜测的前提下" : "至今没有猜过");

/** @type {Reasons} */
export default {
  placed,
  onlyCandidate: (hasGuessed) => `${given(hasGuessed)}，这是唯一的候选数`,
  onlyPlace: (digit, unit, hasGuessed) =>
    `${given(hasGuessed)}，这是 ${digit} 在${unitName(unit)}的唯一位置`,
  attempt: ({ digit, options }) =>
    `试 ${options.length} 个候选数（${options.join("、")}）中的第 ${options.indexOf(digit) + 1} 个`,
  briefly: ({ digit, options }) =>
    options.length > 1 ? `${options.length} 个中的第 ${options.indexOf(digit) + 1} 个` : "别无选择",

  start: (blanks) => ["尚未开始。", `有 ${blanks} 个空格要填。`],
  place: (placement, grounds) => [`${placed(placement)}：`, `${grounds}。`],
  undo: ({ cell, digit }, cost, next) => [
    `撤销 ${cellName(cell)} 的 ${digit}：`,
    `${cost === 1 ? "它直接走进了死路" : `它之后的尝试全部失败（撤销 ${number(cost)} 次）`}，` +
      (next ? `接下来在这里试 ${next}。` : "这一格已无数可试。"),
  ],
  after: (placement, grounds) => `${placed(placement)}（${grounds}）之后，`,
  fromTheStart: "从一开始，",
  noCandidate: (cell, when) => [
    `死路：${cellName(cell)} 无数可填。`,
    `${when}它所在的行、列、宫已有全部九个数字。`,
  ],
  noPlace: (digit, unit, when) => [
    `死路：${digit} 在${unitName(unit)}无处可放。`,
    `${when}那里的每个空格都被某个 ${digit} 挡住。`,
  ],
  solved: (step, undos, hasGuessed) => [
    `第 ${number(step)} 步解出。`,
    undos > 0
      ? `盘面已填满，共撤销 ${number(undos)} 次。`
      : hasGuessed
        ? "每次猜测都一次猜中。"
        : "每一步都别无选择，从未猜测。",
  ],
  alreadyFull: ["已经解出。", "盘面是满的，无需任何一步。"],
  unsolvable: (step) => ["无解。", `到第 ${number(step)} 步，所有可能都已试过并撤销。`],
  conflict: ["已知数冲突。", "某行、列或宫中有重复数字，搜索不会开始。"],
  stopped: (step) => [`已在 ${number(step)} 步的上限处停止。`, "搜索还没有结论。"],
  fast: (guess) => [
    "速度太快：暂停即可查看原因。",
    guess ? `最早的未决猜测是 ${placed(guess)}。` : "当前没有未决猜测。",
  ],
  veiled: ["回答后显示。", ""],

  fate: (placement, fate) =>
    `${placed(placement)}：` +
    (fate.kind === "undone"
      ? `错误，撤销 ${number(fate.cost)} 次`
      : { kept: "保留，属于最终解", undecided: "尚无定论" }[fate.kind]),
};
