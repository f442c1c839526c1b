// Many boards as one array of bytes, 81 to each. A million strings would hold the page up.

export const BOARD_BYTES = 81;

/** @typedef {Uint8Array<ArrayBuffer>} Boards */

/** @param {Boards} boards */
export function countBoards(boards) {
  return boards.length / BOARD_BYTES;
}

/**
 * A copy of the boards from index `start` up to `end`.
 * @param {Boards} boards
 * @param {number} start
 * @param {number} end
 */
export function sliceBoards(boards, start, end) {
  return boards.slice(start * BOARD_BYTES, end * BOARD_BYTES);
}

/**
 * @param {Boards} boards
 * @param {number} index
 */
export function boardAt(boards, index) {
  return String.fromCharCode(...sliceBoards(boards, index, index + 1));
}
