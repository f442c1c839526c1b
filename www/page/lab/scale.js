// The one scale of both axes, so that the diagonal means "equal". It runs from 0 to 1.

/** A logarithm has no place for zero, so counts get a strip of their own for it, this wide. */
const ZERO_STRIP = 0.06;
/** Keeps marks clear of the strip and the frame. */
const PADDING = 0.025;
/** The powers of ten that an empty plot shows. */
const USUAL_DECADES = 6;

/**
 * @param {import("./experiment.js").Trial[]} trials
 * @param {import("./statistics.js").Measure} measure
 */
export function scaleFor(trials, measure) {
  const isCount = measure !== "time";
  let least = isCount || trials.length === 0 ? 1 : Infinity;
  let most = trials.length === 0 ? 10 ** USUAL_DECADES : 0;
  for (const { results } of trials) {
    for (const result of results) {
      most = Math.max(most, result[measure]);
      if (result[measure] > 0) least = Math.min(least, result[measure]);
    }
  }
  const low = Math.floor(Math.log10(least));
  const high = Math.max(Math.ceil(Math.log10(most)), low + 1);
  const zeroStrip = isCount ? ZERO_STRIP : 0;
  const start = zeroStrip + PADDING;
  const decade = (1 - PADDING - start) / (high - low);
  return {
    zeroStrip,
    exponents: Array.from({ length: high - low + 1 }, (_, index) => low + index),
    /** @param {number} value */
    place: (value) => (value > 0 ? start + (Math.log10(value) - low) * decade : zeroStrip / 2),
  };
}

/** @typedef {ReturnType<typeof scaleFor>} Scale */
