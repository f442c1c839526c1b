import { button, h, setText } from "../../player/dom.js";

/** The point of the view: at the end, `validate`'s answer beside `solve`'s. */
export class Conclusion {
  #words;
  #isUnsolvable = false;
  #validity = h("b", { class: "validity" });
  #verdict = h("b", { class: "solvability" });
  #moral = h("span");
  #link;

  /**
   * @param {import("./stage.js").Words} words
   * @param {import("./stage.js").Actions} actions
   */
  constructor(words, { choose, watch }) {
    this.#words = words;
    this.#link = button("", () => (this.#isUnsolvable ? watch() : choose("unsolvable")), {
      class: "link",
    });
    this.element = h(
      "div",
      { class: "card conclusion" },
      h("p", { class: "answer" }, h("code", {}, "validate"), " ", this.#validity),
      h("p", { class: "answer" }, h("code", {}, "solve"), " ", this.#verdict),
      h("p", { class: "moral" }, this.#moral, " ", this.#link),
    );
  }

  get sentence() {
    const answers = `validate: ${this.#validity.textContent}; solve: ${this.#verdict.textContent}.`;
    return `${answers} ${this.#moral.textContent}`;
  }

  /** @param {import("./walks.js").Walks} walks */
  write({ isAtEnd, isValid, verdict }) {
    const words = this.#words.check.conclusion;
    this.#isUnsolvable = verdict === "unsolvable";
    setText(this.#validity, isAtEnd ? (isValid ? words.valid : words.notValid) : "?");
    setText(this.#verdict, isAtEnd ? this.#words.verdicts[verdict] : "?");
    this.#validity.classList.toggle("failed", isAtEnd && !isValid);
    this.#verdict.classList.toggle("failed", isAtEnd && (!isValid || this.#isUnsolvable));
    const moral = this.#isUnsolvable ? words.unsolvable : isValid ? words.solvable : words.conflict;
    setText(this.#moral, isAtEnd ? moral : words.question);
    setText(this.#link, this.#isUnsolvable ? words.watch : words.example);
    this.#link.hidden = !isAtEnd;
  }
}
