// A search as code: the listing on show, and the whole program around it.

import { CPP, JAVA, JAVASCRIPT } from "./dialects.js";
import { PYTHON } from "./python.js";

/** @import { Moment } from "#wasm" */
/** @import { CodeLang } from "../../replay/code-langs.js" */
/** @import { Language, Subject } from "./language.js" */

/** @typedef {Pick<Moment, "strategy" | "shape" | "solutions">} Search */

/** @type {Record<CodeLang, Language>} */
export const LANGUAGES = { python: PYTHON, java: JAVA, cpp: CPP, javascript: JAVASCRIPT };

/** @type {Record<string, string>} Queens run the same code, in which a row takes a cell's part. */
const QUEENS_NAMES = { cell: "row", digit: "column", CELL: "ROW", DIGIT: "COLUMN" };

/** @param {string} code */
export const inQueensNames = (code) => code.replace(/cell|digit/gi, (name) => QUEENS_NAMES[name]);

/**
 * The language on show: the chosen one if the strategy is written in it, and otherwise Python.
 * @param {Search} search
 * @param {CodeLang} chosen
 */
export function languageFor({ strategy }, chosen) {
  return !strategy || LANGUAGES[chosen].has(strategy) ? LANGUAGES[chosen] : PYTHON;
}

/**
 * A sentence about the code, with `True`, `False` and `None` as its language spells them.
 * @param {Language} language
 * @param {string} sentence
 */
export const spelled = ({ constants }, sentence) =>
  sentence.replace(/True|False|None/g, (name) => constants[name] ?? name);

/**
 * @param {Search} search It has a strategy.
 * @returns {Subject}
 */
function subjectOf({ strategy, shape, solutions }) {
  const findsAll = solutions !== undefined;
  return {
    strategy: /** @type {Subject["strategy"]} */ (strategy),
    shape,
    isQueens: shape.problem === "queens",
    findsAll,
    counts: ["placements", "undos", "lookups", ...(findsAll ? ["solutions"] : [])],
  };
}

/**
 * The lines of `solve`, and the strategy's other functions.
 * @param {Search} search
 * @param {CodeLang} chosen
 */
export function listing(search, chosen) {
  const [subject, language] = [subjectOf(search), languageFor(search, chosen)];
  const { rows, helpers } = language.write(subject);
  const named = subject.isQueens ? inQueensNames : String;
  const solve = rows.map(([statement, depth, text]) => ({
    statement,
    text: language.indent.repeat(depth) + named(text),
  }));
  return { solve, helpers: helpers.map(named) };
}

/**
 * A whole program. It prints the board that the search ends with, or every solution, and its counts.
 * @param {Search} search
 * @param {CodeLang} chosen
 * @param {string} puzzle
 * @param {string} about The comment at its top, which the command follows.
 */
export function program(search, chosen, puzzle, about) {
  const [subject, language] = [subjectOf(search), languageFor(search, chosen)];
  const { solve, helpers } = listing(search, chosen);
  const code = language.program(subject, puzzle, helpers, solve.map(({ text }) => text).join("\n"));
  const head = [about, language.command].map((line) => `${language.comment} ${line}\n`).join("");
  return `${head}\n${subject.isQueens ? inQueensNames(code) : code}\n`;
}
