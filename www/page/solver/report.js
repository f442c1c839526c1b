// The verdict, the board at the step on show, and what to do next.

import { html, nothing } from "lit-html";
import { cellName } from "../../locales/format.js";
import { PLAYER_WORDS } from "../../locales/player.js";
import {
  board,
  button,
  laneLooks,
  markClashes,
  plainLooks,
  scrubber,
  speedMenu,
  transport,
} from "../../player/shared.js";
import { LIMITS } from "./python/protocol.js";
import { lineOfStep } from "./verdict.js";
import { likeness, rivalOf, strategyName, tell } from "./wording.js";
import { smallerThan } from "./workbench.js";

/** @import { Context } from "./view.js" */
/** @import { Result } from "./workbench.js" */

/** @param {Context} context */
export function report(context) {
  const { page, words, bench, lane } = context;
  const { title, text } = headline(context);
  const watched = bench.task?.watched;
  const review = bench.shown?.review;
  const isLoading = watched && !watched.started;
  return html`<div class="headline">
      <h2 aria-live="polite">${title}</h2>
      <p aria-live=${bench.task ? "off" : "polite"}>${text}</p>
      ${isLoading ? html`<progress aria-label=${title} value=${watched.loaded}></progress>` : nothing}
    </div>
    <div class="evidence">
      ${board({
        looks: looksOf(context),
        label: PLAYER_WORDS[page.language].boardOf(words.lane),
        words: PLAYER_WORDS[page.language],
        isFast: lane?.session.playback.isFast && lane.session.summaries !== undefined,
      })}
      <div class="advice">${bench.shown ? advice(context, bench.shown) : welcome(context)}</div>
    </div>
    <p class="note likeness">${review?.placements ? likeness(review, page.language) : nothing}</p>`;
}

/** @param {Context} context */
function headline({ page, words, bench: { task, shown }, mode }) {
  if (!task)
    return shown
      ? tell(shown, page.language)
      : { title: words.welcome.title, text: words.welcome[mode] };
  const { watched, kind } = task;
  if (!watched || watched.started) {
    return {
      title: words.busy[kind],
      text: watched ? words.busy.boards(watched.recording.boards) : "",
    };
  }
  const packages = watched.packages.join(", ");
  return {
    title: words.busy.loading,
    text: packages ? words.python.packages(packages) : words.busy.loadingText,
  };
}

/** @param {Context} context */
export function isAtMistake({ bench: { shown }, lane }) {
  const isThere =
    !lane || (lane.session.step === shown?.verdict.step && !lane.session.playback.isPlaying);
  return isThere && shown?.verdict.standing === "fault";
}

/** @param {Context} context */
function looksOf(context) {
  const { bench, lane, puzzle } = context;
  if (!lane || !bench.shown?.review) return plainLooks(puzzle);
  if (!isAtMistake(context)) return laneLooks(lane.session, 0);
  const { review, verdict } = bench.shown;
  const isLogged = review.fault?.kind === verdict.kind;
  const looks = plainLooks(
    review.puzzle,
    isLogged ? review.fault?.board : lane.session.moment.board,
  );
  if (verdict.kind === "clash") markClashes(looks, verdict.cells);
  const [cell, other] = verdict.cells;
  if (cell !== undefined) Object.assign(looks[cell], { fill: "undone-tint", frames: ["undone"] });
  if (verdict.kind === "left-behind") looks[other].frames = ["placed"];
  return looks;
}

/** @param {Context} context */
function welcome({ words: { welcome: words }, actions, mode }) {
  if (mode === "log") return nothing;
  return html`${button(words.edit, actions.editPuzzle)}
    <p class="note">${words.limits(LIMITS.seconds, LIMITS.boards)}</p>`;
}

/**
 * @param {Context} context
 * @param {Result} result
 */
function advice(context, result) {
  const { page, words, bench, actions } = context;
  const { review, verdict, request } = result;
  const { hint } = tell(result, page.language);
  const isSlow = ["time", "steps", "stopped"].includes(verdict.kind);
  const canShrink =
    review && smallerThan(review.puzzle).length > 0 && (verdict.standing === "fault" || isSlow);
  const isDisabled = bench.task !== undefined;
  return html`${hint ? html`<div><h3 class="note">${words.hint}</h3><p>${hint}</p></div>` : nothing}
    ${request && canShrink ? button(isSlow ? words.trySmaller : words.smaller, actions.shrink, { isDisabled }) : nothing}
    ${bench.trials.length > 0 ? trials(context) : nothing}
    ${request && review && bench.trials.length === 0 ? button(words.more, () => bench.tryMore(), { isDisabled }) : nothing}`;
}

/** @param {Context} context */
function trials({ words, bench }) {
  const rows = bench.trials.map(({ name, result }) => {
    const { standing } = result.verdict;
    const label = html`<span>${words.trials[name]}</span> <b data-standing=${standing}>${words.standings[standing]}</b>`;
    return html`<li>${button(label, () => bench.show(result), { isPressed: result === bench.shown })}</li>`;
  });
  return html`<ul class="trials" aria-label=${words.more}>${rows}</ul>`;
}

/**
 * The line of the student's code that goes with the step on show.
 * @param {Context} context
 */
export function lineOnShow(context) {
  const { bench, lane } = context;
  if (!bench.shown) return null;
  const { verdict } = bench.shown;
  const isAtVerdict =
    !lane || (lane.session.step === verdict.step && !lane.session.playback.isPlaying);
  if (isAtVerdict && verdict.line) return verdict.line;
  return lane && !isAtMistake(context) ? lineOfStep(bench.shown, lane.session.step) : null;
}

/** @param {Context} context */
export function clock(context) {
  const { page, words, bench, lane, actions } = context;
  if (!lane || !bench.shown?.review) return html`<div class="actions solver-clock"></div>`;
  const { session } = lane;
  const { playback } = session;
  const { controls } = PLAYER_WORDS[page.language];
  const { verdict, review } = bench.shown;
  return html`<div class="actions solver-clock">
    ${transport(playback, controls, { hasEnd: false })}
    ${speedMenu(playback, controls, (speed) => session.update({ speed }), true)}
    ${scrubber(playback, controls, session.axis, controls.stepOf(session.step, session.length))}
    ${verdict.standing === "fault" ? button(words.toMistake, () => playback.goTo(verdict.step)) : nothing}
    ${button(words.race(strategyName(rivalOf(review), page.language)), () => actions.setRacing(true))}
    <p class="unseen" role="status">${playback.isPlaying || isAtMistake(context) ? "" : stepSentence(context)}</p>
  </div>`;
}

/** @param {Context} context */
function stepSentence(context) {
  const { words, lane } = context;
  const { last, board: cells = "" } = lane?.session.moment ?? {};
  if (!last) return "";
  const [line, { cell, digit }] = [lineOnShow(context), last.placement];
  const made = words[last.type === "place" ? "placed" : "undone"](
    digit,
    cellName(cell, Math.sqrt(cells.length)),
  );
  return (line ? words.onLine(line) : "") + made;
}
