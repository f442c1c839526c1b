import { button, h, setText } from "../dom.js";

/** Asks what the search will do, then says why, and keeps the tally. */
export class PredictPanel {
  #context;
  #tally = h("span", { class: "note" });
  #lead = h("b");
  #rest = h("span");
  #choices;
  #goOn;

  /** @param {import("../view.js").Context} context */
  constructor(context) {
    const { session } = context;
    const words = context.words.panels;
    this.#context = context;
    this.#choices = [true, false].map((survives) =>
      button(words.predict[survives ? "yes" : "no"], () => session.quiz?.respond(survives)),
    );
    this.#goOn = button(words.predict.goOn, () => session.playback.play(), { class: "primary" });
    this.element = h(
      "div",
      { class: "predict" },
      h("div", { class: "panel-title" }, h("b", {}, words.names.predict), this.#tally),
      h("p", {}, this.#lead, " ", this.#rest),
      h("div", { class: "answers" }, ...this.#choices, this.#goOn),
    );
  }

  /** The question or its answer, as one text. */
  get sentence() {
    return `${this.#lead.textContent} ${this.#rest.textContent}`;
  }

  /** Puts the keyboard on the first button that is on show. */
  focus() {
    [...this.#choices, this.#goOn]
      .find((control) => !control.hidden)
      ?.focus({ preventScroll: true });
  }

  write() {
    const { quiz, race, outlook } = this.#context.session;
    const words = this.#context.words.panels.predict;
    if (!quiz) return;
    const { question, answer } = quiz;
    let sentence = ["", race.moments[outlook.lane].outcome ? words.over : words.waiting];
    if (question && answer)
      sentence = [words[answer.isRight ? "right" : "wrong"], this.#explain(question)];
    else if (question)
      sentence = [question.placement ? words.survives(question.placement) : words.nextCell, ""];
    setText(this.#lead, sentence[0]);
    setText(this.#rest, sentence[1]);
    setText(this.#tally, words.tally(quiz.right, quiz.asked));
    for (const choice of this.#choices) choice.hidden = !(quiz.isAsking && question?.placement);
    this.#goOn.hidden = !(question && answer);
  }

  /** @param {import("../model/types.js").Finding} question */
  #explain({ next, fate }) {
    const { race, outlook, settings } = this.#context.session;
    const words = this.#context.words.panels.predict;
    if (!next) return fate?.kind === "undone" ? words.undone(fate.at, fate.cost) : words.kept;
    const { deadEnd, candidates } = race.moments[outlook.lane];
    if (deadEnd) return words.turnsBack(next);
    if (next.options.length < candidates[next.cell].length) return words.onlyPlace(next);
    return words[settings.strategies[outlook.lane] === "book" ? "fewestButNine" : "fewest"](next);
  }
}
