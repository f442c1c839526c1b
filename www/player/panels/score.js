// The totals of whole runs, and what they say about this puzzle.

import { html, nothing } from "lit-html";
import { number } from "../../locales/format.js";
import { button } from "../../ui/buttons.js";
import { laneWords } from "../../ui/strategy-words.js";

/** @import { Run } from "../../replay/run.js" */
/** @import { Context } from "../stage.js" */

/** @param {Context} context */
export function score(context) {
  const { session, words: all } = context;
  const words = all.panels.score;
  const { scoreboard, state } = session;
  const title = html`<div class="panel-title"><b>${words.title}</b></div>`;
  if (session.isConcealed || !scoreboard) {
    const reveal = () => session.update({ revealed: true });
    return html`<div class="score">${title}<p class="note">${words.hidden}</p>
      ${button(words.reveal, reveal, { class: "reveal", isDisabled: session.hidesNext && !session.practice })}</div>`;
  }
  const most = Math.max(1, ...scoreboard.rows.map((run) => run.progress.tally.undos));
  const toggle = () => session.update({ allScores: !state.allScores });
  return html`<div class="score">
    ${title}
    <ul class="rows">${scoreboard.rows.map((run) => row(context, run, most))}</ul>
    ${bookNote(context, scoreboard)}${lookupsNote(context, scoreboard)}
    ${button(state.allScores ? words.showFewer : words.showAll, toggle, { class: "link" })}
  </div>`;
}

/**
 * The bar is linear, so that the picture doesn't shrink the gap.
 * @param {Context} context
 * @param {Run} run
 * @param {number} most
 */
function row({ words }, run, most) {
  const { work, counting } = words.panels.score;
  const { complete, tally } = run.progress;
  const ending = complete ? words.outcomes[tally.outcome] : counting;
  const width = tally.undos ? `max(2px, ${(100 * tally.undos) / most}%)` : "0";
  return html`<li>
    <span>${laneWords(words, run.strategy).name}</span> <b>${atLeast(run, tally.undos)}</b>
    <span class="bar" .style=${`width: ${width}`}></span>
    <span class="note work">${work(tally.placements, tally.lookups)}</span>
    ${complete && tally.outcome === "solved" ? nothing : html`<span class="note">${ending}</span>`}
  </li>`;
}

/**
 * @param {Context} context
 * @param {import("../model/scoreboard.js").Scoreboard} scoreboard
 */
function bookNote({ session, words, choose }, { bookSlip }) {
  if (!bookSlip) return nothing;
  const { bookTitle, book, seeStep } = words.panels.score;
  const see = () => choose({ strategies: "book,optimized", step: bookSlip.step });
  return html`<p class="remark"><b>${bookTitle(bookSlip.undos)}</b> ${book}
    ${session.practice?.isAsking ? nothing : button(seeStep(bookSlip.step), see, { class: "link" })}</p>`;
}

/**
 * @param {Context} context
 * @param {import("../model/scoreboard.js").Scoreboard} scoreboard
 */
function lookupsNote({ words }, { naive, rival, saving }) {
  if (naive.progress.tally.lookups === 0 || rival.progress.tally.lookups === 0) return nothing;
  const { worthTitle, worth, lookups } = words.panels.score;
  const [ours, theirs] = [rival, naive].map((run) => atLeast(run, run.progress.tally.lookups));
  const figures = lookups(laneWords(words, rival.strategy).short, ours, theirs);
  return html`<p class="remark lookups"><b>${worthTitle}</b> ${worth[saving]} ${figures}</p>`;
}

/**
 * @param {Run} run
 * @param {number} count
 */
function atLeast(run, count) {
  return `${number(count)}${run.hasEnded ? "" : "+"}`;
}
