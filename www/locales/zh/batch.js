import { number } from "../format.js";

/** @type {typeof import("../en/batch.js").default} */
export default {
  choose: "选择文件…",
  reading: (name) => `正在读取“${name}”…`,
  notRead: (name) => `未能读取“${name}”。`,
  otherFiles: (name, others) =>
    `只读取了“${name}”，没有读取“${others[0]}”${others.length > 1 ? `等 ${number(others.length)} 个文件` : ""}。请每次只拖入一个文件。`,
};
