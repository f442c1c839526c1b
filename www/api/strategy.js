// The options that every run of the search takes. The engine must be loaded.

import * as wasm from "#wasm";
import { readChoice, readInteger } from "./options.js";

/**
 * One of the five presets, or a cell rule, then optionally `-lcv`, then optionally an inference.
 * @typedef {"naive" | "forward" | "optimized" | "book" | "singles"
 *   | `${"first" | "mrv" | "mrv-degree"}${"" | "-lcv"}${"" | "-fc" | "-mac" | "-norvig"}`} Strategy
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

/** @returns {Strategy[]} */
export function strategyNames() {
  return strategies().map(({ name }) => name);
}

/**
 * @param {string} option
 * @param {unknown} value
 * @returns {Strategy}
 */
export function readStrategy(option, value) {
  return readChoice(option, value, strategyNames());
}

/**
 * Throws if the strategy has no meaning for this kind of puzzle.
 * @param {string} puzzle As `readPuzzle` gives it.
 * @param {Strategy} strategy
 */
export function checkStrategy(puzzle, strategy) {
  new wasm.Stepper(puzzle, strategy).free();
}

/**
 * @param {unknown} value
 * @returns {number}
 */
export function readMaxSteps(value = wasm.defaultMaxSteps()) {
  return readInteger("maxSteps", value, 0, wasm.stepLimitCeiling());
}

/**
 * @param {unknown} value
 * @returns {boolean}
 */
export function readAll(value = false) {
  return readChoice("all", value, [true, false]);
}
