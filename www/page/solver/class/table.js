// A class at once: where files are given, and the table of their verdicts.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { number } from "../../../locales/format.js";
import { button } from "../../../ui/buttons.js";
import { chooseFile } from "../../fields.js";
import { strategyName } from "../wording.js";
import { groupsOf } from "./rows.js";

/** @import { Context } from "../view.js" */
/** @import { Classroom } from "./classroom.js" */

const MOST_SKIPPED_SHOWN = 500;

/**
 * @param {Context} context
 * @param {Classroom} classroom
 */
export function classTable(context, classroom) {
  const { actions } = context;
  const words = context.words.class;
  const { rows, skipped, waiting, job, save, clear } = classroom;
  const take = actions.takeClass;
  return html`<div class="view class">
    <div class="actions">
      <h2>${words.title}</h2>
      ${button(words.chooseFiles, () => chooseFile(take, { multiple: true }), { class: rows.length > 0 ? undefined : "primary" })}
      ${button(words.chooseFolder, () => chooseFile(take, { webkitdirectory: true }))}
      ${waiting.length > 0 && !job.isRunning ? button(words.resume, classroom.resume) : nothing}
      ${rows.length > 0 ? button(words.download, save, { class: "primary" }) : nothing}
      ${rows.length > 0 ? button(words.clear, clear, { class: "quiet" }) : nothing}
      ${button(context.words.log.back, () => actions.setMode("code"), { class: "quiet switch" })}
    </div>
    ${job.render()}
    ${rows.length > 0 ? table(context, classroom) : html`<p class="waiting">${words.drop}</p>`}
    ${
      skipped.length > 0
        ? html`<details class="note"><summary>${words.skipped(skipped.length)}</summary>
          <p>${words.skippedHint}</p>
          <ul>${skipped.slice(0, MOST_SKIPPED_SHOWN).map((name) => html`<li>${name}</li>`)}</ul></details>`
        : nothing
    }
    <p class="note aside">${words.note}</p>
  </div>`;
}

/**
 * @param {Context} context
 * @param {Classroom} classroom
 */
function table({ page, words: allWords, actions }, { rows, puzzle: common }) {
  const words = allWords.class;
  /** @param {ReturnType<typeof groupsOf>[0][1][0]} facts */
  function row({ index, file, verdict, title, line, strategy, undos, puzzle }) {
    const { result, isRunning } = rows[index];
    const own = puzzle && puzzle !== common ? html` <small>${words.ownPuzzle}</small>` : nothing;
    return html`<tr>
      <td>${result ? button(file, () => actions.showClass(index), { class: "link" }) : file}</td>
      <td class="verdict ${verdict}">${verdict ? Object(words.verdicts)[verdict] : isRunning ? allWords.busy.run : ""}</td>
      <td>${verdict === "right" ? "" : title}</td>
      <td>${line}</td>
      <td>${strategy && strategyName(strategy, page.language)}</td>
      <td>${undos === undefined ? "" : number(undos)}${own}</td>
    </tr>`;
  }
  const groups = repeat(
    groupsOf(rows, allWords),
    ([title]) => title,
    ([title, group]) => html`<tbody>
      <tr><th colspan="6" scope="rowgroup">${title} · ${number(group.length)}</th></tr>
      ${repeat(group, ({ index }) => index, row)}</tbody>`,
  );
  return html`<div class="class-table" role="region" tabindex="0" aria-label=${words.title}><table>
    <thead><tr>${words.columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    ${groups}</table></div>`;
}
