import { number } from "../format.js";
import code from "./queens-code.js";
import { given, when, whyUndone } from "./reasons.js";
import { rowName } from "./units.js";

const MOST_LISTED = 4;

/** @param {{ cell: string, digit: number }} placement */
const square = ({ cell, digit }) => `${rowName(cell)}第 ${digit} 列`;
/** @param {number[]} options */
const columns = (options) =>
  options.length > MOST_LISTED ? ` ${options.length} 列` : `第 ${options.join("、")} 列`;

const FIRST_ROW = "选第一个空行";
const FEWEST = "选可放位置最少的行";

/** @type {typeof import("../en/queens.js").default} */
export default {
  code,
  player: "N 皇后回溯播放器",
  describeCell(name, { digit, isTrial, isStruck, isRinged, isDeadEnd, attacks, ...look }) {
    const queen = isStruck ? "皇后，已撤销" : isRinged ? "皇后，还有位置可试" : "皇后";
    const isOut = look.removed?.length || look.candidates?.length === 0;
    const empty = look.isAttacked ? "受攻击" : isOut ? "已排除" : "空";
    const trial = isStruck ? "受攻击" : "正在试";
    const content = isDeadEnd ? "死路" : isTrial ? trial : digit ? queen : empty;
    return `${name}：${content}${attacks ? "，攻击者" : ""}`;
  },
  legend: { placed: "皇后" },
  timeline: { hint: "这里横向是时间；越往下，棋盘上的皇后越多。" },

  strategies: {
    presets: {
      naive: { rule: FIRST_ROW },
      forward: { rule: "先检查其他各行" },
      optimized: { rule: FEWEST, inTextbook: "类似 MRV，但遇到只剩一个位置的行就不再找" },
    },
    cellRule: {
      first: { name: "第一个空行", short: "首行", rule: FIRST_ROW },
      mrv: { rule: FEWEST },
      "mrv-degree": { rule: "同 MRV：各行的度都相同" },
    },
    digitOrder: {
      ascending: { name: "最左的", rule: "从左到右依次试" },
      lcv: { rule: "先试排除位置最少的列" },
    },
    inference: {
      none: { rule: "只看选中的行" },
      fc: { rule: "任何一行无处可放就回头" },
      mac: { rule: "排除会堵死另一行的位置" },
    },
    menu: { cellRule: "选哪一行", digitOrder: "先试哪一列" },
  },

  reasons: {
    placed: ({ cell, digit }) => `${cell}c${digit} 的皇后`,
    start: (rows) => ["还没有放皇后。", `${rows} 行各放一个，任何两个都不能同列或同斜线。`],
    place: (placement) => `在${square(placement)}放皇后。`,
    onlyDigit: (hasGuessed) => `${given(hasGuessed)}这一行只有这里不受攻击。`,
    onlyDigitLeft: (hasGuessed) => `${given(hasGuessed)}向前推理后这一行只剩这个位置。`,
    guess: ({ digit, options }, isInferred) =>
      `这一行${isInferred ? "还剩" : "有"}${columns(options)}可放。${digit === options[0] ? "先" : "接着"}试第 ${digit} 列。`,
    fewest: "没有哪一行的选择更少。",
    degree: (tied) => `${tied} 行并列，它排在最前。`,
    choices: (options) =>
      options.length > 1 ? `它还剩${columns(options)}可放。` : "它只有这一种选择。",
    leastConstraining: (digits, losses) =>
      `它排除的位置最少：第 ${digits.join("、")} 列分别会排除 ${losses.join("、")} 个。`,
    rulesOut: (digits, losses) => `第 ${digits[0]} 列排除的位置最少（${losses[0]} 个）。`,
    undo: (placement, cost, next, solutions) => [
      `撤销${square(placement)}的皇后。`,
      whyUndone(cost, solutions) +
        (next ? `接下来试第 ${next} 列。` : "这一行已没有别的位置可试，继续往回退。"),
    ],
    forces: (forced, more) =>
      `这缩小了第 ${[...new Set(forced.map(({ cell }) => cell.slice(1)))].join("、")} ${more ? "等" : ""}行的选择。`,
    noDigit: (cell, isAfterChain) => `${when(isAfterChain)}${rowName(cell)}无处可放：这是死路。`,
    solved: (step, undos) => [
      `第 ${number(step)} 步解出。`,
      `每行都有一个皇后且互不攻击，共撤销 ${number(undos)} 次。`,
    ],
    completes: (placement) => `最后一个皇后放在${square(placement)}。`,
    restsOn: (guess) => `之后放的皇后都建立在${square(guess)}这个猜测之上。`,
  },

  tree: {
    foldedTitle: "方框里是失败的列和它的撤销次数",
    merged: (squares, cell) => `${rowName(cell)}的 ${squares} 个位置`,
    deadEnd: (cell) => `死路：${rowName(cell)}无处可放`,
  },
  panels: { score: { worthTitle: "花工夫找最好的行值得吗？" } },

  exercise: {
    questions: {
      back: () => "它要退回到哪里？请选出将换到另一列的皇后。",
      digit: (cell) => `它接下来在${rowName(cell)}的哪里试放皇后？请在棋盘上选择。`,
      returns: (cell) => `负责${rowName(cell)}的这次调用现在返回什么？`,
      cell: () => "下一个皇后放在哪一行？请点那一行的任意位置。",
    },
    pickCell: "选出下一个皇后的位置，或者按“撤销”。",
    cells: {
      goesTo: (cell, why) => `这个求解器选${rowName(cell)}：${why}。`,
      first: "它是第一个空行",
      fewest: (left, tied) =>
        tied > 1
          ? `${tied} 行剩下的位置并列最少（${left} 个），它排在最前`
          : `它剩下的位置最少（${left} 个）`,
      degree: (left, tied) => `${tied} 行剩下的位置并列最少（${left} 个），度也相同，它排在最前`,
      scanStopped: "它是第一个只剩一个位置的行，扫描到这里就停了",
      rival: (cell, amount) => `；${rowName(cell)}有 ${amount} 个`,
    },
    digits: {
      lowest: () => "它从剩下的位置里取最左的。",
      leastConstraining: (loss, isTie) =>
        `它排除的位置最少（${loss} 个）${isTie ? "，并列时先试靠左的" : ""}。`,
    },
    reasons: {
      filled: (cell, isLatest) =>
        `${rowName(cell)}已经有皇后了。${isLatest ? "要先撤销才能改。" : ""}`,
      clash: (_column, _unit, cell) => `${rowName(cell)}的皇后攻击这个位置。`,
      forcedElsewhere: (_column, cell) =>
        `往前看就能排除这个位置：皇后放在这里，${rowName(cell)}就无处可放。`,
      alreadyTried: (digit, cell) => `${square({ cell, digit })}已经试过了。`,
      otherDigit: (digit, right, hasUndone) =>
        `第 ${digit} 列能放，但这个求解器${hasUndone ? "接下来" : "先"}试第 ${right} 列。`,
      back: (cell, digit) =>
        `它退回${rowName(cell)}，也就是最近一个还有位置可试的行，改试第 ${digit} 列。`,
      next: (digit) => `下一个是第 ${digit} 列。`,
      returns: (cell, digit) =>
        digit
          ? `还不返回：${rowName(cell)}还能放在第 ${digit} 列，要先试它。`
          : `返回 False：${rowName(cell)}剩下的位置都试过了。`,
      nothingPlaced: "还没有可撤销的皇后。",
      digitLeft: (cell) => `${rowName(cell)}还有位置可试。`,
      mustUndo: (hasUndone) =>
        hasUndone
          ? "刚清空的那一行已没有位置可试，所以要继续撤销。"
          : "这是死路，必须先撤销最新的皇后。",
    },
    kinds: { filled: "该行已放", clash: "位置受攻击", struck: "位置已排除", otherCell: "选错行" },
  },
};
