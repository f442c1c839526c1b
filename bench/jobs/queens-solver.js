// The baseline for N-Queens: the usual recursive solver, with a bit mask for the attacked columns
// and for each direction of diagonal.

/**
 * Makes the placements of `first`, and counts them.
 * @param {number} size
 * @param {boolean} all Whether to go on after a solution.
 */
export function countQueens(size, all) {
  const everyColumn = (1 << size) - 1;
  const counts = { placements: 0, undos: 0 };
  /** @param {number} columns @param {number} rising @param {number} falling @returns {boolean} */
  function fill(columns, rising, falling) {
    if (columns === everyColumn) return !all;
    let free = everyColumn & ~(columns | rising | falling);
    while (free !== 0) {
      const bit = free & -free;
      free ^= bit;
      counts.placements++;
      if (fill(columns | bit, (rising | bit) >> 1, ((falling | bit) << 1) & everyColumn))
        return true;
      counts.undos++;
    }
    return false;
  }
  fill(0, 0, 0);
  return counts;
}
