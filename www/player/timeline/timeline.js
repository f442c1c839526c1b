// A lane's whole run over time, which is also its scrubber.

import { html, nothing } from "lit-html";
import { named } from "../../replay/placement.js";
import { iconButton } from "../../ui/buttons.js";
import { canvas } from "../../ui/canvas.js";
import { perform } from "../model/commands.js";
import { extentOf, timelineOf } from "../model/timeline.js";
import { fateText } from "../reason.js";
import { paintTimeline } from "./paint.js";
import { pointerHandlers } from "./pointer.js";

/** @import { Context } from "../stage.js" */

const SMALLEST_TEXT = 9;
/** A run that ends within this share of the axis has room after it to say so. */
const EARLY_END = 0.3;

/**
 * @param {Context} context
 * @param {number} lane
 */
export function timeline(context, lane) {
  const { session, words, layout } = context;
  const { state, race } = session;
  const { outcome, end, pathSteps } = extentOf(session, lane);
  const { from, to } = state.zoom ?? session.axis;
  const share = Math.max(0, (end - from) / (to - from));
  const on = pointerHandlers(session, lane);

  /** @type {import("../../ui/canvas.js").Painter} */
  function paint(frame, palette) {
    const label = (/** @type {import("../../replay/types.js").Bar} */ bar) =>
      words.reasons.placed(named(bar, race.shape));
    const smallestText = state.layout === "present" ? palette.textSize : SMALLEST_TEXT;
    paintTimeline(frame, { ...timelineOf(session, lane), label, smallestText }, palette);
  }

  const { kept, standing, undone, failed, ended, shrink, enlarge } = words.timeline;
  const pathKey =
    outcome === "solved"
      ? html`<span class="key kept">${kept}</span>`
      : html`<span class="key">${standing}</span>`;
  const ending = html`<p class="ending ${outcome}" .style=${`left: ${share * 100}%`}>${ended(end)}</p>`;
  const hasKey =
    layout.header === "full" || (state.enlarged && !layout.isNarrow && state.strategies.length < 3);
  const size = state.enlarged ? "shrink" : "enlarge";
  return html`<div class="timeline" part="timeline">
    <div class="plot" @pointerdown=${on.press} @pointermove=${on.move} @pointerup=${on.release}
      @pointerleave=${on.leave} @wheel=${on.wheel}>
      ${canvas(paint)}<p class="hint note">${words.timeline.hint}</p>
      ${outcome && share < EARLY_END && layout.header !== "stacked" ? ending : nothing}${tip(context, lane)}
    </div>
    <div class="caption">
      ${!hasKey || (outcome && pathSteps.length === 0) ? nothing : pathKey}
      ${hasKey && state.allSolutions ? html`<span class="key kept mark">${words.timeline.solution}</span>` : nothing}
      ${hasKey ? html`<span class="key undone">${state.allSolutions ? failed : undone}</span>` : nothing}
      <span class="extent">${extent(context, lane)}</span>
      ${iconButton(size, state.enlarged ? shrink : enlarge, () => perform(session, "enlarge"))}
    </div>
  </div>`;
}

/**
 * @param {Context} context
 * @param {number} lane
 */
function extent({ session, words: { timeline: words } }, lane) {
  const { zoom } = session.state;
  const { outcome, end } = extentOf(session, lane);
  if (zoom && end > zoom.from) return words.range(zoom.from, zoom.to);
  if (outcome) return words.steps(end);
  return session.isConcealed ? "" : words.counting(end);
}

/**
 * @param {Context} context
 * @param {number} lane
 */
function tip({ session: { message, race }, words }, lane) {
  if (message?.kind !== "tip" || message.lane !== lane) return nothing;
  const { finding } = message;
  const { solution } = finding;
  const text = solution ? words.reasons.found(solution) : fateText(finding, race.shape, words);
  if (!text) return nothing;
  return html`<div class="tip" .style=${`--x: ${message.x * 100}%; --y: ${message.y * 100}%`}
    >${text}</div>`;
}
