// The time axis that all lanes share. A zoom is a range of its steps, or `null` for all of them.

/** @import { Range } from "../../replay/types.js" */

/** The fewest steps that a zoom shows. */
const NARROWEST = 6;
/** A hidden run's axis starts this long, and doubles as it is played. */
const FIRST_HIDDEN_LENGTH = 50;

/**
 * The axis's length while the totals are hidden. The run's true length would give them away.
 * Its right end stands for the run's end, so it keeps more than a step ahead of the clock.
 * @param {number} furthest The furthest step that has been on show.
 */
export function hiddenLength(furthest) {
  const doublings = Math.max(0, Math.ceil(Math.log2((furthest + 2) / FIRST_HIDDEN_LENGTH)));
  return FIRST_HIDDEN_LENGTH * 2 ** doublings;
}

/**
 * @param {Range} shown
 * @param {Range} whole
 * @param {number} factor Above 1 zooms in.
 * @param {number} pivot The step that stays where it is, or that is centred.
 * @param {boolean} isCentred
 */
export function zoomed({ from, to }, whole, factor, pivot, isCentred) {
  const round = factor > 1 ? Math.floor : Math.ceil;
  const width = Math.max(NARROWEST, round((to - from) / factor));
  return within(whole, pivot - width * (isCentred ? 0.5 : (pivot - from) / (to - from)), width);
}

/**
 * @param {Range} shown
 * @param {Range} whole
 * @param {number} share How far to move, as a share of what is on show.
 */
export function panned({ from, to }, whole, share) {
  const steps = Math.sign(share) * Math.ceil(Math.abs(share) * (to - from));
  return within(whole, from + steps, to - from);
}

/**
 * The zoom, moved if need be so that it holds `step`.
 * @param {Range} zoom
 * @param {Range} whole
 * @param {number} step
 */
export function zoomIncluding(zoom, whole, step) {
  const width = zoom.to - zoom.from;
  return step >= zoom.from && step <= zoom.to ? zoom : within(whole, step - width / 4, width);
}

/**
 * @param {Range} whole
 * @param {number} start
 * @param {number} width
 * @returns {Range | null}
 */
function within(whole, start, width) {
  const from = Math.max(whole.from, Math.min(Math.round(start), whole.to - width));
  return width < whole.to - whole.from ? { from, to: from + width } : null;
}
