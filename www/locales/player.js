import en from "./en/player.js";
import zh from "./zh/player.js";

/** @typedef {typeof en} Words */

export const PLAYER_WORDS = { en, zh };
