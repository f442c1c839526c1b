// The embed's search, compared with the site's, and its start, compared with the package's.

import { UserError } from "../../scripts/support/shell.js";
import { lowerIsBetter } from "../support/table.js";
import { compareThroughput } from "../support/throughput.js";
import { LONG_RUN } from "./counting.js";

/** It has so many solutions that no strategy runs out of steps. */
const SPARSE = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85..............";

const RUNS = [
  { puzzle: LONG_RUN, steps: 400_000, strategies: ["naive", "first-fc"] },
  { puzzle: SPARSE, steps: 20_000, strategies: ["optimized", "singles", "mrv-fc", "mrv-norvig"] },
  { puzzle: "queens:12", steps: 20_000, strategies: ["naive", "mrv-mac"] },
];

/** @type {import("../support/bench.js").Section} */
export async function* embed(bench) {
  const chromium = await bench.chromium();
  for (const { puzzle, steps, strategies } of RUNS) {
    for (const strategy of strategies) {
      const figures = await compareThroughput({
        items: Array(30).fill(`${puzzle} ${strategy} ${steps}`),
        ours: chromium.job("embed", "embed"),
        theirs: chromium.job("embed", "site"),
        check(run, ours, theirs) {
          if (ours !== theirs) throw new UserError(`the embed's counts differ on ${run}`);
        },
      });
      const work = `the embed's ${strategy}: ${steps} steps of ${puzzle.length < 81 ? puzzle : "a Sudoku"}`;
      yield { where: "Chromium", work, peer: "the site's", ...figures };
    }
  }
  let [ours, theirs] = [Infinity, Infinity];
  for (let round = 0; round < 5; round++) {
    ours = Math.min(ours, await timeStart(chromium.page, "/dist/embed.js"));
    theirs = Math.min(theirs, await timeStart(chromium.page, "/lib/element.js"));
  }
  const figures = lowerIsBetter("ms", ours, theirs);
  yield { where: "Chromium", work: "the embed's start", peer: "the package's", ...figures };
}

/**
 * The milliseconds from asking for `script` in a new tab until a player is ready.
 * @param {import("playwright-core").Page} blank The benchmark's own page.
 * @param {string} script
 */
async function timeStart(blank, script) {
  const browser = /** @type {import("playwright-core").Browser} */ (blank.context().browser());
  const page = await browser.newPage();
  try {
    await page.goto(blank.url());
    return await page.evaluate(async (url) => {
      const start = performance.now();
      await import(url);
      const player = document.body.appendChild(document.createElement("undoku-player"));
      await /** @type {import("../../www/element.js").UndokuPlayer} */ (player).ready;
      return performance.now() - start;
    }, script);
  } finally {
    await page.close();
  }
}
