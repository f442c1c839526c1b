/** @typedef {"en" | "zh"} Language */

/** @type {readonly Language[]} */
export const LANGUAGES = ["en", "zh"];

/** The value of `lang` that gets each language its fonts and its voice. */
export const LANGUAGE_TAGS = { en: "en", zh: "zh-Hans" };

/**
 * The language that a tag such as `zh-CN` belongs to, if Undoku has it.
 * @param {string} tag
 * @returns {Language | undefined}
 */
export function languageOf(tag) {
  const primary = tag.trim().toLowerCase().split(/[-_]/)[0];
  return LANGUAGES.find((language) => language === primary);
}
