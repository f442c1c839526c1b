// Which parts of a timeline lead to a solution, where the search undoes those too.

/**
 * For each span, how many levels from the top surely lead to a solution, and how many may. They differ
 * where a zoom can't see beyond its edges, or a span of several steps hides a placement too short for a bar.
 * @param {import("../../replay/types.js").Timeline} timeline
 * @param {number} full The depth of a solution.
 * @param {number} end The last step on show.
 */
export function fruitfulDepths(timeline, full, end) {
  const depths = timeline.depths.slice(0, spanOf(timeline, end) + 1);
  // The placements that stand throughout each span number at least `fewest`, and at most `most`.
  const fewest = depths.map((depth) => Math.max(depth - timeline.stride, 0));
  const most = depths.map((depth) => depth - 1);
  for (const { level, step, end } of timeline.bars) {
    const [placed, undone] = [spanOf(timeline, step), spanOf(timeline, end)];
    for (let span = Math.max(placed + 1, 0); span < undone; span++)
      if (fewest[span] <= level) fewest[span] = level + 1;
    if (most[placed] > level) most[placed] = level;
    if (most[undone] > level && end < timeline.end) most[undone] = level;
  }

  /** @param {boolean} isSure Follows the placements of each solution forward in time, and back. */
  function follow(isSure) {
    const levels = depths.map(() => 0);
    for (const isForward of [true, false]) {
      const isCut = isForward ? timeline.start > 0 : timeline.end < end;
      let standing = isCut && !isSure ? full : 0;
      for (let index = 0; index < depths.length; index++) {
        const span = isForward ? index : depths.length - 1 - index;
        const isSolved = depths[span] === full;
        if (isSolved) standing = full;
        levels[span] = Math.max(levels[span], Math.min(standing, depths[span]));
        standing = Math.min(standing, isSure ? fewest[span] : isSolved ? full - 1 : most[span]);
      }
    }
    return levels;
  }
  return { sure: follow(true), maybe: follow(false) };
}

/** @type {(timeline: import("../../replay/types.js").Timeline, step: number) => number} */
export const spanOf = ({ start, stride }, step) => Math.ceil((step - start) / stride) - 1;
