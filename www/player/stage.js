// The player's top-level template.

import { html, nothing } from "lit-html";
import { ANNOUNCED_RATE } from "../replay/pace.js";
import { laneWords } from "../ui/strategy-words.js";
import { controls, limitNotice } from "./controls.js";
import { exercisePanel } from "./exercise/panel.js";
import { exerciseSentence } from "./exercise/sentence.js";
import { lane, laneTabs, why } from "./lane.js";
import { widthOfBox } from "./model/layout.js";
import { panelBox } from "./panels/index.js";
import { sentenceOf, statusText } from "./reason.js";

/**
 * What every part of the stage is drawn from.
 * @typedef {object} Context
 * @property {import("./model/session.js").Session} session
 * @property {import("../locales/player.js").Words} words
 * @property {import("./model/layout.js").PlayerLayout} layout
 * @property {(attributes: Record<string, string | number>) => void} choose
 *   Sets the element's attributes, and fires `change`.
 */

/**
 * @param {import("./model/layout.js").PlayerLayout} layout
 * @param {Context} [context] Without it the stage is empty, but has its full size.
 */
export function stage(layout, context) {
  const { fixedHeight, boardSide, leastHeight, boxRows, heights } = layout;
  const parts = Object.entries(heights).map(([part, height]) => `--${part}-height: ${height}em;`);
  const sizes = `--fixed: ${fixedHeight}em; --board: ${boardSide}em; --least: ${leastHeight}em;
    --box-rows: ${boxRows}; --lanes-width: ${layout.lanesWidth}; ${parts.join("")}`;
  return html`<div class="stage" .style=${sizes} ?data-narrow=${layout.isNarrow}
    data-header=${layout.header} ?data-turns=${layout.hasLaneTabs} ?data-wraps-names=${layout.wrapsNames}
    ?data-enlarged=${context?.session.state.enlarged} ?data-finds-all=${context?.session.state.allSolutions}
    ?data-unplayed=${isBeforeFirstPlay(context)}
    >${context ? content(context) : nothing}</div>`;
}

/**
 * Before a race with hidden totals has begun, the only thing to do is to start it.
 * @param {Context} [context]
 */
function isBeforeFirstPlay(context) {
  if (!context) return false;
  const { state, race, playback, isConcealed } = context.session;
  return (
    state.hideTotals && isConcealed && race.furthest === 0 && !state.line && !playback.isPlaying
  );
}

/** @param {Context} context */
function content(context) {
  const { session, words, layout } = context;
  const { strategies, lane: selected, clock } = session.state;
  if (clock !== null) return controls(context);
  const boxes = layout.boxes.map((panels) =>
    panelBox(context, panels, widthOfBox(panels) + layout.boxGrowth),
  );
  const isBeside = layout.boxRows === 0;
  const columns = layout.hasLaneTabs ? 1 : strategies.length;
  const followers = layout.boxes.flat().some((panel) => panel !== "score");
  const marksSelected = columns > 1 && (followers || layout.sharesSentence || session.exercise);
  const lanes = html`<div class="lanes" data-columns=${columns} ?data-marks-selected=${marksSelected}
    >${strategies.map((_, index) => lane(context, index))}</div>`;
  const message = statusText(session, words);
  return html`
    ${layout.hasLaneTabs ? laneTabs(context) : nothing}
    <div class="main" ?hidden=${!layout.hasLanes && !isBeside}>
      ${layout.hasLanes ? lanes : nothing}${isBeside ? boxes : nothing}
      <p class="toast" ?hidden=${!message}>${message}</p>
    </div>
    ${session.shows("why") && layout.sharesSentence ? why(context, selected) : nothing}
    ${session.exercise ? exercisePanel(context, session.exercise) : nothing}
    ${isBeside ? nothing : html`<div class="below">${boxes}</div>`}
    ${limitNotice(context)}${controls(context)}
    <p class="unseen" role="status">${announcement(context)}</p>`;
}

/**
 * What a screen reader says of a step, unless steps come too quickly or by autoplay.
 * @param {Context} context
 */
function announcement(context) {
  const { session, words } = context;
  const { state, playback, step, target, exercise } = session;
  const isBusy = playback.isPlaying && (playback.rate > ANNOUNCED_RATE || state.autoplay);
  if (isBusy || step !== target) return "";
  const whose = words.whose(laneWords(words, state.strategies[state.lane]).short);
  const feedback = exercise?.question || session.practice ? exerciseSentence(context) : [];
  const sentences = [
    ...sentenceOf(session, state.lane, words),
    statusText(session, words),
    ...feedback,
  ].join(" ");
  return `${words.controls.step(step)}, ${whose}${sentences}`.trim();
}
