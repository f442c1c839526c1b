import { number } from "../format.js";
import { KINDS, unitName } from "./units.js";

/** @type {typeof import("../en/check.js").default} */
export default {
  about: "每行、每列、每宫都没有重复的数字，盘面就是“有效”的。这里有两种检查方法。",
  board: "要检查的盘面",
  ownPuzzle: "你的题目",
  examples: { valid: "有效的例子", repeat: "有重复的例子", unsolvable: "有效却无解" },
  reads: "次读取",
  progress: (name) => `进度：${name}`,
  fast: ["太快了看不清：暂停可查看每一步。", "目前没有重复。"],
  repeats: (repeats) => [
    "无效，到此停止：",
    `${repeats
      .map(({ unit, digit, cells }) => `${unitName(unit)}的 ${cells.join(" 和 ")} 都是 ${digit}`)
      .join("；")}。`,
  ],

  pass: {
    name: "一次遍历",
    rule: "同时读一行、一列和一宫，并分别记住见过的数字（LeetCode 36）",
    start: ["尚未开始。", "每一步读三个格子，看看读到的数字之前是否见过。"],
    read: (reads, startsRound) => [
      startsRound ? "开始新的一行、一列和一宫：" : "目前没有重复：",
      `${reads
        .map(({ unit, digit }) => `${unitName(unit)}${digit ? `首次出现 ${digit}` : "遇到空格"}`)
        .join("，")}。`,
    ],
    valid: (reads) => [
      "有效：没有哪个数字被见到两次。",
      `每个格子按行、列、宫各读一次，共 ${number(reads)} 次。`,
    ],
  },

  cursors: {
    outerLoop: "外层循环",
    innerLoop: "内层循环",
    name: (unit, index) => (index === undefined ? KINDS[unit] : unitName({ unit, index })),
    read: (cell, digit) => `在 ${cell} 读到${digit ? ` ${digit}` : "空格"}`,
    set: "见过：",
    again: "重复",
    note: "代码从 0 开始计数。/ 是整除，% 是取余数。",
  },

  pairs: {
    name: "两两比较",
    rule: "比较同一行、列或宫里的每两个格子",
    start: ["尚未开始。", "每一步比较两个格子，比完什么也不记。"],
    compare: (unit, cells, one, other) => [
      `${unitName(unit)}的 ${cells.join(" 和 ")}：`,
      one && other
        ? `${one} 和 ${other} 不同。`
        : `${one || other ? "有一个" : "两个都"}是空格，不算重复。`,
    ],
    valid: (pairs) => ["有效：", `${number(pairs)} 对格子中，没有一对的数字相同。`],
  },

  conclusion: {
    question: "没有重复数字的盘面就一定有解吗？播放到最后看看。",
    isValid: "有效吗？",
    yes: "有效",
    no: "无效",
    isSolvable: "有解吗？",
    verdicts: { unique: "有唯一解", multiple: "有多个解", unsolvable: "无解", conflict: "无解" },
    unsolvable: "有效不等于有解：现在没有重复的数字，但空格无论怎样填满都会出现重复。",
    solvable: "这个盘面有解，但这一点要靠搜索才能知道。",
    conflict: "有重复就一定无解；没有重复却不一定有解。",
    watch: "观看搜索如何失败",
    example: "试试有效却无解的盘面",
  },
};
