// The site on very long runs and making a GIF, compared with its performance limits.

import { animateShortRun } from "../../scripts/support/animation.js";
import { UserError } from "../../scripts/support/shell.js";
import { watchHeaps, watchTasks } from "../support/probes.js";
import { lowerIsBetter } from "../support/table.js";
import { median } from "../support/throughput.js";
import { LONG_RUN } from "./counting.js";

/** Five clues and no solution, which `naive` can't prove within any practical step limit. */
const ENDLESS_RUN = {
  puzzle: "......4...........................4......................4......4...............2",
  strategies: "naive",
  "max-steps": "1400000000",
};

/** The strongest inference, on the board with no solution that Norvig found to stall it. */
const TEXTBOOK_RUN = {
  puzzle: ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
  strategies: "first-lcv-norvig",
  "max-steps": "5000000",
};

const VISITS = 3;
const LIMITS = { surveyMs: 5000, seekMs: 30, taskMs: 50, heapsMb: 50, gifMs: 5000, gifKb: 2000 };

/** @type {import("../support/bench.js").Section} */
export async function* player(bench) {
  const { page } = await bench.chromium();
  /** @type {Awaited<ReturnType<typeof measureVisit>>[]} */
  const visits = [];
  for (let round = 0; round < VISITS; round++) {
    visits.push(await measureVisit(page, { puzzle: LONG_RUN }));
  }
  /** @param {keyof (typeof visits)[number]} figure */
  const best = (figure) => Math.min(...visits.map((visit) => visit[figure]));
  yield row("138 million steps: load and survey", "ms", best("survey"), LIMITS.surveyMs);
  yield row("138 million steps: median seek", "ms", best("medianSeek"), LIMITS.seekMs);
  yield row("138 million steps: slowest seek", "ms", best("slowestSeek"), LIMITS.seekMs);
  yield row("138 million steps: longest task", "ms", best("longestTask"), LIMITS.taskMs);
  const peak = Math.max(...visits.map((visit) => visit.peak));
  yield row("138 million steps: peak heaps", "MB", peak, LIMITS.heapsMb);

  const withTree = await measureVisit(page, { puzzle: LONG_RUN, panels: "controls,why,tree" });
  yield row(
    "138 million steps, with the tree: median seek",
    "ms",
    withTree.medianSeek,
    LIMITS.seekMs,
  );
  yield row(
    "138 million steps, with the tree: slowest seek",
    "ms",
    withTree.slowestSeek,
    LIMITS.seekMs,
  );

  const textbook = await measureVisit(page, TEXTBOOK_RUN);
  const work = `${TEXTBOOK_RUN.strategies}, ${textbook.steps.toLocaleString("en")} steps`;
  yield row(`${work}: slowest seek`, "ms", textbook.slowestSeek, LIMITS.seekMs);
  yield row(`${work}: peak heaps`, "MB", textbook.peak, LIMITS.heapsMb);

  const queens = await measureVisit(page, { puzzle: "queens:20", strategies: "first" });
  yield row("queens:20: median seek", "ms", queens.medianSeek, LIMITS.seekMs);
  yield row("queens:20: slowest seek", "ms", queens.slowestSeek, LIMITS.seekMs);

  const endless = await measureVisit(page, ENDLESS_RUN);
  if (String(endless.steps) !== ENDLESS_RUN["max-steps"]) {
    throw new UserError(
      `the run that should reach its step limit ended after ${endless.steps} steps`,
    );
  }
  yield row("1.4 billion steps: peak heaps", "MB", endless.peak, LIMITS.heapsMb);
  yield row("1.4 billion steps: heaps kept", "MB", endless.kept, best("kept"), "after 138 million");
}

/** @type {import("../support/bench.js").Section} */
export async function* animation(bench) {
  const { page } = await bench.chromium();
  const browser = /** @type {import("playwright-core").Browser} */ (page.context().browser());
  const site = new URL("/dist/index.html", page.url()).href;
  const made = [];
  for (let round = 0; round < VISITS; round++) made.push(await animateShortRun(browser, site));
  const quickest = Math.min(...made.map(({ milliseconds }) => milliseconds));
  yield row("a GIF of 25 steps: time", "ms", quickest, LIMITS.gifMs);
  yield row("a GIF of 25 steps: size", "KB", made[0].gif.length / 1000, LIMITS.gifKb);
}

/**
 * @param {string} work
 * @param {string} unit
 * @param {number} ours
 * @param {number} theirs
 */
function row(work, unit, ours, theirs, peer = "the limit") {
  return { where: "the page", work, peer, ...lowerIsBetter(unit, ours, theirs) };
}

/**
 * Opens the site at `link` with nothing cached, and runs `jobs/visit.js`.
 * @param {import("playwright-core").Page} blank The benchmark's own page.
 * @param {Record<string, string>} link
 */
async function measureVisit(blank, link) {
  const browser = /** @type {import("playwright-core").Browser} */ (blank.context().browser());
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en" });
  try {
    const heaps = await watchHeaps(page);
    const longestTask = await watchTasks(browser, page);
    await page.goto(new URL(`/dist/index.html#${new URLSearchParams(link)}`, blank.url()).href);
    /** @type {Awaited<ReturnType<typeof import("../jobs/visit.js").visit>>} */
    const { steps, survey, seeks } = await page.evaluate(
      async (url) => (await import(url)).visit(),
      "/bench/jobs/visit.js",
    );
    return {
      steps,
      survey,
      medianSeek: median(seeks),
      slowestSeek: Math.max(...seeks),
      longestTask: await longestTask(),
      ...(await heaps()),
    };
  } finally {
    await page.close();
  }
}
