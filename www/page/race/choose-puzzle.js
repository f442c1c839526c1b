import { html, nothing } from "lit-html";
import { button } from "../../player/shared.js";
import { verdictText } from "./verdict.js";

const PUZZLES_AT_A_TIME = 24;

/**
 * Asks which of several puzzles to open. It resolves to nothing if the reader closes it.
 * @param {import("../page.js").Page} page
 * @param {string[]} puzzles
 * @param {import("#wasm").Skipped | undefined} skipped
 * @returns {Promise<string | undefined>}
 */
export function choosePuzzle(page, puzzles, skipped) {
  const words = page.words.choose;
  /** @type {string[]} Those of the puzzles that are on show. */
  const verdicts = [];

  function showMore() {
    const more = puzzles.slice(verdicts.length, verdicts.length + PUZZLES_AT_A_TIME);
    verdicts.push(...more.map((puzzle) => verdictText(puzzle, page.words.verdict)));
    page.redraw();
  }

  showMore();
  return new Promise((resolve) => {
    /** @param {string} puzzle */
    function choose(puzzle) {
      resolve(puzzle);
      close();
    }
    /** @type {(verdict: string, index: number) => unknown} */
    const item = (verdict, index) =>
      html`<li><button type="button" class="menu-item" ?autofocus=${index === 0}
        @click=${() => choose(puzzles[index])}>${words.number(index + 1)}
        <span class="note">${verdict}</span><code>${puzzles[index]}</code></button></li>`;
    const render = () => html`
      ${skipped ? html`<p class="left-out">${page.words.intake.skipped(skipped)}</p>` : nothing}
      <ol class="puzzle-list">${verdicts.map(item)}</ol>
      ${verdicts.length < puzzles.length ? button(words.more, showMore) : nothing}`;
    const close = page.openDialog({
      title: words.title(puzzles.length),
      render,
      onClose: () => resolve(undefined),
    });
  });
}
