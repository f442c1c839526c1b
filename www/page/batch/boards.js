// Many boards in one array of bytes, a byte to a cell. A million strings would hold the page up.

/** @typedef {{ bytes: Uint8Array<ArrayBuffer>, cellCount: number }} Boards */

/** @param {Boards} boards */
export function countBoards({ bytes, cellCount }) {
  return bytes.length / cellCount;
}

/**
 * A copy of the boards from index `start` up to `end`.
 * @param {Boards} boards
 * @param {number} start
 * @param {number} end
 * @returns {Boards}
 */
export function sliceBoards({ bytes, cellCount }, start, end) {
  return { bytes: bytes.slice(start * cellCount, end * cellCount), cellCount };
}

/**
 * @param {Boards} boards
 * @param {number} index
 */
export function boardAt(boards, index) {
  return String.fromCharCode(...sliceBoards(boards, index, index + 1).bytes);
}
