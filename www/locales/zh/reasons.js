import { number } from "../format.js";
import { unitName } from "./units.js";

/** @typedef {typeof import("../en/reasons.js").default} Reasons */

/** @type {Reasons["placed"]} */
const placed = ({ digit, cell }) => `${cell} 填 ${digit}`;
/** @param {boolean} hasGuessed */
export const given = (hasGuessed) => (hasGuessed ? "按目前的猜测，" : "");
/** @param {boolean} [isAfterChain] */
export const when = (isAfterChain) => (isAfterChain ? "于是" : "现在");
/** @type {typeof import("../en/reasons.js").whyUndone} */
export function whyUndone(cost, solutions) {
  if (solutions)
    return cost === 1 ? "这个解已经记下。" : `从它往下找到了 ${number(solutions)} 个解。`;
  return cost === 1 ? "它走进了死路。" : "从它往下的每条路都失败了。";
}

/** @type {Reasons} */
export default {
  placed,
  start: (blanks) => ["还没有填任何数字。", `有 ${blanks} 个空格要填。`],
  place: (placement) => `在 ${placed(placement)}。`,
  onlyDigit: (hasGuessed) => `${given(hasGuessed)}这一格只能填它。`,
  onlyPlace: ({ digit }, unit, hasGuessed) =>
    `${given(hasGuessed)}这是 ${digit} 在${unitName(unit)}的唯一位置。`,
  onlyDigitLeft: (hasGuessed) => `${given(hasGuessed)}向前推理后这一格只剩下它。`,
  guess({ digit, options }, isInferred, hasSolutions) {
    const tried = options.slice(0, options.indexOf(digit));
    const next = hasSolutions ? `接着试 ${digit}` : `${tried.join("、")} 已失败，改试 ${digit}`;
    const turn = tried.length > 0 ? next : `先试 ${digit}`;
    return `这一格${isInferred ? "还剩" : "可以填"} ${options.join("、")}。${turn}。`;
  },
  fewest: "没有哪一格的选择更少。",
  miscounted: (ignored, counted) => `这段代码漏数了 ${ignored}，只看到 ${counted} 种选择。`,
  degree: (tied, degree) => `${tied} 格并列，其中没有相关空格比它更多的（${degree} 个）。`,
  choices: (options) =>
    options.length > 1 ? `它可以填 ${options.join("、")}。` : "它只有这一种选择。",
  leastConstraining: (digits, losses) =>
    `它从相关格子排除的选择最少：${digits.join("、")} 分别会排除 ${losses.join("、")} 个。`,
  rulesOut: (digits, losses) => `${digits.join("、")} 各排除 ${losses.join("、")} 个选择。`,
  undo: ({ cell, digit }, cost, next, solutions) => [
    `撤销 ${cell} 的 ${digit}。`,
    whyUndone(cost, solutions) +
      (next ? `接下来在这一格试 ${next}。` : "这一格已没有别的数字可试，继续往回退。"),
  ],
  cannotStart: "无法开始。",
  forces: (forced, more, byGivens) =>
    `${byGivens ? "已知数" : "这"}迫使 ${forced.map(placed).join("、")}${more ? `，还有 ${more} 格` : ""}。`,
  noDigit: (cell, isAfterChain) => `${when(isAfterChain)} ${cell} 无数可填：这是死路。`,
  noPlace: (digit, unit, isAfterChain) =>
    `${when(isAfterChain)} ${digit} 在${unitName(unit)}无处可放：这是死路。`,
  solved: (step, undos, hasGuessed) => [
    `第 ${number(step)} 步解出。`,
    undos > 0
      ? `盘面已填满，共撤销 ${number(undos)} 次。`
      : hasGuessed
        ? "每次猜测都一次猜中。"
        : "它总能找到只有一种填法的格子，所以从不用猜。",
  ],
  oneOfSeveral: "这道题不止一个解，求解器找到第一个就停下了。",
  found: (solution) => `第 ${number(solution)} 个解。`,
  completes: (placement) => `最后在 ${placed(placement)}。`,
  goesOn: "记下这个解，继续搜索。",
  allFound: (solutions, step) => [
    solutions === 1 ? "恰好只有一个解。" : `全部 ${number(solutions)} 个解都已找到。`,
    `到第 ${number(step)} 步，所有可能都已试过，不会再有别的解。`,
  ],
  alreadyFull: ["已经解出。", "盘面是满的，无需任何一步。"],
  unsolvable: (step) => ["无解。", `到第 ${number(step)} 步，所有可能都已试过并撤销。`],
  conflict: ["已知数冲突。", "某行、列或宫中有重复数字，搜索不会开始。"],
  stopped: (step, solutions) => [
    `走了 ${number(step)} 步后停止。`,
    solutions ? `已找到 ${number(solutions)} 个解，可能还有更多。` : "搜索还没有结论。",
  ],
  fast: "速度太快，暂停即可查看原因。",
  restsOn: (guess) => `之后填的数字都建立在“${placed(guess)}”这个猜测之上。`,

  fate(placement, fate) {
    if (fate.kind === "kept") return `${placement}：保留在最终解里`;
    if (fate.kind === "undecided") return `${placement}：目前还在盘面上`;
    return fate.solutions
      ? `${placement}：通向 ${number(fate.solutions)} 个解`
      : `${placement}：错误，代价是撤销 ${number(fate.cost)} 次`;
  },
};
