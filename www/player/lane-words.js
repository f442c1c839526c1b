import { customLanes } from "./model/run.js";

/**
 * What a lane is called.
 * @param {import("../locales/player.js").Words} words
 * @param {string} strategy
 * @returns {{ name: string, short: string, rule: string }}
 */
export function laneWords(words, strategy) {
  const custom = customLanes.get(strategy);
  if (custom) return { name: custom.name, short: custom.name, rule: custom.rule };
  return words.strategies[/** @type {keyof typeof words.strategies} */ (strategy)];
}
