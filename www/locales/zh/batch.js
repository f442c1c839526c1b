import { number } from "../format.js";

/** @type {typeof import("../en/batch.js").default} */
export default {
  choose: "选择文件…",
  reading: (name) => `正在读取“${name}”…`,
  notRead: (name) => `未能读取“${name}”。`,
  skipped: ({ count, line, text }) =>
    `有 ${number(count)} 行不含题目，已跳过。${count === 1 ? "它" : "最早的一行"}是第 ${number(line)} 行：“${text}”。`,
  otherFiles: (name, others) =>
    `只读取了“${name}”，没有读取“${others[0]}”${others.length > 1 ? `等 ${number(others.length)} 个文件` : ""}。请每次只拖入一个文件。`,
};
