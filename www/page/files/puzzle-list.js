import { errorSentence } from "../../locales/errors.js";
import { number } from "../../locales/format.js";
import { button, h, setAttribute, setChildren, setText } from "../../player/dom.js";
import { boardAt } from "../batch/boards.js";
import { chips, form, labelled, numberField, readNumberField, say } from "../batch/controls.js";
import { VERDICTS } from "./solving.js";
import { wordsOf } from "./words.js";

/** @typedef {import("../../api.js").Verdict | "all"} Filter */

const PAGE_SIZE = 10;

/**
 * The count by verdict, which filters a paged list of puzzles that open in the player.
 * @param {import("../page.js").Page} page
 * @param {import("./solving.js").Solved} solved
 */
export function createPuzzleList(page, solved) {
  const words = () => wordsOf(page).list;
  /** @type {Filter[]} */
  const filters = ["all", ...VERDICTS];
  /** @type {Filter} */
  let filter = "all";
  /** How many of the puzzles that pass the filter come before this page. */
  let skipped = 0;

  const counts = new Map(filters.map((name) => [name, h("b")]));
  const list = h("ol", { class: "solved-list" });
  const range = h("span", { role: "status" });
  const previous = pageButton(() => words().previous, -PAGE_SIZE);
  const next = pageButton(() => words().next, PAGE_SIZE);
  const wanted = numberField();
  const filterChips = chips(
    page,
    () => words().filter,
    filters,
    (name) => [say(page, () => nameOf(name)), " ", counts.get(name)],
    (name) => {
      filter = name;
      skipped = 0;
      draw();
    },
  );
  const openByNumber = form(
    "actions",
    openWanted,
    labelled(page, () => words().number, wanted),
    h(
      "button",
      {},
      say(page, () => words().open),
    ),
  );

  /** @param {Filter} name */
  function nameOf(name) {
    return name === "all" ? words().all : page.words.verdict.verdicts[name];
  }

  /** @param {Filter} name */
  function countOf(name) {
    return name === "all" ? solved.verdicts.length : solved.counts[VERDICTS.indexOf(name)];
  }

  /** @param {number} offset */
  function canTurn(offset) {
    return skipped + offset >= 0 && skipped + offset < countOf(filter);
  }

  /**
   * @param {import("../batch/job.js").Wording} wording
   * @param {number} offset
   */
  function pageButton(wording, offset) {
    const onclick = () => {
      if (canTurn(offset)) skipped += offset;
      draw();
    };
    return h("button", { type: "button", onclick }, say(page, wording));
  }

  /** @param {number} index */
  function open(index) {
    page.openPuzzle(boardAt(solved.puzzles, index));
  }

  function openWanted() {
    try {
      open(readNumberField(wanted, words().numberName, 1, solved.verdicts.length) - 1);
    } catch (error) {
      page.notice.fault(errorSentence(error, page.language));
    }
  }

  function indicesOnPage() {
    const { verdicts } = solved;
    const only = filter === "all" ? undefined : VERDICTS.indexOf(filter);
    const indices = [];
    let passed = 0;
    for (let index = 0; index < verdicts.length && indices.length < PAGE_SIZE; index++) {
      if ((only === undefined || verdicts[index] === only) && passed++ >= skipped) {
        indices.push(index);
      }
    }
    return indices;
  }

  /** @param {number} index */
  function row(index) {
    const choice = button("", () => open(index), { class: "menu-item" });
    choice.append(
      h("span", {}, page.words.choose.number(index + 1)),
      " ",
      h("span", { class: "note" }, nameOf(VERDICTS[solved.verdicts[index]])),
      h("code", { "aria-hidden": "true" }, boardAt(solved.puzzles, index)),
    );
    return h("li", {}, choice);
  }

  function draw() {
    const indices = indicesOnPage();
    const total = countOf(filter);
    for (const [name, count] of counts) setText(count, number(countOf(name)));
    setChildren(list, ...indices.map(row));
    setText(
      range,
      total ? words().range(skipped + 1, skipped + indices.length, total) : words().none,
    );
    // A button that was truly disabled on the last page would drop the focus.
    setAttribute(previous, "aria-disabled", String(!canTurn(-PAGE_SIZE)));
    setAttribute(next, "aria-disabled", String(!canTurn(PAGE_SIZE)));
  }

  page.onLanguage(draw);
  return {
    parts: [
      filterChips,
      list,
      h("div", { class: "actions pager" }, previous, next, range, openByNumber),
    ],
    /** @param {import("./solving.js").Solved} another */
    show(another) {
      solved = another;
      filter = "all";
      skipped = 0;
      for (const [index, radio] of [...filterChips.querySelectorAll("input")].entries()) {
        radio.checked = index === 0;
      }
      draw();
    },
  };
}
