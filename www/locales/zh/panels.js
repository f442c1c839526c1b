import { cellName, number } from "../format.js";

/** @type {typeof import("../en/panels.js").default} */
export default {
  names: { score: "计分板", code: "代码", tables: "数字表", predict: "预测" },
  lane: "面板显示的赛道",

  score: {
    title: "全程撤销次数",
    hidden: "播放结束后才显示总数。",
    reveal: "显示总数",
    showAll: "显示全部五种策略",
    showFewer: "只显示当前赛道",
    work: (placements, lookups) => `填入 ${number(placements)} 次 · 查询 ${number(lookups)} 次`,
    outcomes: {
      counting: "统计中…",
      stopped: "已在上限处停止",
      unsolvable: "无解",
      conflict: "已知数冲突",
    },
    payTitle: "扫描划算吗？",
    pays: {
      yes: "这道题划算。",
      no: "这道题不划算。",
      even: "这道题没有差别。",
      counting: "仍在统计。",
      unknown: "有搜索提前停止，无法判断。",
    },
    lookups: (name, lookups, naiveLookups) =>
      `查询（求一格的候选数，或一个数字的位置）次数：“${name}”${lookups}，“朴素”${naiveLookups}。`,
    bookTitle: (book, optimized) => `是 ${book} 还是 ${optimized}？`,
    book: "书中的扫描差了一位，从不统计数字 9，因此多猜了一次。",
    seeStep: (step) => `查看第 ${number(step)} 步`,
  },

  code: {
    copy: "复制",
    copyHint: "复制求解这道题的完整 Python 程序",
    copied: "已复制",
    copyByHand: "浏览器拒绝了复制。程序如下：",
    stack: "等待中的调用",
    noCalls: "无",
    earlier: (calls) => `更早的 ${calls} 个`,
    about: (name) => `用回溯法解数独：${name}。请用 python3 运行。`,
  },

  tables: {
    title: "已用数字",
    units: { row: "行", column: "列", box: "宫" },
    number: "序号",
    changed: (digit, isSet) => `这一步${isSet ? "标记" : "清除"}了数字 ${digit} 的三个表项。`,
    unchanged: "每次填入标记三个表项，撤销时再清除。",
  },

  predict: {
    waiting: "点击播放。它会在关键时刻停下来提问。",
    over: "这条赛道没有更多问题了。",
    survives: ({ digit, cell }) => `${cellName(cell)} 填 ${digit} 这个猜测能保留到最后吗？`,
    yes: "会保留",
    no: "会被撤销",
    nextCell: "下一个数字会填在哪一格？请在盘面上选择。",
    right: "答对了。",
    wrong: "这次不对。",
    kept: "它会保留：搜索填满整个盘面，不再回到这里。",
    undone: (step, cost) =>
      `它在第 ${number(step)} 步被撤销：之后的每条路都是死路，代价是撤销 ${number(cost)} 次。`,
    turnsBack: ({ digit, cell }) =>
      `${cellName(cell)} 改填 ${digit}：它是最近一个还有候选数可试的猜测。`,
    onlyPlace: ({ digit, cell }) =>
      `${cellName(cell)} 填 ${digit}：没有只剩一个候选数的格子，但 ${digit} 在某行、列或宫只剩这个位置。`,
    fewest: ({ cell, options }) =>
      `${cellName(cell)} 是第一个候选数最少的格子：${options.join("、")}。`,
    fewestButNine: ({ cell, options }) =>
      `不算 9 的话，${cellName(cell)}（${options.join("、")}）是第一个候选数最少的格子。`,
    goOn: "继续",
    tally: (right, asked) => `${asked} 题中答对 ${right} 题`,
  },
};
