// What a programming language supplies to the listings, and how its source files are read.

/** @import { Shape, StrategyInfo } from "#wasm" */
/** @import { Statement } from "../../replay/lines.js" */

/**
 * The search to be written out.
 * @typedef {object} Subject
 * @property {StrategyInfo} strategy
 * @property {Shape} shape
 * @property {boolean} isQueens
 * @property {boolean} findsAll
 * @property {string[]} counts The names of the counts that its program prints.
 */

/** @typedef {[statement: Statement | null, depth: number, text: string]} Row A line of `solve`. */

/**
 * All that it gives is in Sudoku's names, with cells and digits.
 * @typedef {object} Language
 * @property {string} name
 * @property {string} indent
 * @property {string} comment What starts a comment.
 * @property {string} command It runs the program.
 * @property {Record<string, string>} constants Its spelling of Python's, where that differs.
 * @property {(strategy: StrategyInfo) => boolean} has
 * @property {(subject: Subject) => { rows: Row[], helpers: string[] }} write
 *   `solve`, and the functions that are shown under it.
 * @property {(subject: Subject, puzzle: string, helpers: string[], solve: string) => string} program
 */

/** @param {string} source Functions, with empty lines only between them. */
export const functionsIn = (source) => source.replaceAll("\r", "").trimEnd().split(/\n\n+/);

/** @param {string} source A function. */
export const functionName = (source) => source.split("(")[0].replace(/.* /, "");

/** @param {string} source */
export const functionsByName = (source) =>
  Object.fromEntries(functionsIn(source).map((one) => [functionName(one), one]));
