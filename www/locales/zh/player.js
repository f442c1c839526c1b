import { cellName, number } from "../format.js";
import panels from "./panels.js";
import reasons from "./reasons.js";

/** @type {typeof import("../en/player.js").default} */
export default {
  reasons,
  panels,
  player: "数独回溯播放器",
  badAttribute: (attribute, cause) => `Undoku 无法使用 ${attribute} 属性。${cause}`,

  strategies: {
    naive: { name: "朴素", short: "朴素", rule: "填第一个空格" },
    forward: { name: "前向检查", short: "前向检查", rule: "先检查相关的格子" },
    optimized: { name: "优化", short: "优化", rule: "填候选数最少的格子" },
    book: { name: "优化：书中代码（差一错误）", short: "书中代码", rule: "同一条规则，书中的写法" },
    singles: { name: "唯一位置", short: "唯一位置", rule: "还会找数字的唯一位置" },
  },
  strategyOf: (lane) => `第 ${lane} 条赛道的策略`,
  boardOf: (name) => `盘面：${name}`,
  undos: () => "次撤销",
  placed: (placements) => `填入 ${number(placements)} 次`,

  describeCell(cell, { digit, isGiven, isRinged, isStruck, isDeadEnd, isClash, candidates }) {
    const kind = isGiven ? "已知数" : isStruck ? "已撤销" : isRinged ? "还有数可试" : "已填入";
    const empty = candidates ? `空格，候选数 ${candidates.join(" ") || "无"}` : "空格";
    const content = isDeadEnd ? "死路" : digit ? `${digit}，${kind}` : empty;
    return `${cellName(cell)}：${content}${isClash ? "，冲突" : ""}`;
  },
  legend: { given: "已知", placed: "填入", open: "还可再试", undone: "撤销", deadEnd: "死路" },
  candidates: { marks: "显示候选数", counts: "显示个数", scanned: "已扫描" },

  controls: {
    start: "回到开头",
    back: "后退一步",
    play: "播放",
    pause: "暂停",
    forward: "前进一步",
    end: "跳到结尾",
    scrubber: "步数",
    speed: "速度",
    speedName: (speed) =>
      typeof speed === "string"
        ? { auto: "速度：自动", max: "全速" }[speed]
        : speed === 0.5
          ? "2 秒 1 步"
          : `每秒 ${number(speed)} 步`,
    step: (step) => `第 ${number(step)} 步`,
    stepOf: (step, steps) => `第 ${number(step)} 步，共 ${number(steps)} 步`,
    stepCounting: (step, steps) => `第 ${number(step)} 步 · 统计中… ${number(steps)}`,
  },
  jumps: {
    previousDeadEnd: { label: "上一个死路", none: "之前没有死路。" },
    nextDeadEnd: { label: "下一个死路", none: "之后没有死路了。" },
    skipGuess: { label: "跳过这次猜测", none: "这里没有未决的猜测。" },
    costliestGuess: { label: "代价最大的猜测", none: "还没有猜错过。" },
  },
  stopped: (names, limit) => `${names}：已在 ${number(limit)} 步的上限处停止，还没有结论。`,
  goOnTo: (limit) => `继续到 ${number(limit)} 步`,

  timeline: {
    title: "搜索树：",
    kept: "保留",
    undone: "撤销",
    undecided: "未定",
    enlarge: "展开搜索树",
    shrink: "收起搜索树",
    zoomIn: "放大",
    zoomOut: "缩小",
    whole: "全程",
    steps: (steps) => `${number(steps)} 步`,
    counting: (steps) => `统计中… ${number(steps)}`,
    range: (from, to) => `第 ${number(from)}–${number(to)} 步`,
  },
};
