// Puts a result into words.

import en from "../../locales/en/solver.js";
import { errorSentence } from "../../locales/errors.js";
import { cellName, number } from "../../locales/format.js";
import { PLAYER_WORDS } from "../../locales/player.js";
import zh from "../../locales/zh/solver.js";
import { laneWords } from "../../ui/strategy-words.js";
import { LIMITS } from "./protocol.js";

/** @import { Fault, Review } from "#wasm" */
/** @import { Context } from "./view.js" */
/** @typedef {import("../../locales/language.js").Language} Language */

/** @typedef {{ title: string, text: string, hint?: string }} Headline */

/**
 * What the sentences about a log's fault may speak of. Whatever it lacks is empty.
 * @typedef {object} FaultFacts
 * @property {string} cell
 * @property {string} other
 * @property {number} digit
 * @property {"row" | "column" | "box"} unit
 * @property {boolean} wasNeverPlaced The digit is the lowest or highest, and the run never placed it.
 * @property {boolean} neverErased
 */

/** @typedef {Record<Fault["kind"], (facts: FaultFacts) => Headline>} FaultWords */

export const SOLVER_WORDS = { en, zh };

/** @param {Context} context */
export const kindOfInput = ({ mode, language }) =>
  mode === "code" && language.pane ? "compiled" : mode;

/**
 * @param {Context} context
 * @returns {Headline}
 */
export function headline(context) {
  const { page, words, result } = context;
  if (!result) return { title: words.welcome.title, text: words.welcome[kindOfInput(context)] };
  const { watched, play, notALog, error } = result;
  if (watched?.verdict) return words.judge.cause(watched.verdict);
  if (watched?.started === false) return { title: words.busy.loading, text: "" };
  if (watched) return { title: words.busy.run, text: "" };
  if (notALog) return words.logVerdicts.notALog[notALog];
  if (error)
    return { title: words.logVerdicts.unreadable, text: errorSentence(error, page.language) };
  return play ? logVerdict(play, words.logVerdicts) : { title: words.busy.log, text: "" };
}

/**
 * What a run that is under way is doing. A screen reader says each new text, so none has a count.
 * @param {import("./result.js").Result} result
 * @param {typeof en.busy} words
 * @returns {{ text: string, fraction?: number }}
 */
export function stageOf({ watched }, words) {
  if (!watched) return { text: "" };
  const { started, loaded, packages, progress, verdict } = watched;
  if (!started) return { text: words.download(packages.join(", ")), fraction: loaded };
  if (verdict) return { text: verdict.verdict === "wrong" ? words.lines : "" };
  if (!progress || progress.stage === "call" || progress.stage === "play")
    return { text: words.play };
  return { text: words.battery, fraction: progress.total ? progress.done / progress.total : 1 };
}

/**
 * @param {import("./replay.js").Replay} replay
 * @param {typeof en.logVerdicts} words
 * @returns {Headline}
 */
function logVerdict({ log, review }, words) {
  const { outcome, fault, missing, possibleFault } = review;
  if (fault) return faultHeadline(review, fault, words.faults);
  if (outcome !== "incomplete" && outcome !== "failed") return words[outcome];
  if (log.isCut()) return words.tooLong(number(LIMITS.boards));
  const doubt = words.incomplete[missing ?? "end"];
  if (!possibleFault) return doubt;
  const { title, hint } = faultHeadline(review, possibleFault, words.faults);
  return { ...doubt, hint: words.ifWhole(title, hint ?? "") };
}

/**
 * @param {Review} review
 * @param {Fault} fault
 * @param {FaultWords} words
 */
function faultHeadline({ puzzle, neverPlaced, undos }, { kind, cell, other, digit, unit }, words) {
  const size = Math.sqrt(puzzle.length);
  const name = (/** @type {number | null} */ index) =>
    index === null ? "" : cellName(index, size);
  return words[kind]({
    cell: name(cell),
    other: name(other),
    digit: digit ?? 0,
    unit: unit ?? "box",
    wasNeverPlaced: [1, size].some((end) => end === digit && neverPlaced.includes(end)),
    neverErased: undos === 0,
  });
}

/** @param {Review} review Gives the strategy to compare a run with. */
export function rivalOf({ sameAs, firstDifference }) {
  return sameAs[0] ?? firstDifference?.strategy ?? "naive";
}

/**
 * @param {string} strategy
 * @param {Language} language
 */
export function strategyName(strategy, language) {
  return laneWords(PLAYER_WORDS[language], strategy).short;
}

/**
 * A run's counts, and how its steps compare with the nearest strategy's.
 * @param {Review} review
 * @param {Language} language
 */
export function comparison(review, language) {
  const words = SOLVER_WORDS[language].comparison;
  const { placements, undos, firstDifference: difference, puzzle } = review;
  const name = strategyName(rivalOf(review), language);
  const rival = review.solutions === undefined ? name : words.listing(name);
  if (review.approximate) return words.approximate(placements, undos);
  if (!difference) return words.same(placements, undos, rival);
  const counts = words.counts(placements, undos);
  if (!difference.logged) return counts + words.sameSoFar(rival);
  const move = (/** @type {import("#wasm").Step | null} */ step) =>
    step ? words[step.type](step.digit, cellName(step.cell, Math.sqrt(puzzle.length))) : words.ends;
  return (
    counts +
    words.differs(rival, difference.step, move(difference.logged), move(difference.expected))
  );
}
