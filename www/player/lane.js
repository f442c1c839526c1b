// One lane: its name and counts, its board, the reason for its step, and its timeline.

import { html, nothing } from "lit-html";
import { number } from "../locales/format.js";
import { geometryOf, moveAt } from "../replay/shape.js";
import { board } from "../ui/board/board.js";
import { button } from "../ui/buttons.js";
import { menu } from "../ui/menu.js";
import { pickOne } from "../ui/strategy-picker.js";
import { laneWords } from "../ui/strategy-words.js";
import { laneLooks } from "./board/looks.js";
import { sentenceOf } from "./reason.js";
import { timeline } from "./timeline/timeline.js";

/** @import { Context } from "./stage.js" */

/** A longer name than this would run into the count beside it. */
const LONG_NAME = 24;

/**
 * @param {Context} context
 * @param {number} index
 */
export function lane(context, index) {
  const { session, words, layout } = context;
  const { strategies, hide } = session.state;
  const isSelected = index === session.state.lane;
  const select = () => session.selectLane(index);
  // The way to an exercise's buttons leads through the other lanes, so there it takes Enter.
  const onFocus = () => session.exercise || select();
  const onKey = (/** @type {KeyboardEvent} */ { key }) => key === "Enter" && select();
  return html`<div class="lane ${isSelected ? "selected" : ""}" part="lane" role="group"
    aria-label=${laneWords(words, strategies[index]).name} ?hidden=${layout.hasLaneTabs && !isSelected}
    @pointerdown=${select} @focusin=${onFocus} @keydown=${onKey}>
    ${hide.includes("header") ? nothing : header(context, index)}
    ${hide.includes("board") ? nothing : laneBoard(context, index)}
    ${session.shows("why") && !layout.sharesSentence ? why(context, index) : nothing}
    ${session.shows("timeline") ? timeline(context, index) : nothing}
  </div>`;
}

/**
 * @param {Context} context
 * @param {number} index
 */
function header(context, index) {
  const { session, words, layout } = context;
  const { name, short, rule } = laneWords(words, session.state.strategies[index]);
  const { undos, outcome, strategy } = session.race.moments[index];
  const ending =
    !strategy && outcome === "stopped" ? words.log.end : outcome && words.outcomes[outcome];
  const title = html`<b class="name">${layout.header === "full" && name.length < LONG_NAME ? name : shortName(short)}</b>`;
  return html`<div class="lane-header">
    <div class="title">${session.shows("controls") && strategy ? strategyMenu(context, index, title) : title}</div>
    <div class="counter">
      <b class="undos ${undos ? "" : "none"}" part="undos">${number(undos)}</b>
      <span class="undos-label">${words.undos(undos)}</span>
    </div>
    <div class="rule ${outcome ?? ""}">${ending ?? rule}</div>
    ${layout.hasDetail ? detail(context, index) : nothing}
  </div>`;
}

/**
 * The counts under the undos. A header that is not full has room only for those asked for.
 * @param {Context} context
 * @param {number} index
 */
function detail({ session, words, layout }, index) {
  const { placements, lookups, solutions, strategy } = session.race.moments[index];
  const hasRoom =
    layout.header === "full" || (layout.header === "short" && session.shows("lookups"));
  const counts = [
    hasRoom && words.placed(placements),
    session.shows("lookups") && strategy && words.lookups(lookups),
  ];
  const others = counts.filter(Boolean).join(" · ");
  const found = html`<b class="solutions ${solutions ? "solved" : ""}" part="solutions"
    >${words.solutions(solutions ?? 0)}</b>${others && " · "}`;
  return html`<span class="detail">${solutions === undefined ? nothing : found}${others}</span>`;
}

/**
 * A name of three parts or more may take two lines where a lane is narrow.
 * @param {string} short
 */
function shortName(short) {
  const parts = short.split(/(?=\+)/);
  if (parts.length < 3) return short;
  return html`<span class="parts">${parts.map((part) => html`<wbr>${part}`)}</span>`;
}

/**
 * @param {Context} context
 * @param {number} index
 */
function laneBoard({ session, words, layout }, index) {
  const { state, exercise } = session;
  const asked = index === state.lane && exercise?.isAsking && exercise.question?.answeredBy;
  const { shape } = session.race;
  const isOnBoard = asked === "cell" || (asked === "digit" && geometryOf(shape).squareIsMove);
  const prompt = asked === "move" ? asked : isOnBoard ? `cell ${state.step}` : undefined;
  return board({
    looks: laneLooks(session, index, layout.isNarrow),
    shape,
    label: words.boardOf(laneWords(words, state.strategies[index]).name),
    words,
    hasLabels: !state.hide.includes("labels"),
    isFast: session.isSummarizing,
    onPick: prompt ? (square) => exercise?.pick(moveAt(square, shape)) : undefined,
    prompt,
  });
}

/**
 * The reason for a lane's step. Where lanes share one sentence, it begins with the lane's name.
 * @param {Context} context
 * @param {number} index
 */
export function why({ session, words, layout }, index) {
  const { strategies } = session.state;
  const [lead, rest] = sentenceOf(session, index, words);
  const isAmbiguous = layout.sharesSentence && !layout.hasLaneTabs && strategies.length > 1;
  const whose = isAmbiguous ? words.whose(laneWords(words, strategies[index]).short) : "";
  return html`<p class="why" part="why">${whose}<b>${lead}</b> ${rest}</p>`;
}

/**
 * Where only one lane fits, each has a tab that shows its undos.
 * @param {Context} context
 */
export function laneTabs({ session, words, layout }) {
  const tabs = session.race.moments.map(({ undos }, lane) =>
    button(
      html`<span class="name">${shortName(laneWords(words, session.state.strategies[lane]).short)}</span>
        <span><b class="undos ${undos ? "" : "none"}">${number(undos)}</b>
        <span class="undos-label">${words.undos(undos)}</span></span>`,
      () => session.selectLane(lane),
      {
        class: "lane-tab",
        isPressed: lane === session.state.lane,
        isDisabled: session.exercise?.locksLane,
      },
    ),
  );
  return html`<div class="lane-tabs" data-rows=${layout.tabRows} ?data-many=${tabs.length > 2}>${tabs}</div>`;
}

/**
 * A lane's name, as a menu of the strategies that could take its place.
 * @param {Context} context
 * @param {number} lane
 * @param {unknown} label
 */
function strategyMenu({ session, words, choose }, lane, label) {
  const lanes = session.state.strategies;
  const take = (/** @type {string} */ name) =>
    choose({ strategies: lanes.with(lane, name).join() });
  const items = pickOne(words, lanes[lane], take, session.race.shape.problem);
  const name = words.strategyOf(lane + 1, laneWords(words, lanes[lane]).name);
  return menu(label, items, { name, class: "strategy" });
}
