import { number } from "../format.js";

/**
 * @param {string} deed
 * @returns {import("../en/lab.js").Lead}
 */
function lead(deed) {
  return (name, wins, puzzles) =>
    `${number(puzzles)} 道题中，“${name}”在 ${number(wins)} 道上${deed}。`;
}

/** @type {typeof import("../en/lab.js").default} */
export default {
  reading: "正在读取…",
  running: "正在运行…",
  finished: "已完成。",
  cancelled: "已取消，已有的结果仍然保留。",
  measure: "比较的指标",
  measures: { undos: "撤销", lookups: "查询", microseconds: "用时" },

  setup: {
    title: "它真的更好吗？",
    sides: ["策略", "对手"],
    source: "题目",
    sources: {
      generated: (size) => `生成 ${number(size)} 道`,
      disguises: (size) => `${number(size)} 种变形`,
      file: (_size) => "来自文件",
    },
    hints: {
      generated: "每道题都有唯一解，且没有多余的提示数。种子相同，题目就相同。",
      disguises: "把播放器中的题目换掉数字、重排行列。每次都是同一道题，所以差别全是运气。",
      file: "把题目文件拖到这里，常见格式均可。文件不会上传。",
    },
    choose: "选择文件…",
    seed: "种子",
    seedName: "种子",
    limit: "步数上限",
    limitName: "步数上限",
    run: "运行",
  },

  plot: {
    label: "散点图，每道题一个点。用左右方向键、Home 和 End 选点，按 Enter 打开这场比赛。",
    axis: (name, measure) => `${name}：${measure}`,
    corner: (name) => `这一侧“${name}”胜`,
    empty: "请按“运行”。每道题是一个点，落在对角线上表示两者相等。",
    hint: "点击一个点即可观看比赛。",
    arrowheads: "箭头表示中途停止，真实的点在箭头所指的更远处。",
    point: (puzzle, figures) => `第 ${number(puzzle)} 题：${figures.join("，")}`,
  },

  summary: {
    title: "结果",
    progress: (done, size) => `${done < size ? `${number(done)} / ` : ""}${number(size)} 道题`,
    source({ plan: { source }, size, offered }) {
      if (source.kind === "generated") return `由种子 ${source.seed} 生成。`;
      if (source.kind === "disguises") return `同一道题的变形，种子为 ${source.seed}。`;
      if (size === offered) return `来自“${source.file.name}”。`;
      return `“${source.file.name}”共 ${number(offered)} 道题，这里只取最前面的。全部比较请用“sudoku compare”。`;
    },
    leads: { undos: lead("撤销更少"), lookups: lead("查询更少"), microseconds: lead("更快") },
    rows: { wins: "获胜", median: "中位数", worst: "最差", stopped: "中途停止" },
    openWorst: (name) => `观看“${name}”最差的一题`,
    level: (ties, unknown) =>
      `${number(ties)} 道打平${unknown ? `，${number(unknown)} 道因步数上限未分胜负` : ""}。`,
    meanings: {
      undos: "一次撤销是把一个数字从盘面上拿掉。",
      lookups: "一次查询是算出一个格子的候选数，或一个数字的可填位置。扫描的代价就是查询。",
      microseconds: "用时在本浏览器中测得，很短的运行会重复多次。",
    },
    download: "下载 CSV",
  },
};
