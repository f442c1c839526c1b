// The `code` panel: the selected lane's strategy as code with its line lit, and the call stack.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { CODE_LANGS } from "../../replay/code-langs.js";
import { isFailing, keyLineOf, linesOf } from "../../replay/lines.js";
import { nameOf } from "../../replay/shape.js";
import { abridged, stackAt } from "../../replay/stack.js";
import { button } from "../../ui/buttons.js";
import { copyText } from "../../ui/clipboard.js";
import { tokensOf } from "../../ui/code/colour.js";
import { functionName } from "../../ui/code/language.js";
import { LANGUAGES, languageFor, listing, program, spelled } from "../../ui/code/listing.js";
import { menu, menuItem } from "../../ui/menu.js";
import { laneWords } from "../../ui/strategy-words.js";
import { keepCurrentInView } from "./follow.js";

/** @import { Moment, StrategyInfo } from "#wasm" */
/** @import { Context } from "../stage.js" */
/** @import { Line } from "../../replay/lines.js" */

const COPIED_MS = 2000;

/** @param {Context} context */
export function code(context) {
  const { session, words } = context;
  const { playback, state, message } = session;
  if (message?.kind === "copyRefused") return copyByHand(context, message.text);
  const isTooFast = playback.isFast && !playback.movesByLine && session.moment.outcome === null;
  const moment = isTooFast
    ? { ...session.moment, path: session.steadyPath(state.lane) }
    : session.moment;
  const line = isTooFast ? undefined : (session.line ?? linesOf(moment)[keyLineOf(moment)]);
  const { strategy } = moment;
  return html`<div class="code" ?data-fast=${playback.isFast}>
    ${strategy ? [title(context, strategy), source(context, line)] : html`<p class="note">${words.code.noListing}</p>`}
    <b class="stack-title">${words.code.stack}</b>
    ${stack(context, moment, line)}
  </div>`;
}

/**
 * @param {Context} context
 * @param {StrategyInfo} strategy
 */
function title({ session, words, choose }, strategy) {
  const { race, moment, state, message } = session;
  const isByLine = state.pace === "line";
  const [chosen, shown] = [LANGUAGES[state.codeLang], languageFor(moment, state.codeLang)];
  const languages = CODE_LANGS.map((key) =>
    menuItem(LANGUAGES[key].name, () => choose({ "code-lang": key }), {
      isCurrent: LANGUAGES[key] === shown,
      hint: LANGUAGES[key].has(strategy) ? undefined : words.code.fewStrategies,
    }),
  );

  /** @param {Event} event */
  async function copy({ currentTarget }) {
    const about = words.code.about(laneWords(words, strategy.name).name);
    const text = program(moment, state.codeLang, race.puzzle, about);
    if (!(await copyText(text, /** @type {HTMLElement} */ (currentTarget)))) {
      session.playback.pause();
      session.setMessage({ kind: "copyRefused", text });
      return;
    }
    const copied = /** @type {const} */ ({ kind: "copied" });
    session.setMessage(copied);
    setTimeout(() => session.message === copied && session.setMessage(undefined), COPIED_MS);
  }

  return html`<div class="code-title">
    ${menu(shown.name, languages, { name: words.code.language(shown.name) })}
    ${button(words.code.lineByLine, () => choose({ pace: isByLine ? "step" : "line" }), { isPressed: isByLine })}
    <button type="button" part="button" title=${words.code.copyHint(shown.name)} @click=${copy}
      >${message?.kind === "copied" ? words.code.copied : words.code.copy}</button>
    ${shown === chosen ? nothing : html`<p class="note">${words.code.onlyPython(chosen.name)}</p>`}
  </div>`;
}

/**
 * @param {Context} context
 * @param {string} text
 */
function copyByHand({ session, words }, text) {
  return html`<div class="code-by-hand">
    <label>${words.code.copyByHand}<textarea readonly wrap="off" .value=${text}></textarea></label>
    ${button(words.code.close, () => session.setMessage(undefined), { prompt: "copy" })}
  </div>`;
}

/**
 * `solve`, and under it the functions that it calls.
 * @param {Context} context
 * @param {Line} [line]
 */
function source({ session: { moment, state }, words }, line) {
  const { solve, helpers } = listing(moment, state.codeLang);
  const names = helpers.map(functionName);
  const link = (/** @type {string} */ name) =>
    names.includes(name)
      ? html`<button type="button" title=${words.code.showFunction(name)}
          @click=${(/** @type {Event} */ event) => showHelper(event, names.indexOf(name))}>${name}</button>`
      : name;
  const solveLines = solve.map(({ statement, text }) => {
    const isCurrent = statement === line?.statement;
    return html`<span class="line ${isCurrent && isFailing(line, moment) ? "failing" : ""}" data-statement=${statement}
      aria-current=${isCurrent ? "step" : nothing}>${guard([text, String(names), words], () => coloured(text, link))}</span>`;
  });
  const helperLines = () =>
    helpers.map(
      (helper) =>
        html`<code>${helper.split("\n").map((text) => html`<span class="line">${coloured(text)}</span>`)}</code>`,
    );
  const label = words.code.listing(languageFor(moment, state.codeLang).name);
  return html`<pre class="listing" role="group" aria-label=${label} tabindex="0"
    .style=${`--lines: ${solve.length}`} ${keepCurrentInView(line)}><code>${solveLines}</code>${guard(helpers, helperLines)}</pre>`;
}

/**
 * @param {string} line
 * @param {(name: string) => unknown} [showName]
 */
function coloured(line, showName = String) {
  return tokensOf(line)
    .map(({ text, kind }) => {
      if (kind === "name") return showName(text);
      return kind ? html`<span class=${kind}>${text}</span>` : text;
    })
    .concat("\n");
}

/**
 * @param {Event} event A click on a name in `solve`.
 * @param {number} index
 */
function showHelper({ target }, index) {
  const box = /** @type {HTMLElement} */ (/** @type {Element} */ (target).closest("pre"));
  box.scrollTop = box.querySelectorAll("code")[index + 1].offsetTop;
}

/**
 * @param {Context} context
 * @param {Moment} moment
 * @param {Line} [line]
 */
function stack({ session, words }, moment, line) {
  const { newCall, noCalls, status: statuses, digits: labels } = words.code;
  /** @type {(kind: keyof typeof labels, digits: unknown[]) => unknown} */
  const group = (kind, digits) =>
    digits.length > 0
      ? html`<span class=${kind === "left" ? "note" : "unseen"}>${labels[kind]} </span>${digits.map((digit) => html`<span class="digit ${kind}">${digit}</span> `)}`
      : nothing;
  const language = languageFor(moment, session.state.codeLang);
  // The digits still to try would answer a question about what the search does next.
  const frames = stackAt(moment, line)
    .map(abridged)
    .map(
      ({ cell, tried, placed, left, status }) => html`<li data-status=${status}>
      <span class="cell">${cell === null ? newCall : nameOf(cell, moment.shape)}</span>
      ${group("tried", tried)}${group("placed", placed ? [placed] : [])}${group("left", session.hidesNext ? [] : left)}
      <span class="status">${spelled(language, statuses[status])}</span>
    </li>`,
    );
  return html`<ol class="stack" ?data-failing=${line && isFailing(line, moment)} aria-label=${words.code.stack} tabindex="0" ${keepCurrentInView(line)}
    >${frames.length > 0 ? frames : html`<li>${noCalls}</li>`}</ol>`;
}
