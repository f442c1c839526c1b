import { number } from "../format.js";

/** @type {typeof import("../en/panels.js").default} */
export default {
  names: {
    tree: "搜索树",
    score: "计分板",
    code: "代码",
    tables: "数字表",
    predict: "预测",
    practice: "练习",
  },

  score: {
    title: "全程撤销次数",
    soFar: "到目前的撤销次数",
    hidden: "播放结束后才显示总数。",
    reveal: "显示总数",
    showAll: "显示更多策略",
    showFewer: "显示较少策略",
    work: (placements, lookups) => `放置 ${number(placements)} 次 · 查询 ${number(lookups)} 次`,
    counting: "统计中…",
    worthTitle: "花工夫找最好的格子值得吗？",
    worth: {
      yes: "这道题值得。",
      no: "这道题不值得。",
      even: "这道题没有差别。",
      counting: "仍在统计。",
      unknown: "有搜索提前停止，无法判断。",
    },
    lookups: (name, lookups, naiveLookups) =>
      `“${name}”查了 ${lookups} 次候选，“朴素”查了 ${naiveLookups} 次。`,
    bookTitle: (undos) => `为什么是 ${undos}？`,
    book: "有的读者在一本算法书里见过这场比赛和这个数字。书中的代码漏数了数字 9，所以多猜了一次。",
    seeStep: (step) => `查看第 ${number(step)} 步`,
  },

  tables: {
    title: "已用数字",
    units: { row: "行", column: "列", box: "宫" },
    number: "序号",
    changed: (digit, isSet) => `这一步${isSet ? "标记" : "清除"}了数字 ${digit} 的三个表项。`,
    sudokuOnly: "这些表列出数独各行、列、宫里的数字，N 皇后没有这样的表。",
    unchanged: "每次填入标记三个表项，撤销时再清除。",
  },
};
