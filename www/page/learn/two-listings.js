// The naive solver for Sudoku beside the one for queens, with the lines that differ lit.

import { html, nothing } from "lit-html";
import { strategies } from "../../api/strategy.js";
import { shapeOf } from "../../replay/shape.js";
import { tokensOf } from "../../ui/code/colour.js";
import { functionName } from "../../ui/code/language.js";
import { inQueensNames, LANGUAGES, listing } from "../../ui/code/listing.js";

/** @import { CodeLang } from "../../replay/code-langs.js" */

/**
 * `solve` and `fits` for each puzzle, line against line. Queens only add lines to Sudoku's, apart
 * from the names, and those have no `sudoku`.
 * @param {[sudoku: string, queens: string]} puzzles
 * @param {CodeLang} codeLang
 * @returns {{ sudoku?: string, queens: string }[]}
 */
export function pairedLines(puzzles, codeLang) {
  const strategy = strategies().find(({ name }) => name === "naive") ?? null;
  const [sudoku, queens] = puzzles.map((puzzle) => {
    const { solve, helpers } = listing({ strategy, shape: shapeOf(puzzle) }, codeLang);
    const fits = helpers.find((helper) => functionName(helper) === "fits") ?? "";
    const lines = [...solve.map(({ text }) => text), "", ...fits.split("\n")];
    // With tabs, a phone can narrow the indents.
    return lines.map((line) => line.replaceAll(LANGUAGES[codeLang].indent, "\t"));
  });
  return queens.map((line) => ({
    sudoku: inQueensNames(sudoku[0]) === line ? sudoku.shift() : undefined,
    queens: line,
  }));
}

/**
 * @param {ReturnType<typeof pairedLines>} lines
 * @param {{ sudoku: string, queens: string, absent: string }} words
 */
export function twoListings(lines, words) {
  const rows = lines.map(
    ({ sudoku, queens }) => html`<tr>
      <td>${sudoku === undefined ? html`<span class="unseen">${words.absent}</span>` : coloured(sudoku)}</td>
      <td class=${sudoku === undefined ? "lit" : nothing}>${coloured(queens)}</td>
    </tr>`,
  );
  /** @param {number} tab The characters across both listings, with tabs this wide. */
  const across = (tab) =>
    widest(
      lines.map(({ sudoku = "" }) => sudoku),
      tab,
    ) +
    widest(
      lines.map(({ queens }) => queens),
      tab,
    );
  const sizes = `--lines: ${lines.length}; --narrow: ${across(1)}; --wide: ${across(2)}`;
  return html`<div class="two-listings" .style=${sizes}><table>
    <tr><th scope="col">${words.sudoku}</th><th scope="col">${words.queens}</th></tr>
    ${rows}
  </table></div>`;
}

/** @type {(lines: string[], tab: number) => number} */
const widest = (lines, tab) =>
  Math.max(...lines.map((line) => line.replaceAll("\t", " ".repeat(tab)).length));

/** @param {string} line */
function coloured(line) {
  return tokensOf(line).map(({ text, kind }) =>
    /^(cell|digit|row|column)s?$/i.test(text)
      ? html`<var>${text}</var>`
      : html`<span class=${kind ?? nothing}>${text}</span>`,
  );
}
