// The teaching search on its longest run and on queens, compared with plain JavaScript, and the survey's overhead.

import { UserError } from "../../scripts/support/shell.js";
import { lowerIsBetter } from "../support/table.js";

/** `naive` takes 138 million steps. */
export const LONG_RUN =
  "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

/** By the name of its rows. */
const RUNS = {
  "naive, 138 million steps": LONG_RUN,
  "queens:20": "queens:20",
  "queens:10, all solutions": "queens:10 all",
  "queens:13, all solutions": "queens:13 all",
};

const ROUNDS = 7;

/** @type {import("../support/bench.js").Section} */
export async function* counting(bench) {
  for (const [title, run] of Object.entries(RUNS)) yield* timeRun(bench, title, run);
}

/**
 * @param {import("../support/bench.js").Bench} bench
 * @param {string} title
 * @param {string} run
 */
async function* timeRun(bench, title, run) {
  const chromium = await bench.chromium();
  const best = { compare: Infinity, plain: Infinity, survey: Infinity };
  const names = /** @type {(keyof typeof best)[]} */ (Object.keys(best));
  const counts = new Set();
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of round % 2 === 0 ? names : names.toReversed()) {
      const { seconds, results } = await chromium.job("counting", name)([run]);
      best[name] = Math.min(best[name], seconds * 1000);
      counts.add(results[0]);
    }
  }
  if (counts.size > 1)
    throw new UserError(`the counts of one run differ: ${[...counts].join("; ")}`);

  /** @type {(work: string, ours: number, peer: string, theirs: number) => import("../support/table.js").Row} */
  const row = (work, ours, peer, theirs) => {
    return { where: "Chromium", work, peer, ...lowerIsBetter("ms", ours, theirs) };
  };
  yield row(`compare: ${title}`, best.compare, "plain JavaScript", best.plain);
  yield row(`survey: ${title}`, best.survey, "the bare count", best.compare);
}
