import { h, setChildren, setText } from "../../player/dom.js";
import { countBoards } from "../batch/boards.js";
import { chooseFile, say } from "../batch/controls.js";
import { Job } from "../batch/job.js";
import { gridsCard, solutionsDownload } from "./downloads.js";
import { createPuzzleList } from "./puzzle-list.js";
import { solveAll } from "./solving.js";
import { wordsOf } from "./words.js";

/** @import { Solved } from "./solving.js" */

/**
 * The Files view: a file of puzzles is solved, and its solutions or complete grids are downloaded.
 * @param {import("../page.js").Page} page
 * @returns {import("../views.js").View}
 */
export function createView(page) {
  const words = () => wordsOf(page);
  const job = new Job(page);
  const results = createResults(page);

  /** @param {File} file */
  function takeFile(file) {
    /** @param {import("../batch/workers.js").Workers} workers */
    async function solve(workers) {
      const started = performance.now();
      const reading = job.stage(() => words().reading(file.name));
      const { boards } = await workers.ask("read", { file }, reading);
      const count = countBoards(boards);
      const solving = job.stage(() => words().solving(count));
      results.show(await solveAll(workers, file.name, boards, solving));
      const seconds = ((performance.now() - started) / 1000).toFixed(2);
      return () => words().finished(count, seconds);
    }
    job.run(solve, { cancelled: () => words().cancelled, failed: () => words().failed(file.name) });
  }

  const [title, hint, choose] = /** @type {const} */ (["title", "hint", "choose"]).map((key) =>
    say(page, () => words()[key]),
  );
  const intake = h(
    "section",
    { class: "card intake" },
    h("h2", {}, title),
    h("p", { class: "note" }, hint),
    h("button", { type: "button", class: "primary", onclick: () => chooseFile(takeFile) }, choose),
    job.element,
  );
  const element = h("div", { class: "view batch files" }, intake, results.element, gridsCard(page));
  return { element, takeFile };
}

/** @param {import("../page.js").Page} page */
function createResults(page) {
  const waiting = say(page, () => wordsOf(page).waiting);
  const element = h("section", { class: "card solved" }, h("p", { class: "waiting" }, waiting));
  const title = h("h2");
  /** @type {Solved} */
  let shown;
  /** @type {ReturnType<typeof createPuzzleList> | undefined} */
  let list;

  /** @param {Solved} solved */
  function show(solved) {
    shown = solved;
    setText(title, solved.name);
    if (list) return list.show(solved);
    list = createPuzzleList(page, solved);
    const download = solutionsDownload(page, () => shown);
    setChildren(element, title, ...list.parts, download);
  }

  return { element, show };
}
