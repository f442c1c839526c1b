import en from "./en/player.js";
import enQueens from "./en/queens.js";
import zh from "./zh/player.js";
import zhQueens from "./zh/queens.js";

/** @typedef {typeof en} Words */

/**
 * Some of the words, at any depth.
 * @template All
 * @typedef {All extends string | Function | unknown[] ? All : { [Key in keyof All]?: Overlay<All[Key]> }} Overlay
 */

/** The words for Sudoku. Another problem replaces only those that differ. */
export const PLAYER_WORDS = { en, zh };

/** @type {Record<import("../replay/shape.js").Problem, typeof PLAYER_WORDS>} */
const BY_PROBLEM = {
  sudoku: PLAYER_WORDS,
  queens: { en: overlaid(en, enQueens), zh: overlaid(zh, zhQueens) },
};

/**
 * @param {import("./language.js").Language} language
 * @param {keyof typeof BY_PROBLEM} [problem]
 * @returns {Words}
 */
export function playerWords(language, problem = "sudoku") {
  return BY_PROBLEM[problem][language];
}

/**
 * @template All
 * @param {All} words
 * @param {Overlay<NoInfer<All>>} overlay
 * @returns {All}
 */
export function overlaid(words, overlay) {
  if (overlay?.constructor !== Object) return /** @type {All} */ (overlay);
  const pairs = Object.entries(overlay).map(([key, it]) => [key, overlaid(Object(words)[key], it)]);
  return { ...words, ...Object.fromEntries(pairs) };
}
