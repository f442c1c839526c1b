// The lectures of the teacher's guide, whose tables scripts/lecture-tables.js makes from these lists.
// Each stop's line and note are in www/locales, under its id.

import { END } from "../stop.js";

/** @import { Via } from "../stop.js" */
/** @typedef {typeof import("../../locales/en/lectures.js").default} Words */

/** @typedef {[id: keyof Words["stops"], minutes: number, link: string, how?: Via | "qr"]} Row */

const RACE = "hide-totals&panels=controls,timeline,why";
const LAB = "view=lab&strategy=mrv-fc&against=mrv-norvig";

/** @type {(screen: string, more?: string) => string} */
const learn = (screen, more) => `view=learn&screen=${screen}${more ? `&${more}` : ""}`;
/** @type {(lesson: string, step?: number) => string} */
const answer = (lesson, step = END) => `lesson=${lesson}&step=${step}&revealed`;
/** The clicker takes the place of the controls, and the domains get their room. */
const DOMAINS = "panels=why,candidates";
const COUNTS = "panels=timeline,lookups&hide=labels";
/** The first step of the lesson on arc consistency, in one lane, which leaves room for the code. */
const REMOVALS = `puzzle=...2.....1.4..6...1.5..6..1.4.26....&strategies=first-mac&${DOMAINS},code&pace=line&step=1`;

/** @type {Row[]} */
const FEWEST_FIRST = [
  ["fewest", 2, `lesson=smallest-first&${DOMAINS}`],
  ["fewest-answer", 1, `${answer("smallest-first", 1)}&${DOMAINS}`, "step"],
];

/** @type {Row[]} */
const FOUR_QUEENS = [
  ["four-queens", 1, "lesson=four-queens"],
  ["four-queens-found", 1, "lesson=four-queens&step=12", "play"],
  ["four-queens-tree", 1, answer("four-queens"), "play"],
];

/** @type {Record<keyof Words["titles"], Row[]>} */
const ROWS = {
  first: [
    ["race", 2, RACE],
    ["race-result", 1, `${RACE}&step=${END}&revealed`, "play"],
    ["rules", 1, learn("rules")],
    ["fits", 1, learn("rules", "choice=2")],
    ["try", 2, learn("try", "panels=why")],
    ["dead-end", 1, learn("try", "panels=why&step=2"), "step"],
    ["undo", 1, learn("undo", "panels=why")],
    ["undone", 1, learn("undo", "panels=why&step=5"), "step"],
    ["tree", 1, learn("tree")],
    ["how-far-back", 2, learn("tree", "step=11"), "play"],
    ["all-the-way", 1, learn("tree", "step=16"), "step"],
    ["code", 2, learn("code")],
    ["call", 1, learn("code", "step=1&line=1"), "step"],
    ["false", 1, learn("code", "step=2&line=13"), "play"],
    ["un-choose", 1, learn("code", "step=3&line=0"), "step"],
    ["base-case", 1, learn("code", "step=25&line=4")],
    ["true", 1, learn("code", "step=25&line=22"), "play"],
    ["fillings", 1, learn("pruning")],
    ["pruning", 1, learn("pruning", `choice=${4 ** 9}`)],
    ["your-turn", 6, learn("your-turn"), "qr"],
    ["early-guess", 1, "lesson=early-guess"],
    ["early-guess-answer", 2, `${answer("early-guess", 4414)}&enlarged`, "play"],
    ...FEWEST_FIRST,
    ["every-solution", 1, "lesson=every-solution"],
    ["every-solution-answer", 1, answer("every-solution"), "play"],
    ...FOUR_QUEENS,
    ["same-code", 2, learn("queens", "panels&step=12")],
    ["eight-queens", 1, "lesson=eight-queens"],
    ["eight-queens-answer", 1, answer("eight-queens"), "play"],
  ],
  ai: [
    ["domains", 2, `lesson=forward-checking&${DOMAINS},lookups`],
    ["empty-domain", 2, `lesson=forward-checking&step=3&${DOMAINS},lookups`, "step"],
    ["lookups", 2, `${answer("forward-checking")}&${DOMAINS},lookups`, "play"],
    ["arcs", 2, `lesson=arc-consistency&${DOMAINS}`],
    ["arcs-answer", 2, `${answer("arc-consistency", 1)}&${DOMAINS}`, "step"],
    ["propagate", 1, `${REMOVALS}&line=14`],
    ["wipe-out", 2, `${REMOVALS}&line=30`, "step"],
    ...FEWEST_FIRST,
    ["ties", 2, `lesson=degree&${DOMAINS}`],
    ["degree", 1, `${answer("degree")}&${DOMAINS}`, "play"],
    ["lcv", 2, "lesson=lcv"],
    ["lcv-answer", 1, answer("lcv"), "play"],
    ["lcv-by-hand", 2, "lesson=lcv-by-hand&step=2"],
    ["lcv-loses", 1, answer("lcv-by-hand"), "play"],
    ["parts", 2, "lesson=part-by-part"],
    ["parts-answer", 2, answer("part-by-part"), "play"],
    ["skiena", 1, "lesson=skiena"],
    ["skiena-answer", 1, answer("skiena")],
    ...FOUR_QUEENS,
    ["twenty-queens", 1, `lesson=twenty-queens&${COUNTS}`],
    ["twenty-queens-answer", 2, `${answer("twenty-queens")}&${COUNTS}`, "play"],
    ["lab", 2, LAB],
    ["lab-lookups", 2, `${LAB}&measure=lookups`],
  ],
};

export const BUILT_IN = /** @type {(keyof typeof ROWS)[]} */ (Object.keys(ROWS));

/**
 * @param {keyof typeof ROWS} name
 * @param {Words} words
 */
export function builtInLecture(name, words) {
  const stops = ROWS[name].map(([id, minutes, link, how]) => {
    const [line, note] = words.stops[id];
    return {
      id,
      minutes,
      link,
      line,
      note,
      hasQr: how === "qr",
      via: how === "qr" ? undefined : how,
    };
  });
  return { title: words.titles[name], stops };
}
