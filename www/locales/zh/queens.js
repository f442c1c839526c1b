/** @type {typeof import("../en/queens.js").default} */
export default {
  player: "N 皇后回溯播放器",
};
