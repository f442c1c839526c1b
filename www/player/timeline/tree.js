/** @import { Session } from "../model/session.js" */

/** A zoom shows at least this many levels, so that a few bars aren't drawn huge. */
const FEWEST_LEVELS = 8;

/**
 * What may be shown of a lane's tree now. A concealed one ends at the clock, with its path undecided.
 * @param {Session} session
 * @param {number} lane
 * @returns {Omit<import("./paint.js").Tree, "label" | "smallestText">}
 */
export function laneTree(session, lane) {
  const { race, axis, isConcealed } = session;
  const run = race.lanes[lane];
  const moment = race.moments[lane];
  const picture = run.picture(axis.range);
  const { steps, trunk, tally } = run.progress;
  const outcome = isConcealed ? moment.outcome : tally.outcome;

  const blanks = race.puzzle.split(".").length - 1;
  const from = axis.isZoomed ? Math.max(0, picture.shallowest - 1) : 0;
  const deepest = axis.isZoomed ? picture.depths.reduce((a, b) => Math.max(a, b), 0) : blanks;
  return {
    picture,
    range: axis.range,
    levels: { from, to: Math.max(deepest, from + FEWEST_LEVELS) },
    end: isConcealed ? moment.step : steps,
    step: race.step,
    trunk: isConcealed ? moment.path.map((placement) => placement.step) : trunk,
    trunkColour: outcome === "solved" ? "kept" : "muted",
  };
}

/**
 * The placement under a point of a lane's tree.
 * @param {Session} session
 * @param {number} lane
 * @param {{ x: number, y: number }} point From 0 to 1, across and down.
 * @returns {Promise<import("../model/types.js").Finding | null>}
 */
export async function placementAt(session, lane, { x, y }) {
  const { picture, range, levels, end, trunk, trunkColour } = laneTree(session, lane);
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
