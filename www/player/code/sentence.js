// Chooses the sentence that explains a line.

import { formOf } from "../../replay/lines.js";
import { countBlanks, digitsOn, nameOf } from "../../replay/shape.js";
import { stackAt } from "../../replay/stack.js";
import { languageFor, spelled } from "../../ui/code/listing.js";

/** @import { Choice, Moment, Removal, StrategyInfo } from "#wasm" */
/** @import { Line } from "../../replay/lines.js" */
/** @typedef {import("../../locales/player.js").Words["code"]["lines"]} Words */

/**
 * @param {Moment} moment
 * @param {Line} line
 * @param {Words} words
 * @param {import("../../replay/code-langs.js").CodeLang} codeLang
 * @returns {string[]} A lead and the rest.
 */
export function lineSentence(moment, line, words, codeLang) {
  const language = languageFor(moment, codeLang);
  return explain(moment, line, words).map((part) => spelled(language, part));
}

/** @type {(moment: Moment, line: Line, words: Words) => string[]} */
function explain(moment, line, words) {
  const { board, next, shape, solutions } = moment;
  const strategy = /** @type {StrategyInfo} */ (moment.strategy);
  const { statement, depth, digit = 0, removal, result } = line;
  const [frame] = stackAt(moment, line);
  const cell = frame.cell === null ? "" : nameOf(frame.cell, shape);
  const testsEachDigit = formOf(strategy) === "fits";
  if (removal) {
    const lead = statement === "fits" ? words.misfit : words.loses;
    return [lead(removal.digit, nameOf(removal.cell, shape)), causeOf(removal, moment, words)];
  }
  switch (statement) {
    case "def":
      return words.start;
    case "isFull":
      if (!next) return words.full;
      return testsEachDigit ? words.notNone(cell) : words.notFull(countBlanks(board));
    case "baseCase":
      return words.baseCase;
    case "solution":
      return words.solution(solutions ?? 0);
    case "domains":
      return words.domains;
    case "infer":
      return words.infer[/** @type {keyof Words["infer"]} */ (strategy.inference)];
    case "choose":
      if (!next) return words.noEmptyCell;
      return [cell ? words.choose(cell) : words.chooseNothing, reasonOf(next, words)];
    case "loop":
      if (!digit) return words.loopEnds;
      return testsEachDigit
        ? words.nextDigit(digit, cell)
        : words.nextOption(digit, cell, next?.options ?? []);
    case "fits":
    case "place":
    case "undo":
      return words[statement](digit, cell);
    case "call":
      if (result === undefined) return words.call(digit, cell);
      if (result) return words.trueComesBack(digit, cell);
      // Once there is a solution, False no longer says that the digit was wrong.
      return (solutions ? words.explored : words.falseComesBack)(digit, cell);
    case "succeed":
      return depth > 1 ? words.succeed(cell) : words.solved;
    case "prune":
    case "fail":
      return failure(moment, line, words);
  }
}

/**
 * @param {Moment} moment
 * @param {Line} line A `return False`.
 * @param {Words} words
 */
function failure({ next, shape, solutions }, { statement, depth }, words) {
  const { cell, options, reason } = /** @type {Choice} */ (next);
  const name = cell === null ? "" : nameOf(cell, shape);
  const hasTried = options.length > 0;
  const ending = solutions ? words.allFound(solutions) : words.unsolvable;
  const rest = depth === 1 ? ending : hasTried ? words.goBack : words.deadEnd;
  if (reason.kind === "noPlace") return [words.noPlace(reason.digit, reason.unit), rest];
  if (statement === "prune") return [words.emptyDomain(name), rest];
  if (!hasTried) return [words.noDigit(name), rest];
  return [(solutions ? words.allTried : words.allFailed)(name), rest];
}

/**
 * @param {Removal} removal
 * @param {Moment} moment
 * @param {Words} words
 * @returns {string}
 */
function causeOf({ digit, cause }, { board, shape }, words) {
  switch (cause.kind) {
    case "clash":
      return words.clash(digit, nameOf(cause.cell, shape), cause.unit, digitsOn(board)[cause.cell]);
    case "forced":
      return words.forced(digit, nameOf(cause.cell, shape));
    case "onlyPlace":
      return words.onlyPlace(cause.digit, cause.unit);
  }
}

/**
 * @param {Choice} choice
 * @param {Words} words
 * @returns {string}
 */
function reasonOf({ reason }, words) {
  switch (reason.kind) {
    case "first":
      return words.first;
    case "fewest":
    case "scanStopped":
      return words[reason.kind](reason.count);
    case "emptyDomain":
      return words.fewest(0);
    case "degree":
      return words.degree(reason.tied.length, Math.max(...reason.tied.map(({ degree }) => degree)));
    case "miscounted":
      return words.miscounted(reason.ignored);
    case "onlyPlace":
    case "noPlace":
      return words[reason.kind](reason.digit, reason.unit);
  }
}
