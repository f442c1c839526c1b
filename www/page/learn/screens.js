// Learn's screens. Each is a setting of the player's public attributes, and its words are in
// www/locales under the same name.

import { END } from "../stop.js";

/** @import { Stop } from "../stop.js" */

/** Naive meets a dead end at step 2, and has to go back to its first digit at step 16. */
export const PUZZLE = "3......31.3..314";
export const QUEENS = "queens:4";
const YOUR_PUZZLE = "3.....344.1..243";

/**
 * @typedef {object} Screen
 * @property {keyof typeof import("../../locales/en/learn.js").default.screens} id
 * @property {import("../../player/attributes.js").Attributes} attributes
 * @property {Stop[]} stops
 * @property {number} [triedCell] The reader tries digits in this cell.
 * @property {boolean} [isWide] The player needs the whole width, so the words go above it.
 * @property {boolean} [isAboutPanel] On a phone, the board gives its room to the tree or the code.
 */

/**
 * @param {Screen["id"]} id
 * @param {Screen["attributes"]} attributes
 * @param {[change: string, via?: Stop["via"]][]} later Its stops after the first.
 * @param {Partial<Screen>} [more]
 * @returns {Screen}
 */
function screen(id, attributes, later, more) {
  const usual = { puzzle: PUZZLE, strategies: "naive", hide: "header", speed: "1" };
  const step = attributes.range?.split("..")[0] ?? "0";
  const link = `view=learn&screen=${id}`;
  const stops = [{ link }, ...later.map(([change, via]) => ({ link: `${link}&${change}`, via }))];
  return { id, stops, attributes: { ...usual, step, ...attributes }, ...more };
}

/** @type {(...choices: number[]) => [string][]} */
const choosing = (...choices) => choices.map((choice) => [`choice=${choice}`]);
const WIDE = { isWide: true };
const PANEL = { isWide: true, isAboutPanel: true };

export const SCREENS = [
  screen("rules", { panels: "", range: "0..0", highlight: "r4c1" }, choosing(1, 2), {
    triedCell: 12,
  }),
  screen("try", { panels: "practice", range: "0..2" }, [["step=2", "step"]]),
  screen("dead-end", { panels: "", range: "2..2" }, choosing(1, 2, 3, 4), { triedCell: 3 }),
  screen("undo", { panels: "practice", range: "2..5" }, [["step=5", "step"]]),
  screen(
    "tree",
    { panels: "steps,why,tree" },
    [
      ["step=17", "step"],
      [`step=${END}`, "play"],
    ],
    WIDE,
  ),
  screen(
    "code",
    { panels: "steps,why,tree,code", pace: "line", tab: "code" },
    // Through the first dead end and its undo, and then from the last digit up the stack.
    [
      ["step=3&line=0", "step"],
      ["step=25&line=0"],
      ["step=25&line=6", "step"],
      ["step=25&line=22", "play"],
    ],
    PANEL,
  ),
  screen("pruning", { panels: "tree", range: "25..25" }, choosing(4 ** 9), PANEL),
  screen(
    "your-turn",
    { puzzle: YOUR_PUZZLE, panels: "practice,tree" },
    [[`step=${END}`, "step"]],
    WIDE,
  ),
  screen(
    "choose",
    { strategies: "naive,optimized", panels: "steps,why,candidates", hide: "" },
    [
      ["step=4", "step"],
      [`step=${END}`, "play"],
    ],
    WIDE,
  ),
  screen("queens", { puzzle: QUEENS, panels: "practice" }, [[`step=${END}`, "step"]], WIDE),
];
