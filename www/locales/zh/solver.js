import { number } from "../format.js";
import judge from "./judge.js";
import logVerdicts from "./log-verdicts.js";

/** @type {(placements: number, undos: number) => string} */
const steps = (placements, undos) => `填入 ${number(placements)} 次，撤销 ${number(undos)} 次`;

/** @type {typeof import("../en/solver.js").default} */
export default {
  judge,
  logVerdicts,
  lane: "你的求解器",

  code: {
    run: "运行",
    stop: "停止",
    examples: "示例",
    right: "一个正确的求解器",
    exercises: "找出错误",
    exercise: (count) => `练习 ${count}`,
    otherLanguage: "Java、C++ 或其他语言？",
    label: "你的 Python 代码。要离开编辑器，请先按 Esc，再按 Tab。",
    empty: "把你的 Python 求解器原样粘贴到这里。",
    private: "代码在你的浏览器里运行，草稿也保存在那里，不会上传。",
    tooLarge: "这个文件太大，不像是求解器的代码。",
    noEditor: "无法下载编辑器。请检查网络，然后重新加载页面。",
    output: "程序的输出",
    outputCut: "（其余部分已省略。）",
    following: "正在跟踪",
    target: (board, name) => `${name} 中的 ${board}`,
    call: "调用方式",
    automatic: "重置",
    repair: "修复粘贴的代码",
    undecodable: (message) => `Python 无法把它读成文本：${message}`,
    unavailable: "读取它需要 Python，但 Python 加载失败。请检查网络。",
    topLevel: "主程序",
  },

  drafts: {
    names: { code: "我的求解器", log: "我的日志" },
    menu: (name) => `草稿：${name}`,
    new: "新建草稿",
    open: "打开文件…",
    download: "下载",
    manage: "历史版本、重命名、删除…",
    kept: (name) => `你的草稿“${name}”保留在草稿菜单里。`,
    goBack: "回到它",
    forked: (original, copy) => `另一个标签页修改了“${original}”。本页的内容已另存为“${copy}”。`,
    title: "这份草稿",
    name: "名称",
    versions: "历史版本",
    noVersions: "还没有历史版本。每次运行时和大幅修改前都会保留一个。",
    version: (time, lines) => `${time || "刚打开时"}：${number(lines)} 行`,
    preview: "所选的版本",
    restore: "恢复这个版本",
    restoreNote: "现在的内容也会保留为一个版本。",
    delete: "删除这份草稿…",
    confirm: "要连同所有历史版本一起删除吗？删除后无法恢复。",
    keep: "保留",
    deleteForGood: "删除",
  },

  log: {
    box: "文本框",
    pasted: "粘贴的文本",
    notKept: "Undoku 不保存文件或很长的文本，请自己留好副本。",
    remove: "移除",
    use: { code: "在编辑器里打开", puzzles: "把它放到盘面上" },
    read: ({ boards, firstLine, lastLine, skipped }, source) =>
      `从“${source}”的第 ${number(firstLine ?? 1)}–${number(lastLine ?? 1)} 行读到 ${number(boards)} 个盘面${skipped ? `，跳过了其他 ${number(skipped)} 行` : ""}。`,
    back: "改为在这里运行 Python",
    offline: "这个离线页面只能检查日志。Python 太大，放不进单个文件，要运行它请使用网站。",
    add: "1. 把这一行加在递归函数的最开头",
    language: "语言",
    copy: "复制",
    copied: "已复制。",
    paste: "2. 运行你的程序，把输出粘贴或拖放到这里",
    review: "检查",
    limit: (boards) => `本页最多读取 ${number(boards)} 个盘面，其他行会被跳过。内容不会上传。`,
  },

  welcome: {
    title: "看看你的求解器错在哪里",
    code: "粘贴代码，然后按“运行”。除非代码自带题目或针对其他尺寸，否则就解下面这一道。",
    log: "让它打印出每个盘面，再到这里一步一步地看。",
    edit: "换一道题",
    limits: (seconds) => `“运行”还会用一组刁钻的题目测试它，并在 ${seconds} 秒内结束。`,
  },

  busy: {
    loading: "正在加载 Python…",
    download: (packages) =>
      `大约 6 MB${packages ? `，另外还有 ${packages}` : ""}。只有第一次需要下载。`,
    opening: (name) => `正在加载 Python 以读取 ${name}…`,
    run: "正在运行…",
    play: "正在记录它的每一步…",
    battery: "正在用更多题目测试…",
    lines: "正在寻找出错的那一行…",
    log: "正在读取日志…",
  },

  old: {
    code: "结果已过时：这次运行之后你修改了代码。请按“运行”。",
    log: "结果已过时：这次检查之后你修改了日志。请按“检查”。",
  },
  tookPuzzle: "这是一道题目，已经放到盘面上了。",
  notAFile: "它可能是文件夹，或者已被移走。",
  hint: "该看哪里",
  line: (line) => `第 ${line} 行`,
  mend: {
    show: "查看一种改法",
    replace: (line) => `把第 ${line} 行换成下面的内容，所有测试都能通过：`,
    delete: (line) => `删掉第 ${line} 行，所有测试都能通过。`,
  },
  isWitness: "这是它没通过的最小测试题。",
  toPlay: "看它解你的题目",
  toMistake: "跳到出错处",
  race: (rival) => `与“${rival}”比一比`,
  leaveRace: "返回检查结果",
  raceTree: "搜索树",

  comparison: {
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
