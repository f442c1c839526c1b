/** @import { GenerateOptions } from "../../api.js" */

/**
 * The puzzles that make a point in class.
 * @satisfies {Record<string, GenerateOptions>}
 */
export const GOALS = {
  // With no undo in the optimized lane, the short naive run always has something to stand against.
  byHand: { clues: [50, Infinity], undos: { naive: [10, 20], optimized: [0, 0] } },
  wideGap: { undos: { naive: [100_000, Infinity], optimized: [0, 0] } },
  bothStruggle: { undos: { optimized: [1000, Infinity] } },
  upset: { undos: { naive: [0, 200], optimized: [500, Infinity] } },
};

/**
 * Small puzzles on which Naive backtracks, with a tree that still fits a slide.
 */
export const SMALL = /** @type {const} */ ([
  { size: 4, undos: { naive: [4, 12] } },
  { size: 6, undos: { naive: [10, 40] } },
]);
