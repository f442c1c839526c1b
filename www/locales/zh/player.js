import { number } from "../format.js";
import code from "./code.js";
import exercise from "./exercise.js";
import panels from "./panels.js";
import reasons from "./reasons.js";
import strategies from "./strategies.js";
import tree from "./tree.js";

/** @type {typeof import("../en/player.js").default} */
export default {
  strategies,
  reasons,
  panels,
  tree,
  code,
  exercise,
  player: "数独回溯播放器",
  badAttribute: (attribute, cause) => `Undoku 无法使用 ${attribute} 属性。${cause}`,

  strategyOf: (lane, name) => `第 ${lane} 条赛道的策略：${name}`,
  whose: (name) => `${name}：`,
  outcomes: {
    solved: "✓ 已解出",
    unsolvable: "无解",
    conflict: "已知数冲突",
    stopped: "未到终点就停止了",
  },
  log: { name: "日志", end: "日志到此结束" },
  boardOf: (name) => `盘面：${name}`,
  undos: () => "次撤销",
  placed: (placements) => `放置 ${number(placements)} 次`,
  solutions: (solutions) => `${number(solutions)} 个解`,
  lookups: (lookups) => `查询 ${number(lookups)} 次`,

  describeCell(cell, look) {
    const { digit, isGiven, isRinged, isStruck, isDeadEnd, isClash, candidates } = look;
    if (look.isTrial) return `${cell}：${digit}，${isStruck ? "不能填" : "正在试"}`;
    const kind = isGiven ? "已知数" : isStruck ? "已撤销" : isRinged ? "还有数可试" : "已填入";
    const empty = candidates ? `空格，候选数 ${candidates.join(" ") || "无"}` : "空格";
    const gone = look.removed?.length ? `，刚排除 ${look.removed.join(" ")}` : "";
    const content = isDeadEnd ? "死路" : digit ? `${digit}，${kind}` : empty + gone;
    return `${cell}：${content}${isClash ? "，冲突" : ""}`;
  },
  legend: {
    given: "已知",
    placed: "填入",
    open: "还可再试",
    attacked: "受攻击",
    undone: "撤销",
    deadEnd: "死路",
  },

  controls: {
    start: "回到开头",
    back: "后退一步",
    play: "播放",
    pause: "暂停",
    forward: "前进一步",
    end: "跳到结尾",
    previousLine: "上一行",
    nextLine: "下一行",
    lineSpeed: (speed) => (speed === 0.5 ? "2 秒 1 行" : `每秒 ${number(speed)} 行`),
    scrubber: "步数",
    jump: "跳转",
    jumpLane: "在哪条赛道跳转",
    speed: (name) => `速度：${name}`,
    speedName: (speed) =>
      typeof speed === "string"
        ? { auto: "自动", max: "全速" }[speed]
        : speed === 0.5
          ? "2 秒 1 步"
          : `每秒 ${number(speed)} 步`,
    step: (step) => `第 ${number(step)} 步`,
    stepOf: (step, steps) => `第 ${number(step)} 步，共 ${number(steps)} 步`,
    stepCounting: (step, steps) => `第 ${number(step)} 步 · 统计中… ${number(steps)}`,
    seeking: (steps) => `正在前往那一步…${steps ? `已走 ${number(steps)} 步` : ""}`,
    counting: (steps) => `正在跑完全程以查找…${steps ? `已走 ${number(steps)} 步` : ""}`,
  },
  jumps: {
    "next-solution": { label: "下一个解", none: "之后没有解了。" },
    "previous-solution": { label: "上一个解", none: "之前没有解。" },
    "next-dead-end": { label: "下一个死路", none: "之后没有死路了。" },
    "previous-dead-end": { label: "上一个死路", none: "之前没有死路。" },
    "guess-undone": { label: "最近的猜测被撤销之处", none: "这里没有可撤销的猜测。" },
    "costliest-guess": { label: "代价最大的错误猜测", none: "没有猜错过。" },
  },
  stopped: (names, limit) => `${names}：已在 ${number(limit)} 步的上限处停止，还没有结论。`,
  goOnTo: (limit) => `继续到 ${number(limit)} 步`,

  timeline: {
    hint: "这里横向是时间；越往下，盘面上填的数字越多。",
    kept: "保留",
    undone: "已撤销",
    failed: "失败",
    solution: "解",
    standing: "在盘面上",
    ended: (steps) => `← ${number(steps)} 步就结束了`,
    enlarge: "展开时间线",
    shrink: "收起时间线",
    zoomIn: "放大",
    zoomOut: "缩小",
    whole: "全程",
    steps: (steps) => `${number(steps)} 步`,
    counting: (steps) => `统计中… ${number(steps)}`,
    range: (from, to) => `第 ${number(from)}–${number(to)} 步`,
  },
};
