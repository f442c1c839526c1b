// The two downloads, each with the bytes that the console writes.

import { h } from "../../player/dom.js";
import { countBoards, sliceBoards } from "../batch/boards.js";
import { form, labelled, numberField, readNumberField, say, selectOf } from "../batch/controls.js";
import { Job } from "../batch/job.js";
import { download } from "../download.js";
import { BATCH_SIZE } from "./solving.js";
import { wordsOf } from "./words.js";

/** @import { Page } from "../page.js" */
/** @import { Ask } from "../batch/workers.js" */
/** @import { Layout } from "../batch/tasks.js" */

/** As rows these are 163 MB, which the browser holds in memory until they are saved. */
const MOST_GRIDS = 1_000_000;

/**
 * @typedef {object} Download
 * @property {string} name
 * @property {number} count How many boards it has.
 * @property {(ask: Ask, range: { layout: Layout, start: number, end: number }) => Promise<{ text: Blob }>} write
 */

/**
 * @param {Page} page
 * @param {() => import("./solving.js").Solved} shown
 */
export function solutionsDownload(page, shown) {
  const label = () => wordsOf(page).downloadSolutions;
  return downloadForm(page, label, () => {
    const { name, solutions } = shown();
    return {
      name: `${name.replace(/\.[^.]*$/, "")}-solutions.txt`,
      count: countBoards(solutions),
      write: (ask, range) =>
        ask("write", { ...range, boards: sliceBoards(solutions, range.start, range.end) }),
    };
  });
}

/** @param {Page} page */
export function gridsCard(page) {
  const words = () => wordsOf(page).grids;
  const count = numberField("1,000");
  /** @returns {Download} */
  const describe = () => ({
    name: "sudoku.txt",
    count: readNumberField(count, words().countName, 1, MOST_GRIDS),
    write: (ask, range) => ask("grids", range),
  });
  const title = say(page, () => words().title);
  const hint = say(page, () => words().hint(MOST_GRIDS));
  const field = labelled(page, () => words().count, count);
  return h(
    "section",
    { class: "card" },
    h("h2", {}, title),
    h("p", { class: "note" }, hint),
    downloadForm(page, () => words().download, describe, field),
  );
}

/**
 * @param {Page} page
 * @param {import("../batch/job.js").Wording} label
 * @param {() => Download} describe It may throw.
 * @param {HTMLElement[]} fields
 */
function downloadForm(page, label, describe, ...fields) {
  const words = () => wordsOf(page);
  const job = new Job(page);
  const layouts = selectOf(page, ["rows", "line"], (layout) => words().layouts[layout]);

  /** @param {import("../batch/workers.js").Workers} workers */
  async function save(workers) {
    const { name, count, write } = describe();
    const layout = layouts.value;
    const report = job.stage(() => words().writing);
    /** @type {Blob[]} */
    const parts = [];
    await workers.share(count, BATCH_SIZE, async (ask, start, end) => {
      parts[start / BATCH_SIZE] = (await write(ask, { layout, start, end })).text;
      report(Math.min((parts.length * BATCH_SIZE) / count, 1));
    });
    download(name, new Blob(parts, { type: "text/plain" }));
    return () => words().written(name);
  }

  return form(
    "actions download",
    () => job.run(save, { cancelled: () => words().cancelled }),
    ...fields,
    labelled(page, () => words().layout, layouts),
    h("button", {}, say(page, label)),
    job.element,
  );
}
