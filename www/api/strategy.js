// The options that every run of the search takes. The engine must be loaded.

import * as wasm from "#wasm";
import { readChoice, readInteger } from "./options.js";

/**
 * One of the five strategies that have a name of their own.
 * @typedef {"naive" | "forward" | "optimized" | "book" | "singles"} Strategy
 */

/**
 * One of those five, or a cell rule, then perhaps `-lcv`, then perhaps an inference.
 * @typedef {Strategy
 *   | `${"first" | "mrv" | "mrv-degree"}${"" | "-lcv"}${"" | "-fc" | "-mac" | "-norvig"}`} AnyStrategy
 */

/** @type {wasm.StrategyInfo[] | undefined} */
let table;

/**
 * The core's table of every strategy and its parts, presets first.
 * @internal
 * @returns {readonly wasm.StrategyInfo[]}
 */
export function strategies() {
  table ??= wasm.strategies();
  return table;
}

/** @returns {AnyStrategy[]} */
export function anyStrategyNames() {
  return strategies().map(({ name }) => name);
}

/**
 * @param {string} option
 * @param {unknown} value
 * @returns {AnyStrategy}
 */
export function readAnyStrategy(option, value) {
  return readChoice(option, value, anyStrategyNames());
}

/** @returns {Strategy[]} */
export function presetNames() {
  const presets = strategies().filter(({ isPreset }) => isPreset);
  return presets.map(({ name }) => /** @type {wasm.Preset} */ (name));
}

/**
 * @param {unknown} value
 * @returns {number}
 */
export function readMaxSteps(value = wasm.defaultMaxSteps()) {
  return readInteger("maxSteps", value, 0, wasm.stepLimitCeiling());
}
