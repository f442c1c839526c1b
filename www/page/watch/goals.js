/**
 * The teaching goals that the page offers by name, each as options for `generate`.
 * @satisfies {Record<string, import("../../api.js").GenerateOptions>}
 */
export const GOALS = {
  // With no undo in the optimized lane, the short naive run always has something to stand against.
  byHand: { clues: [50, Infinity], undos: { naive: [10, 20], optimized: [0, 0] } },
  wideGap: { undos: { naive: [100_000, Infinity], optimized: [0, 0] } },
  bothStruggle: { undos: { optimized: [1000, Infinity] } },
  upset: { undos: { naive: [0, 200], optimized: [500, Infinity] } },
};
