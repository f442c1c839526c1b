import { number } from "../format.js";
import verdicts from "./verdicts.js";

/** @type {(placements: number, undos: number) => string} */
const steps = (placements, undos) => `填入 ${number(placements)} 次，撤销 ${number(undos)} 次`;

/** @type {typeof import("../en/solver.js").default} */
export default {
  verdicts,
  lane: "你的求解器",

  python: {
    run: "运行",
    stop: "停止",
    examples: "示例",
    right: "一个正确的求解器",
    exercises: "找出错误",
    exercise: (count) => `练习 ${count}`,
    open: "打开 .py 文件…",
    otherLanguage: "Java、C++ 或其他语言？",
    label: "你的 Python 代码。要离开编辑器，请先按 Esc，再按 Tab。",
    empty: "把你的 Python 求解器原样粘贴到这里。",
    private: "代码在你的浏览器里运行，不会上传。",
    replaced: "你的代码已被替换。",
    restore: "恢复原来的代码",
    tooLarge: "这个文件太大，不像是求解器的代码。",
    noEditor: "无法下载编辑器。请检查网络，然后重新加载页面。",
    output: "程序的输出",
    outputCut: "（其余部分已省略。）",
    following: "正在跟踪",
    target: (board, name) => `${name} 中的 ${board}`,
    runAgain: "按“运行”开始跟踪。",
    topLevel: "主程序",
    call: (call) => `调用方式：${call}。`,
    readInput: "input() 读到的是这道题。",
    packages: (names) => `${names} 通过网络从 Pyodide 自己的发行版下载。`,
  },

  log: {
    back: "改为在这里运行 Python",
    offline: "这个离线页面只能检查日志。Python 太大，放不进单个文件，要运行它请使用网站。",
    add: "1. 把这一行加在递归函数的最开头",
    language: "语言",
    copy: "复制",
    copied: "已复制。",
    paste: "2. 运行你的程序，把输出粘贴或拖放到这里",
    review: "检查",
    open: "选择文件…",
    limit: (boards) => `本页最多读取 ${number(boards)} 个盘面，其他行会被跳过。内容不会上传。`,
  },

  welcome: {
    title: "看看你的求解器错在哪里",
    python: "粘贴代码，然后按“运行”。如果代码没有自带题目，就解下面这一道。",
    log: "让它打印出每个盘面，再到这里一步一步地看。",
    edit: "换一道题",
    limits: (seconds, boards) => `运行满 ${seconds} 秒或 ${number(boards)} 个盘面后会自动结束。`,
  },

  busy: {
    loading: "正在加载 Python…",
    loadingText: "大约 6 MB，只有第一次需要下载。",
    run: "正在运行…",
    smaller: "正在寻找它会出错的更小题目…",
    more: "正在尝试更多题目…",
    log: "正在读取日志…",
    boards: (boards) => `目前已有 ${number(boards)} 个盘面。`,
  },

  hint: "该看哪里",
  smaller: "用更小的题目演示",
  trySmaller: "试试更小的题目",
  noSmaller: "在这些更小的题目上，它都没有出现这样的错误。",
  more: "试试更多题目",
  trials: {
    classic: "经典题目",
    blankCorners: "首尾两格是空格",
    oneBlank: "只有一个空格",
    full: "已经填完",
    twoSolutions: "有两个解",
    unsolvable: "无解",
  },
  standings: { right: "正确", fault: "有错", unknown: "无法判断" },
  toMistake: "跳到出错处",
  race: (rival) => `与“${rival}”比一比`,
  leaveRace: "返回检查结果",
  raceTree: "搜索树",
  onLine: (line) => `第 ${line} 行：`,
  placed: (digit, cell) => `在 ${cell} 填入 ${digit}。`,
  undone: (digit, cell) => `撤销 ${cell} 的 ${digit}。`,

  likeness: {
    same: (placements, undos, rival) => `它${steps(placements, undos)}，每一步都与“${rival}”相同。`,
    counts: (placements, undos) => `它${steps(placements, undos)}。`,
    approximate: (placements, undos) =>
      `它大约${steps(placements, undos)}。有数字留在盘面上没有擦掉，所以这只是近似值。`,
    sameSoFar: (rival) => `到结束为止，每一步都与“${rival}”相同。`,
    differs: (rival, step, yours, theirs) =>
      `最接近的策略是“${rival}”。两者在第 ${number(step)} 步首次不同：你的求解器${yours}，而该策略${theirs}。`,
    place: (digit, cell) => `在 ${cell} 填入 ${digit}`,
    undo: (digit, cell) => `撤销 ${cell} 的 ${digit}`,
    ends: "已经结束",
  },
};
