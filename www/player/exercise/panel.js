// The bar under the lanes in which the exercise asks, and the reader answers.

import { html, nothing } from "lit-html";
import { digitsOf, geometryOf } from "../../replay/shape.js";
import { cellOf } from "../../ui/board/board.js";
import { button } from "../../ui/buttons.js";
import { copyText } from "../../ui/clipboard.js";
import { languageFor, spelled } from "../../ui/code/listing.js";
import { laneWords } from "../../ui/strategy-words.js";
import { perform } from "../model/commands.js";
import { Practice } from "../model/practice.js";
import { exerciseSentence } from "./sentence.js";

/** @import { Predict } from "../model/predict.js" */
/** @import { Context } from "../stage.js" */

/**
 * @param {Context} context
 * @param {Practice | Predict} exercise
 */
export function exercisePanel(context, exercise) {
  const { panel } = exercise;
  const [lead, rest] = exerciseSentence(context);
  const isPractice = exercise instanceof Practice;
  // The score takes the focus, so that one more Enter presses nothing.
  const isScore = isPractice && !exercise.isAsking;
  return html`<div class="exercise ${panel}" part="panel ${panel}" role="group"
    ?data-asked=${exercise.question !== undefined} aria-label=${context.words.panels.names[panel]}>
    <p tabindex=${isScore ? 0 : nothing} data-prompt=${isScore ? "score" : nothing}><b>${lead}</b> ${rest}</p>
    <div class="answers">${isPractice ? moves(context, exercise) : predictions(context, exercise)}</div>
  </div>`;
}

/**
 * A digit answers, or goes in the cell that has the focus. U or Backspace undoes, and H shows the step.
 * @param {Context["session"]} session
 * @param {Event} event
 * @returns {import("../../ui/keys.js").Keys}
 */
export function exerciseKeys({ exercise, practice, race }, event) {
  if (!exercise?.isAsking) return {};
  const isOnBoard = /** @type {Element} */ (event.target).closest(".selected .grid");
  const cell = isOnBoard ? cellOf(event) : undefined;
  const typed = geometryOf(race.shape).squareIsMove ? [] : digitsOf(race.shape);
  const digits = typed.map((digit) => [digit, () => exercise.write(digit, cell)]);
  const undo = () => practice?.make("undo");
  const others = practice && { u: undo, Backspace: undo, h: () => practice.showNext() };
  return { ...Object.fromEntries(digits), ...others };
}

/**
 * @param {Context} context
 * @param {Practice} practice
 */
function moves(context, practice) {
  const { session, words } = context;
  const { undo, showMe } = words.exercise;
  const { result, isBegun } = practice;
  const buttons = [
    digitPad(context),
    button(undo, () => practice.make("undo")),
    button(showMe, () => practice.showNext()),
  ];
  return [
    result ? afterwards(context, result) : buttons,
    startAgain(context, isBegun || session.step > session.playback.range.from),
  ];
}

/**
 * The buttons beside the score. An exercise with a `range` is part of a lesson, which has its own.
 * @param {Context} context
 * @param {import("../model/practice.js").PracticeResult} result
 */
function afterwards(context, { strategy, puzzle }) {
  const { session, words } = context;
  if (session.state.range) return nothing;
  const hasOthers = geometryOf(session.race.shape).hasGivens;
  const { copy, copied, another, report } = words.exercise;
  /** @param {Event} event */
  async function onCopy({ target }) {
    const lines = [report(laneWords(words, strategy).name, puzzle), ...exerciseSentence(context)];
    if (await copyText(lines.join("\n"), /** @type {HTMLElement} */ (target)))
      session.setMessage({ kind: "copied" });
  }
  return [
    button(session.message?.kind === "copied" ? copied : copy, onCopy),
    hasOthers ? leaveButton(another, () => perform(session, "another-puzzle"), "primary") : nothing,
  ];
}

/**
 * @param {Context} context
 * @param {Predict} predict
 */
function predictions(context, predict) {
  const { session, words } = context;
  const { goOn, tally, results } = words.exercise;
  const { question, isAsking } = predict;
  const prompt = `answer ${session.step}`;
  if (!isAsking) {
    const { right, asked } = predict.tally;
    return [
      question &&
        button(goOn, () => session.playback.play(), { class: "primary", prompt: "go on" }),
      asked > 0 ? html`<span class="note">${tally(right, asked)}</span>` : nothing,
      startAgain(context, asked > 0),
    ];
  }
  const language = languageFor(session.moment, session.state.codeLang);
  const choices = Object.entries(results).map(([answer, label], index) =>
    button(spelled(language, label), () => predict.respond(answer), {
      prompt: index === 0 ? prompt : undefined,
    }),
  );
  const answers = { cell: nothing, digit: digitPad(context, prompt), result: choices };
  return [question && answers[question.answeredBy], startAgain(context, false)];
}

/**
 * @param {Context} context
 * @param {string} [prompt] See `focusPrompt`.
 */
function digitPad({ session: { exercise, race } }, prompt) {
  if (geometryOf(race.shape).squareIsMove) return nothing;
  return html`<div class="digits">${digitsOf(race.shape).map((digit) =>
    button(digit, () => exercise?.write(digit), { prompt: digit === 1 ? prompt : undefined }),
  )}</div>`;
}

/**
 * Start again, or once it has been pressed, the way back.
 * @param {Context} context
 * @param {boolean} hasUse
 */
function startAgain({ session: { exercise }, words: { exercise: words } }, hasUse) {
  if (exercise?.restore) return leaveButton(words.restore, exercise.restore, "link");
  return hasUse ? leaveButton(words.startAgain, () => exercise?.startAgain(), "link") : nothing;
}

/**
 * A button that leaves the attempt. It may have appeared under the pointer between the two clicks
 * of a double click, so it ignores the second.
 * @param {string} label
 * @param {() => unknown} action
 * @param {string} className
 */
function leaveButton(label, action, className) {
  return button(label, ({ detail }) => detail > 1 || action(), { class: className });
}
