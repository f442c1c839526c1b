import en from "./en/page.js";
import zh from "./zh/page.js";

/** @typedef {typeof en} PageWords */

export const PAGE_WORDS = { en, zh };
