// The options that every run of the search takes. The engine must be loaded.

import * as wasm from "#wasm";
import { readChoice, readInteger } from "./options.js";

/** @typedef {"naive" | "forward" | "optimized" | "book" | "singles"} Strategy */

/** @returns {Strategy[]} */
export function strategyNames() {
  return wasm.strategyNames();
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
 * @param {unknown} value
 * @returns {number}
 */
export function readMaxSteps(value = wasm.defaultMaxSteps()) {
  return readInteger("maxSteps", value, 0, wasm.stepLimitCeiling());
}
