import { cellName, number } from "../format.js";
import { KINDS, unitName } from "./units.js";

/** @param {number[]} cells */
const both = (cells) => cells.map(cellName).join(" 和 ");
/** @param {import("../en/check.js").Repeat} repeat */
const twice = ({ unit, digit, cells }) => `${unitName(unit)}的 ${both(cells)} 都是 ${digit}`;

const FAST = ["太快了看不清：暂停可查看每一步。", "目前没有重复。"];
const STOPS = "无效，到此停止：";

/** @type {typeof import("../en/check.js").default} */
export default {
  about: "这个盘面有效吗？两种判断方法（LeetCode 36）。",
  board: "要校验的盘面",
  choices: {
    own: "你的题目",
    valid: "有效的例子",
    repeat: "有重复的例子",
    unsolvable: "有效却无解",
  },
  reads: "次读取",
  done: (name) => `进度：${name}`,

  pass: {
    name: "一次遍历",
    rule: "同时读取下标为 i 的行、列、宫，各用一个集合记下见过的数字",
    start: ["尚未开始。", "每一步读三个格子，并在各自的集合里查找读到的数字。"],
    fast: FAST,
    read: (reads, startsRound) => [
      startsRound ? "新的一轮，集合从空开始：" : "目前没有重复：",
      `${reads
        .map(({ unit, digit }) => `${unitName(unit)}${digit ? `首次出现 ${digit}` : "跳过空格"}`)
        .join("，")}。`,
    ],
    repeat: (repeats) => [STOPS, `${repeats.map(twice).join("；")}。`],
    valid: (reads) => [
      "有效：没有哪个集合遇到重复的数字。",
      `每个格子按行、列、宫各读一次，共 ${number(reads)} 次。`,
    ],
  },

  cursors: {
    round: "轮次",
    offset: "偏移",
    name: (unit, index) => (index === undefined ? KINDS[unit] : unitName({ unit, index })),
    read: (cell, digit) => `在 ${cellName(cell)} 读到${digit ? ` ${digit}` : "空格"}`,
    set: "见过：",
    again: "重复",
    note: "下标从 0 开始，/ 表示整除。",
  },

  pairs: {
    name: "两两比较",
    rule: "暴力法：比较同一行、列或宫里的每两个格子",
    start: ["尚未开始。", "每一步读两个格子，比较完什么也不记。"],
    fast: FAST,
    compare: (unit, cells, one, other) => [
      `${unitName(unit)}的 ${both(cells)}：`,
      one && other
        ? `${one} 和 ${other} 不同。`
        : `${one || other ? "有一个" : "两个都"}是空格，不算重复。`,
    ],
    repeat: (repeat) => [STOPS, `${twice(repeat)}。`],
    valid: (pairs) => ["有效：", `${number(pairs)} 对格子中，没有一对的数字相同。`],
  },

  conclusion: {
    question: "“有效”是指每行、每列、每宫都没有重复的数字。有效就一定有解吗？播放到最后看看。",
    valid: "有效",
    notValid: "无效",
    unsolvable: "有效不等于有解：现在没有重复的数字，但空格无论怎样填满都会出现重复。",
    solvable: "这个盘面有效，也有解；但查找重复只能证明前者。",
    conflict: "有重复就一定无解；没有重复却不一定有解。",
    watch: "观看搜索如何失败",
    example: "试试有效却无解的盘面",
  },
};
