// The player's words that differ on a chessboard, where `cell` is a row and `digit` a column.

/** @type {import("../player.js").Overlay<import("../player.js").Words>} */
export default {
  player: "N-Queens backtracking player",
};
