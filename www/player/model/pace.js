// How fast the clock runs, in steps a second.

/** @typedef {number | "auto" | "max"} Speed */

/** The speeds on offer, slowest first. */
export const SPEEDS = /** @type {const} */ ([0.5, 1, 2, 5, 20, 100, 1000, 1e5, "max"]);

/** Above this a sentence can't be read, and a highlight would flash. */
export const READABLE_RATE = 3;
/** Above this, announcements would queue up behind one another. */
export const ANNOUNCED_RATE = 1;
/** Above this even a thin mark on the latest step would only flicker. */
export const MARKED_RATE = 25;
/** With reduced motion, a fast run is shown as a still this often. */
export const STILL_MS = 1000;

/** About as fast as the quickest strategy can be counted. */
const FLAT_OUT = 3e8;

const AUTO = { firstRate: 2, slowSeconds: 4, totalSeconds: 28 };

/**
 * The rate after another frame.
 * @param {Speed} speed
 * @param {{ rate: number, played: number, frame: number, remaining: number }} now
 *   The last rate, the seconds played and in this frame, and the steps still to play.
 */
export function nextRate(speed, { rate, played, frame, remaining }) {
  if (speed === "max") return FLAT_OUT;
  if (speed !== "auto") return Math.min(speed, FLAT_OUT);
  if (played < AUTO.slowSeconds) return AUTO.firstRate;
  // Worked out anew each frame, because a run's length may not be known yet.
  const secondsLeft = Math.max(AUTO.totalSeconds - played, 1);
  const growth = growthToCover(remaining / (rate * secondsLeft));
  return Math.min(rate * Math.exp((growth * frame) / secondsLeft), FLAT_OUT);
}

/**
 * The g for which a rate that grows by a factor of eᵍ covers `ratio` times what a steady one would.
 * @param {number} ratio
 */
function growthToCover(ratio) {
  if (ratio <= 1) return 0;
  let growth = 2 * Math.log(ratio);
  for (let round = 0; round < 12; round++) growth = Math.log1p(ratio * growth);
  return growth;
}
