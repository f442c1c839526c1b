// The element's attributes, read and checked.

import * as wasm from "#wasm";
import { readBoard } from "../api/board.js";
import { describe } from "../api/describe.js";
import { readChoice, readInteger } from "../api/options.js";
import { readStrategy } from "../api/strategy.js";
import { failure } from "../engine/error.js";
import { LANGUAGES, languageOf } from "../locales/language.js";

/** @import { UndokuError } from "../api.js" */

export const CLASSIC =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

export const PANELS = /** @type {const} */ ([
  "controls",
  "timeline",
  "why",
  "score",
  "candidates",
  "code",
  "tables",
  "predict",
]);

export const MOST_LANES = 5;

export const ATTRIBUTES = /** @type {const} */ ([
  "puzzle",
  "strategies",
  "step",
  "until",
  "max-steps",
  "speed",
  "autoplay",
  "loop",
  "panels",
  "lang",
  "theme",
  "hide-totals",
  "layout",
]);

/** @typedef {(typeof PANELS)[number]} Panel */
/** @typedef {(typeof ATTRIBUTES)[number]} Attribute */
/** @typedef {{ attribute?: Attribute, error: UndokuError }} Fault */

/**
 * @typedef {object} Settings
 * @property {string} puzzle
 * @property {import("../api.js").Strategy[]} strategies
 * @property {number} step
 * @property {number} until
 * @property {number} maxSteps
 * @property {import("./model/pace.js").Speed} speed
 * @property {boolean} autoplay
 * @property {boolean} loop
 * @property {Panel[]} panels
 * @property {"light" | "dark" | "auto"} theme
 * @property {boolean} hideTotals
 * @property {"flow" | "fill" | "present"} layout
 */

/**
 * An attribute that can't be used gives a fault, and its default takes its place.
 * @param {Element} element
 * @returns {{ settings: Settings, faults: Fault[] }}
 */
export function readSettings(element) {
  /** @type {Fault[]} */
  const faults = [];

  /**
   * @template Value
   * @param {Attribute} attribute
   * @param {NoInfer<Value>} fallback
   * @param {(text: string, attribute: string) => Value} reader
   * @param {string | null} [text]
   */
  function read(attribute, fallback, reader, text = element.getAttribute(attribute)) {
    try {
      return text?.trim() ? reader(text, attribute) : fallback;
    } catch (error) {
      faults.push({ attribute, error: /** @type {UndokuError} */ (error) });
      return fallback;
    }
  }

  const puzzleText = element.getAttribute("puzzle") || element.textContent;
  const noPanels = element.hasAttribute("panels") && !element.getAttribute("panels")?.trim();
  /** @type {Settings} */
  const settings = {
    puzzle: read("puzzle", CLASSIC, readBoard, puzzleText),
    strategies: read("strategies", ["naive", "optimized"], readLanes),
    step: read("step", 0, readStep),
    until: read("until", Infinity, readStep),
    maxSteps: read("max-steps", wasm.defaultMaxSteps(), readLimit),
    speed: read("speed", "auto", readSpeed),
    autoplay: element.hasAttribute("autoplay"),
    loop: element.hasAttribute("loop"),
    panels: noPanels ? [] : read("panels", ["controls", "timeline", "why"], readPanels),
    theme: read("theme", "auto", oneOf(["light", "dark", "auto"])),
    hideTotals: element.hasAttribute("hide-totals"),
    layout: read("layout", "flow", oneOf(["flow", "fill", "present"])),
  };
  read("lang", "en", (text) => languageOf(text) ?? readChoice("lang", text, LANGUAGES));
  return { settings, faults };
}

/**
 * Whether the player must stay empty: another puzzle's or strategy's counts would mislead.
 * @param {Fault} fault
 */
export function isFatal({ attribute }) {
  return attribute === undefined || attribute === "puzzle" || attribute === "strategies";
}

/**
 * @template {string} const Name
 * @param {Name[]} choices
 * @returns {(text: string, attribute: string) => Name}
 */
function oneOf(choices) {
  return (text, attribute) => readChoice(attribute, text.trim(), choices);
}

/** @param {string} text */
function names(text) {
  return text.split(/[\s,]+/).filter(Boolean);
}

/** @param {string} text */
function readLanes(text) {
  const lanes = names(text).map((name) => readStrategy("strategies", name));
  if (lanes.length >= 1 && lanes.length <= MOST_LANES) return lanes;
  const message = `strategies must have 1 to ${MOST_LANES} names, not ${lanes.length}`;
  const reason = { kind: "laneCount", option: "strategies", found: lanes.length };
  throw failure("bad-option", reason, message);
}

/** @param {string} text */
function readPanels(text) {
  return names(text).map((name) => readChoice("panels", name, PANELS));
}

/**
 * The number that `text` spells, as 1200, 1,200 or 1.2e3, or else the text for an error to quote.
 * @param {string} text
 */
function toNumber(text) {
  const plain = /^\d{1,3}(,\d{3})+$/.test(text.trim()) ? text.replaceAll(",", "") : text;
  return /^-?(\d+\.?\d*|\.\d+)(e\+?\d+)?$/i.test(plain.trim()) ? Number(plain) : text;
}

/**
 * @param {string} text
 * @param {string} attribute
 */
function readStep(text, attribute) {
  return readInteger(attribute, toNumber(text), 0, Infinity);
}

/**
 * @param {string} text
 * @param {string} attribute
 */
function readLimit(text, attribute) {
  return readInteger(attribute, toNumber(text), 0, wasm.stepLimitCeiling());
}

/**
 * @param {string} text
 * @returns {Settings["speed"]}
 */
function readSpeed(text) {
  const speed = toNumber(text.trim());
  if (speed === "auto" || speed === "max") return speed;
  if (typeof speed === "number" && speed > 0 && speed < Infinity) return speed;
  const found = describe(speed);
  const message = `speed must be auto, max or a number of steps a second above 0, not ${found}`;
  throw failure("bad-option", { kind: "notASpeed", option: "speed", found }, message);
}
