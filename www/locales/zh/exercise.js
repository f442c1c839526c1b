import { number } from "../format.js";
import { KINDS, unitName } from "./units.js";

/** @type {typeof import("../en/exercise.js").default} */
export default {
  yourMove: "轮到你了。",
  right: "对。",
  wrong: "不对。",
  missed: "这次不对。",
  waiting: "点击播放。它会停下来，问你接下来会怎样。",
  over: "这个求解器已经结束，没有更多问题了。",
  goOn: "继续",
  tally: (right, asked) => `${asked} 题中答对 ${right} 题`,
  questions: {
    back: () => "它要退回到哪里？请选出将改填另一个数字的格子。",
    digit: (cell) => `它接下来在 ${cell} 试哪个数字？`,
    returns: (cell) => `负责 ${cell} 的这次调用现在返回什么？`,
    cell: () => "它接下来填哪一格？请在盘面上选择。",
  },
  results: { true: "True", false: "False", later: "还不返回" },
  pickCell: "先选格子再选数字，或者按“撤销”。",
  pickDigit: (cell) => `${cell} 填哪个数字？`,
  whatNow: "求解器现在该怎么做？",
  done: "这一段完成了。",
  noCell: "请先在盘面上选一个格子。",
  undo: "撤销",
  showMe: "演示这一步",
  askForIt: "请在盘面上走这一步，或者按“演示这一步”。",
  startAgain: "重新开始",
  restore: "恢复刚才的练习",
  noSteps: "这次运行没有要走的步骤。",

  cells: {
    goesTo: (cell, why) => `这个求解器选 ${cell}：${why}。`,
    first: "按阅读顺序，它是第一个空格",
    fewest: (left, tied) =>
      tied > 1
        ? `${tied} 格剩下的数字并列最少（${left} 个），它排在最前`
        : `它剩下的数字最少（${left} 个）`,
    degree: (left, tied, degree, stillTied) =>
      `${tied} 格剩下的数字并列最少（${left} 个），${stillTied > 1 ? `它在 ${stillTied} 个相关空格最多的格子里排在最前` : "其中它的相关空格最多"}（${degree} 个）`,
    scanStopped: "它是第一个只剩一个数字的格子，扫描到这里就停了",
    miscounted: (ignored, counted) =>
      `这段代码从不数 ${ignored}，所以它是第一个看起来数字最少的格子（${counted} 个）`,
    onlyPlace: (digit, unit) => `最先找到的只剩一个位置的数字是${unitName(unit)}的 ${digit}`,
    rival: (cell, amount) => `；${cell} 有 ${amount} 个`,
  },
  digits: {
    last: "只剩它还没试过。",
    lowest: (left) => `它从剩下的数字（${left.join("、")}）里取最小的。`,
    leastConstraining: (loss, isTie) =>
      `它从相关格子排除的选择最少（${loss} 个）${isTie ? "，并列时先试较小的" : ""}。`,
  },

  reasons: {
    filled: (cell, isLatest) => `${cell} 已经有数字了。${isLatest ? "要先撤销才能改。" : ""}`,
    clash: (digit, unit, cell) => `这一${unit && KINDS[unit.unit]}已经有 ${digit} 了，在 ${cell}。`,
    forcedElsewhere: (digit, cell) => `往前看就能排除 ${digit}：${cell} 只能填 ${digit}。`,
    neededFor: (cell, digit, unit) => `${cell} 是 ${digit} 在${unitName(unit)}仅剩的位置。`,
    alreadyTried: (digit, cell) => `${digit} 已经在 ${cell} 试过了。`,
    otherDigit: (digit, right, hasUndone) =>
      `${digit} 能填，但这个求解器${hasUndone ? "接下来" : "先"}试 ${right}。`,
    back: (cell, digit) => `它退回 ${cell}，也就是最近一个还有数字可试的格子，改试 ${digit}。`,
    next: (digit) => `下一个是 ${digit}。`,
    returns: (cell, digit) =>
      digit
        ? `还不返回：${cell} 还能填 ${digit}，要先试它。`
        : `返回 False：${cell} 剩下的数字都试过了。`,
    goOn: "这个解已经记下。要找下一个，先撤销最新的一步。",
    nothingPlaced: "没有可撤销的：盘面上全是已知数。",
    digitLeft: (cell) => `${cell} 还有数字可试。`,
    mustUndo: (hasUndone) =>
      hasUndone
        ? "刚清空的格子已没有数字可试，所以要继续撤销。"
        : "这是死路，必须先撤销最新的数字。",
  },

  score: (right, steps) => `完成：${number(steps)} 步中有 ${number(right)} 步一次做对。`,
  mistakes: (kinds) => `失误：${kinds.join("，")}。`,
  shown: (steps) => `演示或跳过：${number(steps)} 步。`,
  times: (kind, times) => `${kind} ×${times}`,
  kinds: {
    filled: "格子已填",
    clash: "数字重复",
    struck: "数字已排除",
    alreadyTried: "重复尝试",
    otherCell: "选错格子",
    otherDigit: "顺序不对",
    digitLeft: "撤销过早",
    mustUndo: "漏了撤销",
  },
  report: (strategy, puzzle) => `Undoku 练习：${strategy}，题目 ${puzzle}`,
  copy: "复制成绩",
  copied: "已复制",
  another: "再来一题",
};
