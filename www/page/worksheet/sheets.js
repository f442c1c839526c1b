// The pages of a worksheet: one for each version, and then perhaps one for each answer key.

import { html, nothing } from "lit-html";
import { strategies } from "../../api/strategy.js";
import en from "../../locales/en/worksheet.js";
import { overlaid, playerWords } from "../../locales/player.js";
import zh from "../../locales/zh/worksheet.js";
import { nameOf, shapeOf } from "../../replay/shape.js";
import { laneWords } from "../../ui/strategy-words.js";
import { boardDrawing, treeDrawing } from "./drawings.js";

/** @import { Settings, Step, Version } from "./versions.js" */
/** @typedef {typeof en.sheet} Words */

/** A longer table of steps goes on in a second column. */
const MOST_ROWS_IN_ONE_COLUMN = 28;
/** Longer rules are set smaller. Counting bytes allows for the width of Chinese characters. */
const RULE_BYTES_THAT_FIT = 680;

/**
 * @param {{ settings: Settings, versions: Version[] }} set
 * @param {boolean} withKeys
 * @param {import("../../locales/language.js").Language} language
 */
export function sheets({ settings, versions }, withKeys, language) {
  const { size, strategy, undos, seed, all } = settings;
  const shape = shapeOf(versions[0].puzzle);
  const { sheet: usual, problems } = { en, zh }[language];
  const words = overlaid(usual, problems[shape.problem]);
  const shared = playerWords(language, shape.problem);
  const strategyName = laneWords(shared, strategy).name;
  const remake = settings.puzzle ?? (all ? words.seed(seed) : words.remake(undos, seed));
  // Every version gets the same rows, and some to spare, so that they don't tell the answer.
  const longest = Math.max(...versions.map(({ steps }) => steps.length));
  const rowCount = 4 * Math.ceil((longest + 1) / 4);
  const columnCount = rowCount > MOST_ROWS_IN_ONE_COLUMN ? 2 : 1;

  const [task, ownRules] = [words.task(size), rules(settings, words)];
  const ruleBytes = new TextEncoder().encode(task + ownRules).length;
  const ruleScale = Math.min(1, Math.sqrt(RULE_BYTES_THAT_FIT / ruleBytes));

  /** @type {(version: Version, index: number, isKey: boolean) => unknown} */
  function sheet({ puzzle, solution, steps, tree }, index, isKey) {
    const undone = steps.filter(({ type }) => type === "undo").length;
    const solutions = steps.filter(({ solution }) => solution).length;
    const rows = Array.from({ length: rowCount }, (_, row) =>
      stepRow(row + 1, isKey ? steps[row] : undefined, shape, words),
    );
    const perColumn = rowCount / columnCount;
    const tables = Array.from({ length: columnCount }, (_, column) =>
      stepTable(rows.slice(column * perColumn, (column + 1) * perColumn), words),
    );
    /** @type {(label: string, answer: number) => unknown} */
    const total = (label, answer) =>
      html`<span>${label} <b class="blank">${isKey ? answer : nothing}</b></span>`;
    return html`<section class="sheet ${isKey ? "key" : ""}"><div>
      <div class="sheet-head">
        <h3>${isKey ? words.keyTitle(index + 1) : words.title(index + 1)}</h3>
        ${isKey ? nothing : html`<span>${words.name} <span class="blank"></span></span>`}
      </div>
      <div class="sheet-task">
        ${boardDrawing(puzzle, isKey ? solution : puzzle, shared.boardOf(strategyName))}
        <div .style=${`--scale: ${ruleScale}`}>
          <p>${task}</p>
          <ol>${ownRules.map((rule) => html`<li>${rule}</li>`)}</ol>
          <p class="totals">${total(words.placements, steps.length - undone)}${total(words.undos, undone)}${all ? total(words.solutions, solutions) : nothing}</p>
        </div>
      </div>
      <div class="sheet-work" data-columns=${columnCount}>
        ${tables}
        <figure>
          <figcaption>${isKey ? (all ? words.allTreeKey : words.treeKey) : words.drawTree}</figcaption>
          ${isKey ? treeDrawing(tree, shape, shared.tree, columnCount > 1) : nothing}
        </figure>
      </div>
      <p class="sheet-foot">Undoku · ${strategyName} · ${size}×${size} · ${isKey ? remake : words.version(index + 1)}</p>
    </div></section>`;
  }

  return (withKeys ? [false, true] : [false]).flatMap((isKey) =>
    versions.map((version, index) => sheet(version, index, isKey)),
  );
}

/**
 * All that a student needs to make the same steps as the strategy.
 * @param {Settings} settings
 * @param {Words} words
 */
function rules({ strategy, size, all }, { rules: words }) {
  const info = /** @type {import("#wasm").StrategyInfo} */ (
    strategies().find(({ name }) => name === strategy)
  );
  return [
    ...(info.inference === "none" ? [] : [words.inferences[info.inference]]),
    words.cells[info.cellRule](size),
    words.digits[info.digitOrder],
    words.undo,
    ...(all ? [words.all] : []),
  ];
}

/**
 * @param {unknown[]} rows
 * @param {Words} words
 */
function stepTable(rows, words) {
  const headings = words.columns.map((heading) => html`<th scope="col">${heading}</th>`);
  return html`<table .style=${`--rows: ${rows.length}`}>
    <thead><tr>${headings}</tr></thead><tbody>${rows}</tbody>
  </table>`;
}

/**
 * @param {number} number
 * @param {Step | undefined} step
 * @param {import("../../replay/shape.js").Shape} shape
 * @param {Words} words
 */
function stepRow(number, step, shape, words) {
  const stuck = step?.deadEnd?.cell;
  const deadEnd = step?.deadEnd && `✕ ${stuck == null ? "" : nameOf(stuck, shape)}`;
  const ending = step?.solution ? `✓ ${step.solution}` : deadEnd;
  const texts = step ? [words.moves[step.type], nameOf(step.cell, shape), step.digit, ending] : [];
  const cells = words.columns.slice(1).map((_, column) => html`<td>${texts[column]}</td>`);
  return html`<tr class=${step?.type ?? nothing}><th scope="row">${number}</th>${cells}</tr>`;
}
