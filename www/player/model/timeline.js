// What may be shown of a lane's timeline, and what lies under a point of it.

import { countBlanks } from "./shape.js";

/** @import { Session } from "./session.js" */

/** A zoom shows at least this many levels, so that a few bars aren't drawn huge. */
const FEWEST_LEVELS = 8;

/**
 * How much of a lane's run is on show. A concealed one ends at the clock.
 * @param {Session} session
 * @param {number} lane
 */
export function extentOf({ race, isConcealed }, lane) {
  const moment = race.moments[lane];
  const { steps, trunk, tally, complete } = race.lanes[lane].progress;
  const outcome = isConcealed ? moment.outcome : complete ? tally.outcome : null;
  return {
    outcome,
    end: isConcealed ? moment.step : steps,
    trunk: isConcealed ? moment.path.map((placement) => placement.step) : trunk,
  };
}

/**
 * @param {Session} session
 * @param {number} lane
 * @returns {Omit<import("../timeline/paint.js").Timeline, "label" | "smallestText">}
 */
export function timelineOf(session, lane) {
  const { race, state } = session;
  const range = state.zoom ?? session.axis;
  const picture = race.lanes[lane].picture(range);
  const { outcome, end, trunk } = extentOf(session, lane);
  const blanks = countBlanks(race.puzzle);
  const from = state.zoom ? Math.max(0, picture.shallowest - 1) : 0;
  const deepest = state.zoom ? picture.depths.reduce((a, b) => Math.max(a, b), 0) : blanks;
  return {
    ...{ picture, range, end, trunk },
    levels: { from, to: Math.max(deepest, from + FEWEST_LEVELS) },
    hasEnded: outcome !== null,
    step: race.step,
    trunkColour: outcome === "solved" ? "kept" : "muted",
  };
}

/**
 * @param {Session} session
 * @param {number} lane
 * @param {{ x: number, y: number }} point From 0 to 1, across and down.
 * @returns {Promise<import("./types.js").Finding | null>}
 */
export async function placementAt(session, lane, { x, y }) {
  const { picture, range, levels, end, trunk, trunkColour } = timelineOf(session, lane);
  const time = range.from + x * (range.to - range.from);
  const level = Math.floor(levels.from + y * (levels.to - levels.from));
  if (time > end || level < 0) return null;
  // A bar also covers the step that undoes it, when it no longer stands.
  const bar = picture.bars.find(
    (bar) => bar.level === level && bar.step - 1 <= time && time < bar.end,
  );
  const step = bar?.step ?? Math.ceil(time);
  const finding = await session.race.lanes[lane].find((core) => core.placementAt(step, level));
  const isUndecided = trunkColour === "muted" && trunk[level] === finding?.step;
  return finding && isUndecided ? { ...finding, fate: { kind: "undecided" } } : finding;
}
