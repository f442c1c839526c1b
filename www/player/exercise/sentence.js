// What the exercise says: its question, the verdict on an answer with the reason, or the score.

import { nextOption } from "../../replay/placement.js";
import { nameOf } from "../../replay/shape.js";
import { languageFor, spelled } from "../../ui/code/listing.js";
import { Practice } from "../model/practice.js";
import { reasonFor, sentenceOf } from "../reason.js";
import { whyCell, whyDigit } from "./choice.js";

/** @import { Choice } from "#wasm" */
/** @import { Mistake, Move, PracticeResult } from "../model/practice.js" */
/** @import { Predict } from "../model/predict.js" */
/** @import { Context } from "../stage.js" */

/**
 * @param {Context} context
 * @returns {string[]} A lead and the rest.
 */
export function exerciseSentence(context) {
  const { exercise } = context.session;
  if (!exercise) return [];
  return exercise instanceof Practice
    ? aboutMove(context, exercise)
    : aboutPrediction(context, exercise);
}

/**
 * @param {Context} context
 * @param {Predict} predict
 */
function aboutPrediction(context, { question, isAsking }) {
  const { state, moment } = context.session;
  const words = context.words.exercise;
  if (!question) return ["", moment.outcome ? words.over : words.waiting];
  const { kind, placement, answer } = question;
  const [cell, digit] = [nameOf(placement.cell, moment.shape), nextOption(placement)];
  if (isAsking) return [words.questions[kind](cell), ""];
  const next = /** @type {Choice} */ (moment.next);
  const explain = {
    back: () => words.reasons.back(cell, digit),
    digit: () => `${words.reasons.next(Number(answer))} ${whyDigit(context, next, Number(answer))}`,
    returns: () => spelled(languageFor(moment, state.codeLang), words.reasons.returns(cell, digit)),
    cell: () => whyCell(context, next, Number(state.answer)),
  };
  return [state.answer === answer ? words.right : words.missed, explain[kind]()];
}

/**
 * @param {Context} context
 * @param {Practice} practice
 */
function aboutMove(context, { result, attempt, markedCell }) {
  const { message, moment, state } = context.session;
  const words = context.words.exercise;
  const [lead, reason] = reasonFor(moment, context.words.reasons);
  // An exercise with a `range` has no score, and ends by explaining its last step.
  if (result) return state.range ? [words.done, reason] : score(words, result, attempt.shown);
  if (message?.kind === "shown") return aboutShownMove(context);
  if (message?.kind === "mistake")
    return [words.wrong, reasonAgainst(context, message.move, message.mistake)];
  if (message?.kind === "noCell") return [words.noCell, ""];
  if (message?.kind === "yourMove") return [words.yourMove, words.askForIt];
  if (moment.deadEnd) return [reason, words.whatNow];
  if (moment.isSolution) return [lead, words.whatNow];
  const ask =
    markedCell === undefined ? words.pickCell : words.pickDigit(nameOf(markedCell, moment.shape));
  return [message?.kind === "right" ? words.right : words.yourMove, ask];
}

/**
 * The step's own sentence, which leaves out the move after it. A new cell gets its reason.
 * @param {Context} context
 */
function aboutShownMove(context) {
  const { session, words } = context;
  const { last, deadEnd, isSolution } = session.moment;
  const [lead, rest] = sentenceOf(session, session.state.lane, words);
  const choice = last?.type === "place" && !deadEnd && !isSolution && last.choice;
  const isNewCell = choice && choice.options[0] === last.placement.digit;
  return [lead, isNewCell && choice.reason.kind !== "first" ? whyCell(context, choice) : rest];
}

/**
 * @param {Context} context
 * @param {Move} move
 * @param {Mistake} mistake
 */
function reasonAgainst(context, move, mistake) {
  const { moment } = context.session;
  const words = context.words.exercise.reasons;
  const name = (/** @type {number} */ cell) => nameOf(cell, moment.shape);
  const { cell, digit } = move === "undo" ? { cell: 0, digit: 0 } : move;
  const hasUndone = moment.last?.type === "undo";
  const next = /** @type {Choice} */ (moment.next);
  switch (mistake.kind) {
    case "filled":
      return words.filled(name(cell), moment.path.at(-1)?.cell === cell);
    case "clash":
      return words.clash(digit, mistake.unit, name(mistake.cell));
    case "struck":
      return mistake.cause.kind === "onlyPlace"
        ? words.neededFor(name(cell), mistake.cause.digit, mistake.cause.unit)
        : words.forcedElsewhere(digit, name(mistake.cause.cell));
    case "alreadyTried":
      return words.alreadyTried(digit, name(cell));
    case "otherDigit":
      return `${words.otherDigit(digit, mistake.digit, hasUndone)} ${whyDigit(context, next, mistake.digit)}`;
    case "otherCell":
      return hasUndone ? words.digitLeft(name(mistake.cell)) : whyCell(context, next, cell);
    case "digitLeft":
      return moment.path.length === 0 ? words.nothingPlaced : words.digitLeft(name(mistake.cell));
    case "mustUndo":
      return moment.isSolution ? words.goOn : words.mustUndo(hasUndone);
  }
}

/**
 * @param {Context["words"]["exercise"]} words
 * @param {PracticeResult} result
 * @param {number} shown
 */
function score(words, { right, steps, mistakes }, shown) {
  if (steps === 0) return [words.noSteps, ""];
  const kinds = /** @type {[Mistake["kind"], number][]} */ (Object.entries(mistakes));
  const listed = kinds.map(([kind, count]) => words.times(words.kinds[kind], count));
  const details = [listed.length > 0 && words.mistakes(listed), shown > 0 && words.shown(shown)];
  return [words.score(right, steps), details.filter(Boolean).join(" ")];
}
