// Pointing at a timeline names a bar, a click goes to it, a drag scrubs, and the wheel zooms.

import { locate } from "../../ui/canvas.js";
import { panned } from "../model/axis.js";
import { zoom } from "../model/commands.js";
import { pointedAt } from "../model/timeline.js";

/** @import { Range } from "../../replay/types.js" */

/** A press that moves less than this many pixels is a click on a bar, not a drag. */
const DRAG_PIXELS = 4;
/** How many pixels to either side of a solution's mark still hit it. */
const REACH = { mouse: 6, finger: 16 };

/** @type {{ startX: number, isDrag: boolean, range: Range } | undefined} The press under way. */
let press;
/** Counts the pointer's moves, so that a late answer is dropped. */
let moves = 0;

/** @param {PointerEvent} event A mouse hits the solutions' marks only low down, so bars stay in reach. */
function pointOf(event) {
  const point = locate(event);
  const pixels = event.pointerType === "touch" ? REACH.finger : point.y > 0.6 ? REACH.mouse : 0;
  return { ...point, reach: pixels / /** @type {Element} */ (event.currentTarget).clientWidth };
}

/**
 * @param {import("../model/session.js").Session} session
 * @param {number} lane
 */
export function pointerHandlers(session, lane) {
  const { playback } = session;
  const shown = () => session.state.zoom ?? session.axis;
  /** @type {(event: MouseEvent, range: Range) => number} */
  const stepAt = (event, { from, to }) =>
    Math.round(from + Math.max(0, Math.min(1, locate(event).x)) * (to - from));

  /** @param {{ x: number, y: number }} point */
  async function showTip(point) {
    const [move, { state, race }] = [++moves, session];
    const finding = await pointedAt(session, lane, point);
    if (move !== moves || state !== session.state || race.isFreed) return;
    if (finding) session.setMessage({ kind: "tip", lane, ...point, finding });
    else hideTip();
  }

  function hideTip() {
    moves++;
    if (session.message?.kind === "tip") session.setMessage(undefined);
  }

  return {
    /** @param {PointerEvent} event */
    press(event) {
      if (event.button !== 0) return;
      /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
      press = { startX: event.clientX, isDrag: false, range: shown() };
    },

    /** @param {PointerEvent} event */
    move(event) {
      if (event.buttons === 0) press = undefined;
      if (!press) {
        if (!playback.isPlaying && session.message?.kind !== "counting") showTip(pointOf(event));
      } else if (press.isDrag || Math.abs(event.clientX - press.startX) >= DRAG_PIXELS) {
        press.isDrag = true;
        // As on the scrubber, the axis's end stands for the run's.
        const isPastEnd = locate(event).x >= 1 && !session.state.zoom;
        playback.goTo(isPastEnd ? Infinity : stepAt(event, press.range));
      }
    },

    /** @param {PointerEvent} event */
    async release(event) {
      const [clicked, { race }] = [press, session];
      press = undefined;
      if (!clicked || clicked.isDrag) return;
      const [point, pointedStep] = [pointOf(event), stepAt(event, clicked.range)];
      playback.pause();
      const finding = await pointedAt(session, lane, point);
      if (race.isFreed) return;
      playback.goTo(finding?.step ?? pointedStep);
      await race.settled;
      if (!race.isFreed) showTip(point);
    },

    /** @param {PointerEvent} event A finger leaves as it lifts, and its tip should stay. */
    leave: (event) => event.pointerType === "touch" || hideTip(),

    /** @param {WheelEvent} event */
    wheel(event) {
      // In a page that scrolls, the wheel is the page's. A pinch arrives with Ctrl.
      const isOurs = event.ctrlKey || session.state.layout !== "flow";
      if (!session.state.enlarged || !isOurs) return;
      event.preventDefault();
      if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
        session.update({ zoom: panned(shown(), session.axis, event.deltaX / 1000) });
      } else if (event.deltaY !== 0) {
        zoom(session, 2 ** Math.max(-1, Math.min(1, -event.deltaY / 150)), stepAt(event, shown()));
      }
    },
  };
}
