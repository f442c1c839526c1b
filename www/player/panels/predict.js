// Asks what the search will do, then says why, and keeps the tally.

import { html, nothing } from "lit-html";
import { button } from "../buttons.js";
import { named } from "../reason.js";

/** @import { Context } from "../stage.js" */

/** @param {Context} context */
export function predict(context) {
  const { session, words } = context;
  const { right, asked } = session.quiz;
  const [lead, rest] = predictSentence(context);
  return html`<div class="exercise" part="panel predict" role="group"
    aria-label=${words.panels.names.predict}>
    <p><b>${lead}</b> ${rest}</p>
    <div class="answers">
      ${answers(context)}
      ${asked && !session.isAsking ? html`<span class="note">${words.predict.tally(right, asked)}</span>` : nothing}
    </div>
  </div>`;
}

/**
 * The question, or the verdict on its answer.
 * @param {Context} context
 */
export function predictSentence({ session, words: { predict: words } }) {
  const { question, state, moment, race } = session;
  if (!question) return ["", moment.outcome ? words.over : words.waiting];
  const { ask, explain } = words.questions[question.kind];
  const placement = named(question.placement, race.shape);
  if (session.isAsking) return [ask(placement), ""];
  return [state.answer === question.answer ? words.right : words.wrong, explain(placement)];
}

/** @param {Context} context */
function answers({ session, words: { predict: words } }) {
  const { question, race, step } = session;
  if (!question) return nothing;
  if (!session.isAsking) {
    return button(words.goOn, () => session.playback.play(), { class: "primary", prompt: "go on" });
  }
  const digits = Array.from({ length: race.shape.size }, (_, index) => String(index + 1));
  const choices = {
    cell: [],
    digit: digits.map((digit) => [digit, digit]),
    result: Object.entries(words.results),
  }[question.answeredBy];
  return choices.map(([answer, label], index) =>
    button(label, () => session.respond(answer), {
      class: question.answeredBy,
      prompt: index === 0 ? `answer ${step}` : undefined,
    }),
  );
}
