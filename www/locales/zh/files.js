import { number } from "../format.js";

/** @type {typeof import("../en/files.js").default} */
export default {
  title: "求解文件中的题目",
  hint: "最多一百万道题，常见格式均可。文件不会上传，全部在本机用所有核心求解。",
  choose: "选择文件…",
  waiting: "把文件拖到这里，即可查看每道题的结论并下载答案。",
  reading: (name) => `正在读取“${name}”…`,
  solving: (puzzles) => `正在求解 ${number(puzzles)} 道题…`,
  finished: (puzzles, seconds) => `已处理 ${number(puzzles)} 道题，用时 ${seconds} 秒。`,
  cancelled: "已取消。",
  failed: (name) => `未能读取“${name}”。`,

  list: {
    filter: "要列出的题目",
    all: "全部",
    previous: "上一页",
    next: "下一页",
    range: (from, to, total) => `第 ${number(from)}–${number(to)} 道，共 ${number(total)} 道`,
    none: "没有这一类题目。",
    number: "题号",
    numberName: "题号",
    open: "打开",
  },

  layout: "格式",
  layouts: { rows: "每个盘面九行", line: "每个盘面一行" },
  downloadSolutions: "下载答案",
  writing: "正在生成文件…",
  written: (name) => `“${name}”已生成。`,

  grids: {
    title: "生成终盘",
    hint: (most) =>
      `各不相同，左上角都是 7。超过 ${number(most)} 个请使用命令行程序：“sudoku -c N”。`,
    count: "数量",
    countName: "终盘数量",
    download: "下载终盘",
  },
};
