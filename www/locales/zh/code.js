import { number } from "../format.js";
import { KINDS, unitName } from "./units.js";

/** @type {typeof import("../en/code.js").default} */
export default {
  lineByLine: "逐行执行",
  copy: "复制",
  copyHint: (language) => `复制求解这道题的完整 ${language} 程序`,
  copied: "已复制",
  copyByHand: "浏览器拒绝了复制。程序如下：",
  close: "关闭",
  about: (name) => `用回溯法解数独：${name}。运行命令：`,
  listing: (language) => `${language} 代码`,
  language: (language) => `编程语言：${language}`,
  fewStrategies: "仅限朴素和优化",
  onlyPython: (language) => `只有“朴素”和“优化”有 ${language} 版本。`,
  showFunction: (name) => `查看 ${name} 的写法`,
  noListing: "这条赛道回放的是求解程序的日志，没有可以跟随的代码。",

  stack: "调用栈",
  noCalls: "当前没有调用。",
  newCall: "新的调用",
  digits: { tried: "已撤销：", placed: "已填入：", left: "还没试：" },
  status: {
    waiting: "等待中",
    running: "执行中",
    returnsTrue: "返回 True",
    returnsFalse: "返回 False",
  },

  lines: {
    start: ["第一次调用 solve()。", "每次调用只填一格，其余的交给下一次 solve()。"],
    notFull: (blanks) => ["盘面还没填满。", `还有 ${blanks} 个空格，这次调用继续。`],
    notNone: (cell) => ["还有格子要填。", `它是 ${cell}，这次调用继续。`],
    noEmptyCell: ["找一个空格。", "已经没有空格，所以 cell 是 None。"],
    full: ["盘面已填满。", "每一格的数字都符合规则。"],
    baseCase: ["返回 True。", "这是递归的基本情形：已经全部完成，也就不再往下调用。"],
    solution: (solutions) => [
      `记下第 ${number(solutions)} 个解，返回 False。`,
      "只改了这一行，搜索就像遇到死路一样继续。",
    ],

    domains: ["求出每格的值域。", "一格的值域就是它还可能填的数字。"],
    infer: {
      fc: ["向前看。", "前向检查：每个空格是否都还有数字可填？"],
      mac: ["向前看。", "某格只剩一个数字时，同行、同列、同宫的其他格都去掉这个数字。"],
      norvig: ["向前看。", "逐一处理只剩一个数字的格子，和只剩一个位置的数字。"],
    },
    loses: (digit, cell) => `${cell} 去掉 ${digit}。`,
    clash: (digit, holder, unit) => `同一${unit && KINDS[unit.unit]}的 ${holder} 已经是 ${digit}。`,
    forced: (digit, peer) => `与它同行、同列或同宫的 ${peer} 只能填 ${digit}。`,
    onlyPlace: (digit, unit) => `它是 ${digit} 在${unitName(unit)}剩下的唯一位置。`,

    choose: (cell) => `选择 ${cell}。`,
    first: "它是第一个空格。",
    fewest: (digits) =>
      digits === 0 ? "它已无数可填。" : `它还剩 ${digits} 个数字，没有哪格比它更少。`,
    degree: (cells, degree) =>
      `有 ${cells} 格剩下的数字并列最少，而这一格同行、同列、同宫的空格最多：${degree} 个。`,
    scanStopped: (digits) => `它${digits === 0 ? "已无数可填" : "只剩一个数字"}，扫描到此为止。`,
    miscounted: (ignored) => `它的数字看起来最少，因为这个扫描从不统计 ${ignored}。`,
    chooseNothing: "没有格子可选。",
    noPlace: (digit, unit) => `${digit} 在${unitName(unit)}已无处可放。`,

    nextDigit: (digit, cell) => [`循环取到 ${digit}。`, `它能填进 ${cell} 吗？`],
    nextOption: (digit, cell, options) => [
      `循环取到 ${digit}。`,
      options.length > 1
        ? `${cell} 要依次试 ${options.join("、")}。`
        : `${cell} 只有这一个数字可试。`,
    ],
    loopEnds: ["循环结束。", "已经没有数字可试。"],
    fits: (digit, cell) => [`${digit} 可以填进 ${cell}。`, `它所在的行、列、宫都还没有 ${digit}。`],
    misfit: (digit, cell) => `${digit} 不能填进 ${cell}。`,
    place: (digit, cell) => [`在 ${cell} 填入 ${digit}。`, "先留着它，再去试填其余的格子。"],
    call: (digit, cell) => [
      "solve() 调用自己。",
      `这次调用把 ${digit} 留在 ${cell}，等待新的调用返回。`,
    ],
    falseComesBack: (digit, cell) => [
      "返回来的是 False。",
      `${cell} 填 ${digit} 时其余格子填不出来，所以要撤销它。`,
    ],
    explored: (digit, cell) => [
      "返回来的是 False。",
      `${cell} 填 ${digit} 时的所有填法都试过了，所以要撤销它。`,
    ],
    undo: (digit, cell) => [`撤销 ${cell} 的 ${digit}。`, "盘面恢复原样，循环继续。"],
    trueComesBack: (digit, cell) => [
      "返回来的是 True。",
      `${cell} 填 ${digit} 时其余格子都填好了，所以保留它。`,
    ],
    succeed: (cell) => ["返回 True。", `负责 ${cell} 的调用结束，把结果告诉调用它的那一层。`],
    solved: ["解出来了。", "第一次调用返回 True，不再有调用在等待。"],

    noDigit: (cell) => `${cell} 无数可填。`,
    emptyDomain: (cell) => `${cell} 的数字全被去掉了。`,
    allFailed: (cell) => `${cell} 的数字都试过了，都不行。`,
    allTried: (cell) => `${cell} 能填的数字都试过了。`,
    allFound: (solutions) => `第一次调用返回 False，搜索结束，共 ${number(solutions)} 个解。`,
    deadEnd: "这是死路，所以返回 False。",
    goBack: "返回 False，回到正在等待的那次调用。",
    unsolvable: "第一次调用返回 False：这道题无解。",
  },
};
