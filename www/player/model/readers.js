// Readers of an attribute's text. Each throws an error that names the cause.

import { describe } from "../../api/describe.js";
import { readChoice, readInteger } from "../../api/options.js";
import { checkStrategy, readStrategy } from "../../api/strategy.js";
import { failure } from "../../engine/error.js";
import { LOG_LANE } from "../../replay/run.js";
import { cellsNamed, shapeOf } from "../../replay/shape.js";

export const MOST_LANES = 5;

/** @param {string} text */
export function names(text) {
  return text.split(/[\s,]+/).filter(Boolean);
}

/**
 * @template {string} const Name
 * @param {readonly Name[]} choices
 * @returns {(text: string, attribute: string) => Name}
 */
export function oneOf(choices) {
  return (text, attribute) => readChoice(attribute, text.trim(), choices);
}

/**
 * @template {string} const Name
 * @param {readonly Name[]} choices
 * @returns {(text: string, attribute: string) => Name[]}
 */
export function someOf(choices) {
  return (text, attribute) => names(text).map((name) => readChoice(attribute, name, choices));
}

/**
 * @param {string} text
 * @param {string} puzzle
 * @param {boolean} hasLog
 */
export function lanes(text, puzzle, hasLog) {
  const found = names(text);
  for (const name of found) {
    if (!hasLog || name !== LOG_LANE) checkStrategy(puzzle, readStrategy("strategies", name));
  }
  if (found.length >= 1 && found.length <= MOST_LANES) return found;
  const message = `strategies must have 1 to ${MOST_LANES} names, not ${found.length}`;
  const reason = { kind: "laneCount", option: "strategies", found: found.length };
  throw failure("bad-option", reason, message);
}

/**
 * The number that `text` spells, as 1200, 1,200 or 1.2e3, or else the text for an error to quote.
 * @param {string} text
 */
export function toNumber(text) {
  const plain = /^\d{1,3}(,\d{3})+$/.test(text.trim()) ? text.replaceAll(",", "") : text;
  return /^-?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain.trim()) ? Number(plain) : text;
}

/** @param {string} text @param {string} attribute */
export function step(text, attribute) {
  return readInteger(attribute, toNumber(text), 0, Infinity);
}

/**
 * Reads `5..9`.
 * @param {string} text
 * @param {string} option
 * @param {boolean} [isDrawn] It must have an end and some width. Otherwise an end may be left open.
 */
export function range(text, option, isDrawn) {
  const ends = text.split("..").map((end) => end.trim());
  const [from, to] = ends.map((end, side) => (end ? toNumber(end) : [0, Infinity][side]));
  const hasEnd = isDrawn
    ? Number.isInteger(to) && to !== from
    : Number.isInteger(to) || to === Infinity;
  const isWhole = Number.isInteger(from) && hasEnd;
  if (ends.length === 2 && isWhole && +from >= 0 && from <= to) return { from: +from, to: +to };
  const found = describe(text);
  const message = `${option} must be two steps, the earlier first, as 5..9, not ${found}`;
  throw failure("bad-option", { kind: "notAStepRange", option, found }, message);
}

/**
 * Reads cells and units of `puzzle`, as `r2c3 r4 c1 b2`.
 * @param {string} text
 * @param {string} puzzle
 */
export function places(text, puzzle) {
  const shape = shapeOf(puzzle);
  const listed = names(text.toLowerCase());
  const unknown = listed.find((name) => cellsNamed(name, shape).length === 0);
  if (unknown === undefined) return listed;
  const found = describe(unknown);
  const message = `highlight takes cells and units of the board, as r2c3 r4 c1, not ${found}`;
  throw failure("bad-option", { kind: "notAPlace", option: "highlight", found }, message);
}

/**
 * @param {string} text
 * @returns {import("../../replay/pace.js").Speed}
 */
export function speed(text) {
  const value = toNumber(text.trim());
  if (value === "auto" || value === "max") return value;
  if (typeof value === "number" && value > 0 && value < Infinity) return value;
  const found = describe(value);
  const message = `speed must be auto, max or a number of steps a second above 0, not ${found}`;
  throw failure("bad-option", { kind: "notASpeed", option: "speed", found }, message);
}
