import { button, h } from "../../player/dom.js";
import { openDialog } from "../dialog.js";
import { verdictText } from "./verdict.js";

const PUZZLES_AT_A_TIME = 24;

/**
 * Asks which of several puzzles to open. It resolves to nothing if the person closes it.
 * @param {import("../page.js").Page} page
 * @param {string[]} puzzles
 * @returns {Promise<string | undefined>}
 */
export function choosePuzzle(page, puzzles) {
  const words = page.words.choose;
  const list = h("ol", { class: "puzzle-list" });
  const more = button(words.more, showMore);

  function showMore() {
    const shown = list.children.length;
    const choices = puzzles.slice(shown, shown + PUZZLES_AT_A_TIME).map((puzzle, offset) => {
      const choice = button(words.number(shown + offset + 1), () => dialog.close(puzzle), {
        class: "menu-item",
      });
      choice.append(
        " ",
        h("span", { class: "note" }, verdictText(puzzle, page.words.verdict)),
        h("code", {}, puzzle),
      );
      return choice;
    });
    list.append(...choices.map((choice) => h("li", {}, choice)));
    more.hidden = list.children.length === puzzles.length;
    choices[0].focus();
  }

  const dialog = openDialog(page, words.title(puzzles.length), list, more);
  showMore();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue || undefined)),
  );
}
