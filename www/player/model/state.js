// A player's state as one plain value, and its conversion to and from attributes. A link, a tag and
// a saved file all carry these same attributes.

import * as wasm from "#wasm";
import { readPuzzle } from "../../api/board.js";
import { readInteger } from "../../api/options.js";
import { LANGUAGES, languageOf } from "../../locales/language.js";
import { CODE_LANGS } from "../../replay/code-langs.js";
import { geometryOf, shapeOf } from "../../replay/shape.js";
import * as read from "./readers.js";
import { onePuzzleError } from "./variant.js";

/** @import { UndokuError } from "../../api.js" */
/** @import { Range } from "../../replay/range.js" */

export const CLASSIC =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

export const PANELS = /** @type {const} */ ([
  "controls",
  "steps",
  "timeline",
  "why",
  "score",
  "candidates",
  "tree",
  "code",
  "tables",
  "predict",
  "practice",
  "lookups",
]);
const HIDEABLE = /** @type {const} */ (["board", "header", "labels"]);
export const QUESTIONS = /** @type {const} */ (["back", "digit", "returns", "cell"]);

/** @typedef {(typeof PANELS)[number]} Panel */
/** @typedef {(typeof QUESTIONS)[number]} QuestionKind */

/**
 * @typedef {object} State
 * @property {string} puzzle
 * @property {string[]} strategies A name for each lane.
 * @property {boolean} allSolutions Each search goes on after a solution, until it has found them all.
 * @property {number | null} clock With this many steps and no lanes, the host draws each step.
 * @property {number} step The step on show, or the one being sought.
 * @property {"step" | "line"} pace What the controls move by.
 * @property {number | null} line How many lines have run since the step's own. Without it, the
 *   line on show is the one that stands for the whole step.
 * @property {import("../../replay/code-langs.js").CodeLang} codeLang The code panel's language.
 * @property {number} start Where playing starts over.
 * @property {number} until Where playing ends.
 * @property {Range | null} range The only steps that the controls can reach.
 * @property {number} maxSteps
 * @property {import("../../replay/pace.js").Speed} speed
 * @property {boolean} fresh Each reader gets a rearrangement of the puzzle.
 * @property {boolean} autoplay
 * @property {boolean} loop
 * @property {Panel[]} panels
 * @property {(typeof HIDEABLE)[number][]} hide
 * @property {string[]} highlight
 * @property {boolean} hideTotals
 * @property {boolean} revealed The hidden totals have been reached or asked for.
 * @property {boolean} allScores The scoreboard has more strategies than the lanes.
 * @property {number} lane The lane that the panels and jumps follow, from 0.
 * @property {Panel | null} tab The panel on top, where several share a place.
 * @property {boolean} enlarged
 * @property {Range | null} zoom The steps across an enlarged timeline.
 * @property {QuestionKind | null} question What `predict` is asking about this step.
 * @property {string | null} answer What the reader answered.
 * @property {import("../../locales/language.js").Language | null} lang
 * @property {"light" | "dark" | "auto"} theme
 * @property {"flow" | "fill" | "present"} layout
 */

/** @typedef {Record<string, string | undefined>} Attributes Those that are absent are `undefined`. */
/** @typedef {{ attribute?: string, error: UndokuError }} AttributeFault */

/**
 * @template Value
 * @typedef {object} Field
 * @property {Value} fallback
 * @property {(text: string, attribute: string, earlier: State, hasLog: boolean) => Value} read
 *   Throws on a bad text.
 * @property {(value: NonNullable<Value>) => string} [write] `String`, unless it is given.
 * @property {Value} [empty] What an empty attribute means, if not the fallback.
 */

/** @type {Field<boolean>} */
const FLAG = { fallback: false, empty: true, read: () => true, write: () => "" };
/** @type {Field<Range | null>} */
const RANGE = {
  fallback: null,
  read: (text, name) => read.range(text, name),
  write: ({ from, to }) => `${from}..${to === Infinity ? "" : to}`,
};

/** @type {{ [Key in keyof State]: Field<State[Key]> }} A reader may use the fields above its own. */
const FIELDS = {
  puzzle: { fallback: CLASSIC, read: readPuzzle },
  strategies: {
    fallback: ["naive", "optimized"],
    read: (text, _, { puzzle }, hasLog) => read.lanes(text, puzzle, hasLog),
  },
  allSolutions: FLAG,
  clock: { fallback: null, read: read.step },
  step: { fallback: 0, read: read.step },
  pace: { fallback: "step", read: read.oneOf(["step", "line"]) },
  line: {
    fallback: null,
    read: (text, name) => readInteger(name, read.toNumber(text), 0, Infinity),
  },
  codeLang: { fallback: "python", read: read.oneOf(CODE_LANGS) },
  start: { fallback: 0, read: read.step },
  until: { fallback: Infinity, read: read.step },
  range: RANGE,
  maxSteps: {
    get fallback() {
      return wasm.defaultMaxSteps();
    },
    read: (text, name) => readInteger(name, read.toNumber(text), 0, wasm.stepLimitCeiling()),
  },
  speed: { fallback: "auto", read: read.speed },
  fresh: FLAG,
  autoplay: FLAG,
  loop: FLAG,
  panels: { fallback: ["controls", "timeline", "why"], empty: [], read: read.someOf(PANELS) },
  hide: { fallback: [], read: read.someOf(HIDEABLE) },
  highlight: { fallback: [], read: (text, _, { puzzle }) => read.places(text, puzzle) },
  hideTotals: FLAG,
  revealed: FLAG,
  allScores: FLAG,
  lane: {
    fallback: 0,
    read: (text, name) => readInteger(name, read.toNumber(text), 1, read.MOST_LANES) - 1,
    write: (lane) => String(lane + 1),
  },
  tab: { fallback: null, read: read.oneOf(PANELS) },
  enlarged: FLAG,
  zoom: { ...RANGE, read: (text, name) => read.range(text, name, true) },
  question: { fallback: null, read: read.oneOf(QUESTIONS) },
  answer: { fallback: null, read: (text) => text.trim() },
  lang: {
    fallback: null,
    read: (text, name) => languageOf(text) ?? read.oneOf(LANGUAGES)(text, name),
  },
  theme: { fallback: "auto", read: read.oneOf(["light", "dark", "auto"]) },
  layout: { fallback: "flow", read: read.oneOf(["flow", "fill", "present"]) },
};

const KEYS = /** @type {(keyof State)[]} */ (Object.keys(FIELDS));
/** Written even at their defaults, so that a link outlives a change of default. */
const ALWAYS_WRITTEN = ["puzzle", "strategies", "step", "panels"];

/** @param {string} key `maxSteps` is `max-steps`. */
const attributeOf = (key) => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

export const ATTRIBUTES = KEYS.map(attributeOf);
/** The attributes that links carry. The others depend on the host page or on the reader. */
export const SNAPSHOT_ATTRIBUTES = ATTRIBUTES.filter(
  (name) => !/^(clock|fresh|lang|theme|layout)$/.test(name),
);

/**
 * An attribute that can't be used gives a fault, and its default takes its place.
 * @param {Attributes} attributes
 * @param {{ keys?: (keyof State)[], hasLog?: boolean }} [options] Only `keys` are read.
 * @returns {{ state: State, faults: AttributeFault[] }}
 */
export function readState(attributes, { keys = KEYS, hasLog = false } = {}) {
  /** @type {any} */
  const state = {};
  /** @type {AttributeFault[]} */
  const faults = [];
  for (const key of keys) {
    const [field, attribute] = [FIELDS[key], attributeOf(key)];
    const text = attributes[attribute];
    state[key] = (text === undefined ? undefined : field.empty) ?? field.fallback;
    try {
      if (text?.trim()) state[key] = field.read(text, attribute, state, hasLog);
    } catch (error) {
      state[key] = field.fallback;
      faults.push({ attribute, error: /** @type {UndokuError} */ (error) });
    }
  }
  if (state.fresh && !geometryOf(shapeOf(state.puzzle)).hasGivens) {
    state.fresh = false;
    faults.push({ attribute: "fresh", error: onePuzzleError("fresh") });
  }
  if (state.range) state.step = Math.min(Math.max(state.step, state.range.from), state.range.to);
  if (!attributes.start?.trim()) state.start = state.step;
  if (state.clock !== null) Object.assign(state, { strategies: [], panels: ["controls"] });
  return { state, faults };
}

/**
 * The part of the state that decides a player's size and colours. It needs no engine, so a player that is still
 * loading already has its height.
 * @param {Attributes} attributes
 */
export function readLayout(attributes) {
  const { state } = readState(attributes, {
    keys: ["allSolutions", "clock", "panels", "hide", "enlarged", "lang", "theme", "layout"],
  });
  if (state.clock !== null) return state;
  const named = read.names(attributes.strategies ?? "");
  const strategies = named.length > 0 ? named : FIELDS.strategies.fallback;
  return { ...state, puzzle: attributes.puzzle, strategies };
}

/**
 * The fewest attributes that `readState` turns back into `state`.
 * @param {State} state
 * @returns {Record<string, string>}
 */
export function writeState(state) {
  const pairs = KEYS.flatMap((key) => {
    const field = /** @type {Field<unknown>} */ (FIELDS[key]);
    const value = state[key];
    const fallback = key === "start" ? state.step : field.fallback;
    const isImplied = String(value) === String(fallback) && !ALWAYS_WRITTEN.includes(key);
    return isImplied || value === null ? [] : [[attributeOf(key), (field.write ?? String)(value)]];
  });
  return Object.fromEntries(pairs);
}

/**
 * The part of `state` that these attributes decide.
 * @param {State} state
 * @param {Set<string>} attributes
 * @returns {Partial<State>}
 */
export function partOf(state, attributes) {
  const isDecided = (/** @type {string} */ key) =>
    attributes.has(attributeOf(key)) ||
    (key === "start" && (attributes.has("step") || attributes.has("range"))) ||
    (key === "step" && attributes.has("range")) ||
    ((key === "strategies" || key === "panels") && attributes.has("clock"));
  return Object.fromEntries(Object.entries(state).filter(([key]) => isDecided(key)));
}

/**
 * Whether the player must stay empty: another puzzle's or strategy's counts would mislead.
 * @param {AttributeFault} fault
 */
export function isFatal({ attribute }) {
  return attribute === undefined || attribute === "puzzle" || attribute === "strategies";
}
