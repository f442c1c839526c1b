/**
 * @typedef {"bad-puzzle" | "bad-option" | "too-large" | "not-found" | "not-ready" | "load-failed"} ErrorCode
 */

/**
 * The cause of an error as data, for wording it in another language.
 * @typedef {{ kind: string, [detail: string]: unknown }} Reason
 */

/**
 * What every call throws. `line` is set where the fault has one, and counts from 1.
 * @typedef {Error & { code: ErrorCode, reason: Reason, line?: number }} UndokuError
 */

/**
 * Makes an error of the same shape as those from `src/wasm/error.rs`.
 * @param {ErrorCode} code
 * @param {Reason} reason
 * @param {string} message
 * @param {{ cause?: unknown }} [options]
 * @returns {UndokuError}
 */
export function failure(code, reason, message, options) {
  return Object.assign(new Error(message, options), { code, reason });
}
