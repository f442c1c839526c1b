// The lessons. Their words are in www/locales, and every figure in those comes from a run.

import { CLASSIC } from "../../player/shared.js";

/** @typedef {keyof typeof import("../../locales/en/lessons.js").default} LessonId */

/**
 * @typedef {object} Lesson
 * @property {LessonId} id
 * @property {string[]} counted The strategies whose totals its answer quotes.
 * @property {number} clicks The steps that a clicker makes one at a time, before it plays the rest.
 * @property {{ puzzle: string, step: string } & import("../../player/shared.js").Attributes} attributes
 */

const BY_HAND = "..7.8.9.268.12.57.2...4.63814976.....6.95.1...78.3..69924..538183621.7957.58.342.";
const AGAINST_BRUTE_FORCE =
  "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
const REVERSED = AGAINST_BRUTE_FORCE.replace(/\d/g, (digit) => String(10 - Number(digit)));
const UPSET = "9......8....19...5..57.6.9.....12....3648....74.....6....5.4..18......4..7..69...";
const ONE_WRONG_GIVEN = CLASSIC.replace(".", "1");

/**
 * @param {LessonId} id
 * @param {string} puzzle
 * @param {string[]} lanes
 * @param {string} panels Those besides the controls and the reason.
 * @param {{ step?: number, alsoCounted?: string[], clicks?: number }} [more]
 * @returns {Lesson}
 */
function lesson(id, puzzle, lanes, panels, { step = 0, alsoCounted = [], clicks = 0 } = {}) {
  const attributes = {
    puzzle,
    strategies: lanes.join(),
    panels: `controls,why,${panels}`,
    step: String(step),
    "hide-totals": "",
  };
  return { id, clicks, counted: [...lanes, ...alsoCounted], attributes };
}

export const COURSES = {
  first: [
    lesson("first-backtrack", BY_HAND, ["naive"], "timeline,code", { step: 5, clicks: 6 }),
    lesson("classic", CLASSIC, ["naive", "optimized"], "timeline,score"),
    lesson("early-guess", CLASSIC, ["naive"], "timeline,score", { step: 667 }),
    lesson("smallest-first", CLASSIC, ["optimized"], "candidates", { clicks: 5 }),
    lesson("brute-force", AGAINST_BRUTE_FORCE, ["naive", "optimized"], "timeline,score"),
    lesson("reversed", REVERSED, ["naive", "optimized"], "timeline,score"),
    lesson("upset", UPSET, ["naive", "optimized"], "timeline,score"),
    lesson("no-solution", ONE_WRONG_GIVEN, ["naive", "optimized"], "timeline,score"),
    lesson("seven-or-zero", CLASSIC, ["book", "optimized"], "candidates", { step: 18, clicks: 3 }),
  ],
  ai: [
    lesson("forward-checking", CLASSIC, ["naive", "forward"], "candidates,score", { clicks: 5 }),
  ],
};

export const LESSONS = Object.values(COURSES).flat();
