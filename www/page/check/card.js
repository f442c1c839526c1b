import { number } from "../../locales/format.js";
import { BoardView } from "../../player/board/board-view.js";
import { h, setText } from "../../player/dom.js";

/** @import { CellLook } from "../../player/board/paint.js" */

/**
 * How much of a step can be shown at the clock's speed without flashing: all of it, only thin
 * marks on the cells being read, or nothing but the counts.
 * @typedef {"all" | "marks" | "counts"} Detail
 */

/**
 * What a card shows of one step.
 * @typedef {object} Scene
 * @property {number} reads
 * @property {number} done The share of its steps that this way has made.
 * @property {CellLook[]} looks
 * @property {string[]} sentence A short lead, and the rest.
 * @property {Detail} detail
 */

/** One way to validate: its name, its count of cell reads, its board and the step's sentence. */
export class Card {
  /** @type {CellLook[]} */
  #looks = [];
  #reads = h("b", { class: "reads" });
  /** The ways read at different rates, so their counts alone don't say which is ahead. */
  #done = h("progress");
  #lead = h("b");
  #rest = h("span");

  /**
   * @param {import("./stage.js").Words} words
   * @param {"pass" | "pairs"} way
   */
  constructor({ check, player }, way) {
    const { name, rule } = check[way];
    this.name = name;
    this.#done.ariaLabel = check.done(name);
    this.board = new BoardView(player.boardOf(name), player);
    this.element = h(
      "section",
      { class: `card way ${way}`, "aria-label": name },
      h(
        "div",
        { class: "way-header" },
        h("h2", {}, name),
        h("p", { class: "tally" }, this.#reads, " ", h("span", { class: "note" }, check.reads)),
        h("p", { class: "note rule" }, rule),
        this.#done,
      ),
      this.board.element,
      h("p", { class: "why" }, this.#lead, " ", this.#rest),
    );
  }

  get sentence() {
    return `${this.#lead.textContent} ${this.#rest.textContent}`;
  }

  /** @param {Scene} scene */
  write({ reads, done, looks, sentence, detail }) {
    this.#done.value = done;
    this.#looks = looks;
    setText(this.#reads, number(reads));
    setText(this.#lead, sentence[0]);
    setText(this.#rest, sentence[1]);
    if (detail === "all") this.board.grid.describe(looks);
  }

  /** @param {import("../../player/palette.js").Palette} palette */
  paint(palette) {
    this.board.paint(this.#looks, palette);
  }
}
