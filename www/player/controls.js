// Everything under the lanes: the clock's controls, the jumps, the zoom and the legend.

import { html, nothing } from "lit-html";
import * as wasm from "#wasm";
import { PIECES } from "../ui/board/pieces.js";
import { button, icon, iconButton } from "../ui/buttons.js";
import { menu, menuHeading, menuItem, menuSwitch } from "../ui/menu.js";
import { laneWords } from "../ui/strategy-words.js";
import { JUMPS, perform, zoom } from "./model/commands.js";
import { scrubber, speedMenu, transport } from "./transport.js";

/** @import { Context } from "./stage.js" */

/** @param {Context} context */
export function controls(context) {
  const { session, words, choose, layout } = context;
  const { playback, state, race } = session;
  if (!session.shows("controls")) {
    if (!session.shows("steps")) return nothing;
    return html`<div class="controls button-row" part="steps">
      ${transport(playback, words.controls, { hasEnd: false })}
    </div>`;
  }
  const { step, stepOf, stepCounting } = words.controls;
  const isBrief = session.isConcealed || layout.isNarrow;
  const label = (isBrief ? step : race.isCounted ? stepOf : stepCounting)(race.step, race.length);
  const hasLanes = state.clock === null;
  return html`<div class="controls ${hasLanes ? "" : "alone"}" part="controls">
    ${scrubber(playback, words.controls, session.axis, label)}
    <div class="button-row">
      ${transport(playback, words.controls, { hasEnd: !layout.isNarrow })}
      ${hasLanes ? jumpMenu(context) : nothing}
      ${speedMenu(playback, words.controls, (speed) => choose({ speed }), layout.isNarrow)}
      ${!hasLanes ? nothing : state.enlarged ? zoomButtons(context) : legend(context)}
    </div>
  </div>`;
}

/** @param {Context} context */
function jumpMenu({ session, words, layout }) {
  const { strategies, lane, allSolutions } = session.state;
  const ends = /** @type {const} */ (["start", "end"]).map((end) =>
    menuItem(words.controls[end], () => perform(session, end)),
  );
  const jumps = /** @type {(keyof typeof JUMPS)[]} */ (Object.keys(JUMPS))
    .filter((jump) => allSolutions || !jump.endsWith("-solution"))
    .map((jump) => menuItem(words.jumps[jump].label, () => perform(session, jump)));
  const lanes = strategies.map((name, index) =>
    menuSwitch(laneWords(words, name).short, index === lane, () => session.selectLane(index), {
      type: "radio",
      isDisabled: session.exercise?.locksLane,
    }),
  );
  const items = [
    jumps,
    ends,
    strategies.length > 1 ? [menuHeading(words.controls.jumpLane), lanes] : nothing,
  ];
  const [name, isIcon] = [words.controls.jump, layout.isNarrow];
  return menu(isIcon ? icon("jump") : name, items, { name, isIcon, class: "jumps" });
}

/** @param {Context} context */
function zoomButtons({ session, words: { timeline }, layout }) {
  return html`<div class="zoom">
    ${iconButton("minus", timeline.zoomOut, () => zoom(session, 1 / 4))}
    ${iconButton("plus", timeline.zoomIn, () => zoom(session, 4))}
    ${layout.isNarrow ? nothing : button(timeline.whole, () => perform(session, "zoom-whole"))}
  </div>`;
}

/** @param {Context} context */
function legend({ session, words }) {
  const { problem } = session.race.shape;
  return html`<div class="legend ${problem}" aria-hidden="true">${PIECES[problem].legend.map(
    (kind) => html`<span class="sample-${kind}">${words.legend[kind]}</span>`,
  )}</div>`;
}

/**
 * Says that a lane has hit the step limit, and offers to go on. Where totals are hidden it comes with
 * the race's end, and floats so that nothing moves then.
 * @param {Context} context
 */
export function limitNotice({ session, words, choose }) {
  const { lanes, maxSteps, isAtEnd } = session.race;
  const stopped = lanes.filter((run) => run.isStopped && run.progress.steps === maxSteps);
  const floats = session.state.hideTotals || session.exercise !== undefined;
  if ((floats && !isAtEnd) || stopped.length === 0) return nothing;
  const names = stopped.map((run) => laneWords(words, run.strategy).short).join(", ");
  const higher = Math.min(Math.max(maxSteps * 10, 10), wasm.stepLimitCeiling());
  const goOn = button(words.goOnTo(higher), () => choose({ "max-steps": higher }));
  return html`<p class="limit ${floats ? "toast" : ""}">${words.stopped(names, maxSteps)} ${higher > maxSteps ? goOn : nothing}</p>`;
}
