import { html } from "lit-html";
import { cellName } from "../../locales/format.js";
import { button } from "../buttons.js";
import { copyText } from "../clipboard.js";
import { laneWords } from "../lane-words.js";
import { isOpenGuess } from "../model/placement.js";
import { currentLine, listing, program } from "./program.js";

/**
 * The selected lane's strategy in Python, with the line that has just run and the calls waiting.
 * @param {import("../stage.js").Context} context
 */
export function code({ session, words }) {
  const { moment, race, state, playback } = session;
  const strategy = /** @type {import("../model/types.js").Strategy} */ (
    state.strategies[state.lane]
  );
  const { copy, about, stack } = words.panels.code;
  const { solve, chooser } = listing(strategy);
  const current = !playback.isFast && currentLine(moment);
  const line = (/** @type {string} */ text) =>
    html`<span aria-current=${current && text.includes(current) ? "step" : "false"}>${text}\n</span>`;
  const copyProgram = (/** @type {Event} */ { target }) =>
    copyText(
      program(strategy, race.puzzle, about(laneWords(words, strategy).name)),
      /** @type {HTMLElement} */ (target),
    );
  return html`<div class="code">
    <div class="panel-title"><b>Python</b>${button(copy, copyProgram)}</div>
    <pre><code>${solve.map(line)}</code><code>${chooser.join("\n")}</code></pre>
    <p class="note">${stack}</p>
    <ol class="stack">${moment.path.map(
      (call) =>
        html`<li class=${isOpenGuess(call) ? "open" : ""}>${cellName(call.cell, race.shape.size)} <b>${call.digit}</b></li>`,
    )}</ol>
  </div>`;
}
