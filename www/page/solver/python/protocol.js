// What the page and the watcher (watcher/watch.py) say to each other.

/** A run ends by itself at these limits. */
export const LIMITS = { seconds: 30, boards: 1_000_000 };

/** @typedef {{ function: string, board: string }} Target */

/**
 * @typedef {object} Request
 * @property {string} code
 * @property {string} puzzle For code that brings none of its own.
 * @property {string} [instead] A puzzle to take the place of that, and of the code's own.
 * @property {Target} [choice] What to follow, if the student chose.
 * @property {number} seconds
 * @property {number} boards
 */

/**
 * What the watcher is about to follow.
 * @typedef {object} Following
 * @property {Target | null} target
 * @property {"calls" | "writes" | "pops" | "shows" | null} moment When it takes the board.
 * @property {Target[]} choices
 * @property {string | null} call How it starts code that doesn't start itself.
 * @property {boolean} mixesTypes Whether the board came to hold both 5 and "5".
 */

/**
 * @typedef {"finished" | "time" | "steps" | "stopped" | "crashed" | "unavailable"
 *   | "syntax" | "exception"
 *   | "recursion" | "loop" | "input" | "module" | "package" | "erased" | "not-returned"} EndingKind
 */

/**
 * How a run ended.
 * @typedef {object} Ending
 * @property {EndingKind} kind
 * @property {number | null} [line]
 * @property {string} [message] Python's own words, or the name of what is missing.
 * @property {string | null} [stranger] The first value in a cell that was no digit.
 * @property {boolean} [claimsSuccess] Whether the followed function returned True.
 * @property {number | null} [returnLine] Where its outermost call returned.
 * @property {boolean} [readInput]
 * @property {boolean} [outputCut]
 */

/**
 * A request gets any number of the others, and then an `ending`.
 * @typedef {{ loaded: number } | { packages: string[] } | { started: true }
 *   | { following: Following } | { events: Uint32Array, output: string, cells: number }
 *   | { ending: Ending }} Reply
 */
