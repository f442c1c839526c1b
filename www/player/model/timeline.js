// What may be shown of a lane's timeline, and what lies under a point of it.

import { countBlanks } from "../../replay/shape.js";
import { fruitfulDepths } from "./fruitful.js";

/** @import { Session } from "./session.js" */

/** @typedef {import("#wasm").Finding & { solution?: number }} Pointed With its number, if it is a solution. */

/** A zoom shows at least this many levels, so that a few bars aren't drawn huge. */
const FEWEST_LEVELS = 8;

/**
 * How much of a lane's run is on show. A concealed one ends at the clock.
 * @param {Session} session
 * @param {number} lane
 */
export function extentOf({ race, isConcealed }, lane) {
  const moment = race.moments[lane];
  const { steps, pathSteps, tally, complete } = race.lanes[lane].progress;
  const outcome = isConcealed ? moment.outcome : complete ? tally.outcome : null;
  return {
    outcome,
    end: isConcealed ? moment.step : steps,
    solutions: (isConcealed ? moment : tally).solutions ?? 0,
    pathSteps: isConcealed ? moment.path.map((placement) => placement.step) : pathSteps,
  };
}

/**
 * @param {Session} session
 * @param {number} lane
 * @returns {Omit<import("../timeline/paint.js").TimelineScene, "label" | "smallestText">}
 */
export function timelineOf(session, lane) {
  const { race, state } = session;
  const range = state.zoom ?? session.axis;
  const timeline = race.lanes[lane].timeline(range);
  const { outcome, end, pathSteps, solutions } = extentOf(session, lane);
  const blanks = countBlanks(race.puzzle);
  const from = state.zoom ? Math.max(0, timeline.shallowest - 1) : 0;
  const deepest = state.zoom ? timeline.depths.reduce((a, b) => Math.max(a, b), 0) : blanks;
  return {
    ...{ timeline, range, end, pathSteps },
    levels: { from, to: Math.max(deepest, from + FEWEST_LEVELS) },
    marks: state.allSolutions ? timeline.solutions.filter(({ number }) => number <= solutions) : [],
    fruitful: solutions > 0 ? fruitfulDepths(timeline, blanks, end) : { sure: [], maybe: [] },
    hasEnded: outcome !== null,
    step: race.step,
    pathColour: outcome === "solved" ? "kept" : "muted",
  };
}

/**
 * The solution's mark that is within reach of a point, or else the placement under it.
 * @param {Session} session
 * @param {number} lane
 * @param {{ x: number, y: number, reach?: number }} point From 0 to 1, across and down.
 * @returns {Promise<Pointed | null>}
 */
export async function pointedAt(session, lane, { x, y, reach = 0 }) {
  const { timeline, range, levels, end, pathSteps, pathColour, marks } = timelineOf(session, lane);
  const run = session.race.lanes[lane];
  const time = range.from + x * (range.to - range.from);
  const distance = (/** @type {{ step: number }} */ { step }) => Math.abs(step - 0.5 - time);
  const [mark] = marks.toSorted((one, other) => distance(one) - distance(other));
  if (mark && distance(mark) < reach * (range.to - range.from)) {
    const found = await run.find((core) => core.solution(mark.number));
    return found && { ...found, solution: mark.number };
  }
  const level = Math.floor(levels.from + y * (levels.to - levels.from));
  if (time > end || level < 0) return null;
  // A bar also covers the step that undoes it, when it no longer stands.
  const bar = timeline.bars.find(
    (bar) => bar.level === level && bar.step - 1 <= time && time < bar.end,
  );
  const step = bar?.step ?? Math.ceil(time);
  const finding = await run.find((core) => core.placementAt(step, level));
  const isUndecided = pathColour === "muted" && pathSteps[level] === finding?.step;
  return finding && isUndecided ? { ...finding, fate: { kind: "undecided" } } : finding;
}
