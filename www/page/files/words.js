import en from "../../locales/en/files.js";
import zh from "../../locales/zh/files.js";

/** @param {import("../page.js").Page} page */
export function wordsOf(page) {
  return { en, zh }[page.language];
}
