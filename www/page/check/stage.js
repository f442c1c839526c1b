import { button, h, setAttribute, setText } from "../../player/dom.js";
import { ANNOUNCED_RATE, MARKED_RATE } from "../../player/model/pace.js";
import { readPalette } from "../../player/palette.js";
import { Transport } from "../../player/transport.js";
import { Card } from "./card.js";
import { Conclusion } from "./conclusion.js";
import { CursorList, CursorMarks } from "./cursors.js";
import { CHOICES } from "./examples.js";
import { pairsScene, passScene } from "./scenes.js";

/** @import { Choice } from "./examples.js" */
/** @import { Walks } from "./walks.js" */

/**
 * @typedef {object} Words
 * @property {typeof import("../../locales/en/check.js").default} check
 * @property {import("../../locales/player.js").Words} player
 * @property {Record<import("../../api.js").Verdict, string>} verdicts
 * @property {string} edit
 */

/** @typedef {{ choose(choice: Choice): void, edit(): void, watch(): void }} Actions */

/** The Check view in one language. It is written and painted at each step. */
export class Stage {
  #words;
  #playback;
  #choices;
  #pass;
  #pairs;
  #marks = new CursorMarks();
  #cursors;
  #conclusion;
  #transport;
  #announcer = h("p", { class: "unseen", role: "status" });
  /** @type {string | undefined} The puzzle and step that were last announced. */
  #announced;

  /**
   * @param {Words} words
   * @param {import("../../player/model/playback.js").Playback} playback
   * @param {Actions} actions
   */
  constructor(words, playback, actions) {
    const { check, player } = words;
    this.#words = words;
    this.#playback = playback;
    this.#choices = CHOICES.map((choice) =>
      button(check.choices[choice], () => actions.choose(choice)),
    );
    this.#pass = new Card(words, "pass");
    this.#pairs = new Card(words, "pairs");
    this.#cursors = new CursorList(check.cursors);
    this.#pass.board.grid.element.before(this.#marks.element);
    this.#pass.element.append(this.#cursors.element);
    this.#conclusion = new Conclusion(words, actions);
    this.#transport = new Transport(playback, player.controls, (speed) => playback.setSpeed(speed));
    const { buttons, speedMenu, scrubber, stepLabel } = this.#transport;

    this.parts = [
      h(
        "div",
        { class: "actions check-tools" },
        h("div", { class: "choices", role: "group", "aria-label": check.board }, ...this.#choices),
        button(words.edit, actions.edit),
        h("p", { class: "note" }, check.about),
      ),
      h("div", { class: "ways" }, this.#pass.element, this.#pairs.element),
      this.#conclusion.element,
      h("div", { class: "button-row" }, buttons, speedMenu, scrubber, stepLabel),
      this.#announcer,
    ];
  }

  /**
   * @param {Walks} walks
   * @param {Choice} choice
   */
  write(walks, choice) {
    const { check, player } = this.#words;
    const { isFast, rate } = this.#playback;
    const detail = !isFast ? "all" : rate <= MARKED_RATE ? "marks" : "counts";
    const focus = document.activeElement;
    this.#choices.forEach((control, index) => {
      setAttribute(control, "aria-pressed", String(CHOICES[index] === choice));
    });
    const pass = passScene(walks, detail, check);
    this.#pass.write(pass);
    this.#marks.write(pass.detail === "counts" ? undefined : pass.now);
    this.#cursors.write(pass.now);
    this.#pairs.write(pairsScene(walks, detail, check));
    this.#conclusion.write(walks);
    this.#transport.write(walks.length, player.controls.stepOf(walks.step, walks.length));
    this.#announce(walks);
    // The conclusion's link goes when the clock leaves the end.
    if (focus?.matches(".conclusion [hidden]")) this.#transport.playButton.focus();
  }

  /** It measures the page, so it comes after `write`. */
  paint() {
    const palette = readPalette(this.#pass.element);
    this.#pass.paint(palette);
    this.#pairs.paint(palette);
  }

  /** @param {Walks} walks */
  #announce({ puzzle, step, pass, pairs, isAtEnd }) {
    const topic = `${puzzle} ${step}`;
    const { isPlaying, rate } = this.#playback;
    this.#announced ??= topic;
    if ((isPlaying && rate > ANNOUNCED_RATE) || topic === this.#announced) return;
    this.#announced = topic;
    // A way that has ended is not read out again at each step of the other.
    const cards = [
      (isAtEnd || step <= pass.length) && this.#pass,
      (isAtEnd || step <= pairs.length) && this.#pairs,
    ];
    const reasons = cards.flatMap((card) => (card ? `${card.name}: ${card.sentence}` : []));
    if (isAtEnd) reasons.push(this.#conclusion.sentence);
    setText(this.#announcer, `${this.#words.player.controls.step(step)}, ${reasons.join(" ")}`);
  }
}
