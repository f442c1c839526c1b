import { html } from "lit-html";
import { digitsOf, geometryOf } from "../../replay/shape.js";

const KINDS = /** @type {const} */ (["row", "column", "box"]);

/**
 * The digits that each row, column and box holds, with the three entries that a step changed.
 * @param {import("../stage.js").Context} context
 */
export function tables({ session, words: all }) {
  const words = all.panels.tables;
  const { moment, race, playback } = session;
  if (!geometryOf(race.shape).hasUnits) return html`<p class="note">${words.sudokuOnly}</p>`;
  const { size } = race.shape;
  const numbers = digitsOf(race.shape);
  const last = playback.isFast && moment.outcome === null ? null : moment.last;
  const isSet = last?.type === "place";

  /** @type {(kind: number, index: number) => unknown} */
  const entries = (kind, index) =>
    numbers.map((digit) => {
      if (last?.units[kind].index === index && last.placement.digit === digit) {
        return html`<span class=${isSet ? "set" : "cleared"}>${digit}</span>`;
      }
      return moment.used[kind * size + index].includes(digit) ? digit : "·";
    });
  return html`<div class="tables">
    <div class="panel-title"><b>${words.title}</b></div>
    <table aria-label=${words.title}>
      <tr>
        <th scope="col"><span class="unseen">${words.number}</span></th>
        ${KINDS.map((kind) => html`<th scope="col">${words.units[kind]}</th>`)}
      </tr>
      ${numbers.map(
        (number, index) => html`<tr><th scope="row">${number}</th>
          ${KINDS.map((_, kind) => html`<td>${entries(kind, index)}</td>`)}</tr>`,
      )}
    </table>
    <p class="note">${last ? words.changed(last.placement.digit, isSet) : words.unchanged}</p>
  </div>`;
}
