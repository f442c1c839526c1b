// Beside the plot: who wins how often, the medians and the worst cases.

import { number } from "../../locales/format.js";
import { h, setAttribute, setText } from "../../player/dom.js";
import { say } from "../batch/controls.js";
import { download } from "../download.js";
import { csvOf } from "./csv.js";
import { figureText } from "./figures.js";
import { SIDES, summarize } from "./statistics.js";
import { nameOf, wordsOf } from "./words.js";

/** @import { Trial } from "./experiment.js" */

const ROWS = /** @type {const} */ (["wins", "median", "worst", "stopped"]);
const NO_FIGURE = "–";

/**
 * @param {import("../page.js").Page} page
 * @param {() => import("./view.js").Showing} showing
 * @param {(trial: Trial) => void} open
 */
export function createSummary(page, showing, open) {
  const words = () => wordsOf(page).summary;
  const title = h("h2");
  const [scope, finding, level, meaning] = ["note", "finding", "note", "note"].map((name) =>
    h("p", { class: name }),
  );
  const columns = SIDES.map((side) => createColumn(() => openWorst(side)));
  const save = h(
    "button",
    { type: "button", onclick: saveTable },
    say(page, () => words().download),
  );
  const table = h(
    "table",
    {},
    h("tr", {}, h("td"), ...columns.map(({ name }) => name)),
    ...ROWS.map((row) => {
      const label = say(page, () => words().rows[row]);
      const cells = columns.map((column) => h("td", {}, column[row]));
      return h("tr", {}, h("th", { scope: "row" }, label), ...cells);
    }),
  );

  /** @param {number} side */
  function openWorst(side) {
    const { trials, measure } = showing();
    open(summarize(trials, measure).sides[side].worstTrial);
  }

  function saveTable() {
    download("undoku-lab.csv", new Blob([csvOf(showing().trials)], { type: "text/csv" }));
  }

  function draw() {
    const { experiment, trials, strategies, measure } = showing();
    const names = strategies.map((strategy) => nameOf(page, strategy));
    const summary = trials.length > 0 ? summarize(trials, measure) : undefined;
    setText(title, experiment ? words().progress(trials.length, experiment.size) : words().title);
    setText(scope, experiment ? words().source(experiment) : "");
    setText(meaning, words().meanings[measure]);
    save.disabled = !summary;
    for (const side of SIDES) {
      const column = columns[side];
      const figures = summary?.sides[side];
      setText(column.name, names[side]);
      setText(column.wins, summary ? number(summary.wins[side]) : NO_FIGURE);
      setText(column.median, figures ? figureText(figures.median, measure) : NO_FIGURE);
      setText(column.worst, figures ? figureText(figures.worst, measure) : NO_FIGURE);
      setText(column.stopped, figures ? number(figures.stopped) : NO_FIGURE);
      setAttribute(column.worst, "title", words().openWorst(names[side]));
      column.worst.disabled = !figures;
    }
    const wins = summary?.wins;
    const leader = wins && wins[0] > wins[1] ? 0 : 1;
    const lead = wins && wins[0] + wins[1] > 0 && words().leads[measure];
    setText(finding, lead ? lead(names[leader], wins[leader], trials.length) : "");
    setText(level, wins ? words().level(wins.tie, wins.unknown) : "");
  }

  const parts = [title, scope, finding, table, level, meaning, save];
  return { element: h("section", { class: "card summary" }, ...parts), draw };
}

/** @param {() => void} openWorst */
function createColumn(openWorst) {
  return {
    name: h("th", { scope: "col" }),
    wins: h("b"),
    median: h("span"),
    worst: h("button", { type: "button", class: "link", onclick: openWorst }),
    stopped: h("span"),
  };
}
