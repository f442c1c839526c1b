// The lessons. Their words are in www/locales, and every figure in those comes from a run.

import { CLASSIC } from "../../player/attributes.js";
import { END } from "../stop.js";

/** @typedef {keyof typeof import("../../locales/en/lessons.js").default} LessonId */

/**
 * @typedef {object} Lesson
 * @property {LessonId} id
 * @property {string[]} lanes The strategies that its words are about.
 * @property {[puzzle: string, strategy: string, all?: boolean][]} otherRuns Further runs that its answer quotes.
 * @property {import("../stop.js").Stop[]} stops
 * @property {{ puzzle: string, step: string } & import("../../player/attributes.js").Attributes} attributes
 */

const BY_HAND = "..7.8.9.268.12.57.2...4.63814976.....6.95.1...78.3..69924..538183621.7957.58.342.";
const AGAINST_BRUTE_FORCE =
  "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
const REVERSED = AGAINST_BRUTE_FORCE.replace(/\d/g, (digit) => String(10 - Number(digit)));
const UPSET = "9......8....19...5..57.6.9.....12....3648....74.....6....5.4..18......4..7..69...";
const ONE_WRONG_GIVEN = CLASSIC.replace(".", "1");
const FORCED_CHAIN = "...2.....1.4..6...1.5..6..1.4.26....";
const MANY_TIES =
  ".........97...4..8..692.....2.8....3...2.9.1...1.43..6.3.5..7.........3.8576...9.";
const GOOD_FOR_LCV =
  "..71......4..5.16....46..78.5.......76..2..34.........5....93....42..5..37...18..";
const BAD_FOR_LCV = "3......31.3..314";
const EVERY_PART_HELPS =
  ".......81...62....6.9....4..1......2..316.5..2.4......9.12.5..6....849...5.......";
const PART_BY_PART = ["first", "first-fc", "mrv-fc", "mrv-degree-fc", "mrv-degree-lcv-fc"];
/** The easy, medium and hard puzzles of Skiena's The Algorithm Design Manual. */
const SKIENA = [
  ".7..2....42.5.1..35.93.74..76......4..86.93..9......12..47.21.66..8.3.79....9..4.",
  "8..75...3.3..48.2.1.......634..7...879.48..312.8....745..814..7.8.327.4.4..569..2",
  ".......12....35......6...7.7.....3.....4..8..1...........12.....8.....4..5....6..",
];

/** @param {string} puzzle */
const backwards = (puzzle) => [...puzzle].reverse().join("");

/**
 * @param {LessonId} id
 * @param {string} puzzle
 * @param {string[]} lanes
 * @param {string} panels Those besides the controls and the reason.
 * @param {{ step?: number, lane?: string, all?: boolean, otherRuns?: Lesson["otherRuns"], clicks?: number }} [more]
 *   `lane` is the one that the lesson is about. A clicker makes `clicks` steps, and plays the rest.
 * @returns {Lesson}
 */
function lesson(id, puzzle, lanes, panels, more = {}) {
  const { step = 0, lane = lanes[0], all, otherRuns = [], clicks = 0 } = more;
  const attributes = {
    puzzle,
    strategies: lanes.join(),
    panels: `controls,why,${panels}`,
    step: String(step),
    lane: String(lanes.indexOf(lane) + 1),
    "hide-totals": "",
    ...(all && { "all-solutions": "" }),
  };
  /** @type {Lesson["stops"]} */
  const stops = [
    { link: `lesson=${id}` },
    { link: `lesson=${id}&step=${step + clicks}`, via: "step" },
    { link: `lesson=${id}&step=${END}&revealed`, via: "play" },
  ];
  return { id, otherRuns, lanes, attributes, stops: clicks ? stops : stops.toSpliced(1, 1) };
}

export const COURSES = {
  first: [
    lesson("first-backtrack", BY_HAND, ["naive"], "timeline,code", { step: 5, clicks: 6 }),
    lesson("classic", CLASSIC, ["naive", "optimized"], "timeline"),
    lesson("early-guess", CLASSIC, ["naive"], "timeline", { step: 667 }),
    lesson("smallest-first", CLASSIC, ["optimized"], "candidates", { clicks: 5 }),
    lesson("brute-force", AGAINST_BRUTE_FORCE, ["naive", "optimized"], "timeline"),
    lesson("reversed", REVERSED, ["naive", "optimized"], "timeline"),
    lesson("upset", UPSET, ["naive", "optimized"], "timeline"),
    lesson("no-solution", ONE_WRONG_GIVEN, ["naive", "optimized"], "timeline"),
    lesson("seven-or-zero", CLASSIC, ["book", "optimized"], "candidates", { step: 18, clicks: 3 }),
  ],
  ai: [
    lesson("forward-checking", CLASSIC, ["naive", "forward"], "candidates,lookups", {
      lane: "forward",
      clicks: 5,
    }),
    lesson("arc-consistency", FORCED_CHAIN, ["first-fc", "first-mac"], "candidates", {
      lane: "first-mac",
      clicks: 3,
    }),
    lesson("degree", MANY_TIES, ["mrv", "mrv-degree"], "candidates", {
      step: 3,
      lane: "mrv-degree",
      clicks: 2,
    }),
    lesson("lcv", GOOD_FOR_LCV, ["mrv", "mrv-lcv"], "timeline", { lane: "mrv-lcv" }),
    lesson("lcv-by-hand", BAD_FOR_LCV, ["first", "first-lcv"], "candidates", {
      lane: "first-lcv",
      clicks: 4,
    }),
    lesson("part-by-part", EVERY_PART_HELPS, PART_BY_PART, "timeline", {
      lane: "mrv-degree-lcv-fc",
    }),
    lesson("skiena", SKIENA[2], ["first", "first-fc", "mrv"], "timeline", {
      lane: "mrv",
      otherRuns: [
        [SKIENA[0], "mrv"],
        [SKIENA[1], "mrv"],
        // A puzzle's last empty cell is the first of the same puzzle written backwards.
        [backwards(SKIENA[0]), "first-fc"],
        [backwards(SKIENA[1]), "first-fc"],
        [backwards(SKIENA[2]), "first-fc"],
      ],
    }),
  ],
  further: [
    lesson("every-solution", ".".repeat(16), ["naive"], "timeline,code", {
      all: true,
      otherRuns: [
        [CLASSIC, "naive"],
        [CLASSIC, "naive", true],
      ],
    }),
    lesson("four-queens", "queens:4", ["naive"], "tree", {
      all: true,
      clicks: 12,
      otherRuns: [["queens:4", "naive"]],
    }),
    lesson("eight-queens", "queens:8", ["naive"], "timeline", { all: true }),
    lesson("twenty-queens", "queens:20", ["first", "mrv-fc"], "timeline,lookups", {
      lane: "mrv-fc",
    }),
  ],
};

export const LESSONS = Object.values(COURSES).flat();
