import { button, h, setChildren, setText } from "../../player/dom.js";
import { createLessonStrip, lessonMenu } from "../lessons/strip.js";
import { openEditor } from "./editor.js";
import { newPuzzleMenu } from "./new-puzzle.js";
import { panelsMenu } from "./panels-menu.js";
import { verdictText } from "./verdict.js";

/**
 * The first view: a toolbar and a lesson around the player.
 * @param {import("../page.js").Page} page
 * @param {HTMLElement} element It holds the player already.
 * @returns {import("../views.js").View}
 */
export function createWatch(page, element) {
  const toolbar = h("fieldset", { class: "toolbar" });
  const verdict = h("span", { class: "verdict" });
  element.prepend(toolbar, createLessonStrip(page));

  page.onLanguage(() => {
    const { words } = page;
    toolbar.setAttribute("aria-label", words.toolbar);
    setChildren(
      toolbar,
      lessonMenu(page),
      newPuzzleMenu(page),
      button(words.editor.open, () => openEditor(page)),
      h(
        "div",
        { class: "verdict-line" },
        verdict,
        button(words.editor.solve, () => openEditor(page, { solves: true }), { class: "link" }),
      ),
      panelsMenu(page),
    );
  });
  page.onChange(() => {
    const puzzle = page.session?.race.puzzle;
    toolbar.disabled = !puzzle;
    setText(verdict, puzzle ? verdictText(puzzle, page.words.verdict) : "");
  });
  page.player.addEventListener("dblclick", (event) => {
    const isOnBoard = event
      .composedPath()
      .some((node) => node instanceof Element && node.matches(".board"));
    if (isOnBoard && !page.isBare && !page.session?.quiz) openEditor(page);
  });
  return { element };
}
