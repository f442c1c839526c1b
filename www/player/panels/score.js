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
  if (session.isConcealed || !scoreboard) return soFar(context);
  const most = Math.max(1, ...scoreboard.rows.map((run) => run.progress.tally.undos));
  const toggle = () => session.update({ allScores: !state.allScores });
  return html`<div class="score">
    <div class="panel-title"><b>${words.title}</b></div>
    <ul class="rows">${scoreboard.rows.map((run) => row(context, run, most))}</ul>
    ${bookNote(context, scoreboard)}${lookupsNote(context, scoreboard)}
    ${button(state.allScores ? words.showFewer : words.showAll, toggle, { class: "link" })}
  </div>`;
}

/**
 * While the totals are hidden, the bars follow the clock.
 * @param {Context} context
 */
function soFar(context) {
  const { session, words } = context;
  const { race, state, axis } = session;
  const rows = race.moments.map(
    ({ undos }, lane) =>
      // At most half of the steps are undos.
      html`<li>${bar(context, state.strategies[lane], number(undos), undos / (axis.to / 2))}</li>`,
  );
  const { soFar, hidden, reveal } = words.panels.score;
  const isDisabled = session.hidesNext && !session.practice;
  return html`<div class="score"><div class="panel-title"><b>${soFar}</b></div>
    <ul class="rows">${rows}</ul><p class="note">${hidden}</p>
    ${button(reveal, () => session.update({ revealed: true }), { class: "reveal", isDisabled })}</div>`;
}

/**
 * @param {Context} context
 * @param {Run} run
 * @param {number} most
 */
function row(context, run, most) {
  const { work, counting } = context.words.panels.score;
  const { complete, tally } = run.progress;
  const ending = complete ? context.words.outcomes[tally.outcome] : counting;
  return html`<li>
    ${bar(context, run.strategy, atLeast(run, tally.undos), tally.undos / most)}
    <span class="note work">${work(tally.placements, tally.lookups)}</span>
    ${complete && tally.outcome === "solved" ? nothing : html`<span class="note">${ending}</span>`}
  </li>`;
}

/**
 * It is linear, so that the picture doesn't shrink the gap.
 * @type {(context: Context, strategy: string, count: string, share: number) => unknown}
 */
function bar({ words }, strategy, count, share) {
  return html`<span>${laneWords(words, strategy).name}</span> <b>${count}</b>
    <span class="bar" .style=${`width: ${share && `max(2px, ${100 * share}%)`}`}></span>`;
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
