import { Controls, jumpNote } from "./controls.js";
import { h, setText } from "./dom.js";
import { LaneView } from "./lane-view.js";
import { LimitNotice } from "./limit-notice.js";
import { ANNOUNCED_RATE } from "./model/pace.js";
import { readPalette } from "./palette.js";
import { Side, sidePanelsOf } from "./panels/side.js";

/**
 * What every part of a view is made from.
 * @typedef {object} Context
 * @property {import("./model/session.js").Session} session
 * @property {import("../locales/player.js").Words} words
 * @property {(attributes: Record<string, string | number>) => void} change
 *   Sets the element's attributes, for a choice that the person made.
 */

/** A session on screen. It is built for one arrangement, and written and painted at each step. */
export class View {
  #context;
  #arrangement;
  #lanes;
  #side;
  #controls;
  #limit;
  #announcer = h("p", { class: "unseen", role: "status" });
  /** @type {unknown} The step or question that was last announced. */
  #announced;
  /** @type {unknown} The question or answer that the keyboard was last led to. */
  #prompt;

  /** @param {Context} context */
  constructor(context) {
    const { session } = context;
    const { strategies } = session.settings;
    const sidePanels = sidePanelsOf(session);
    this.#context = context;
    this.#arrangement = arrangement(session);
    this.#announced = session.race.step;
    this.#lanes = strategies.map((_, lane) => new LaneView(context, lane));
    this.#side = sidePanels.length > 0 ? new Side(context) : undefined;
    this.#controls = session.shows("controls") ? new Controls(context) : undefined;
    this.#limit = new LimitNotice(context);
    this.element = h(
      "div",
      {
        class: "stage",
        "data-lanes": strategies.length,
        "data-side": this.#side && (sidePanels.every((name) => name === "score") ? "slim" : "wide"),
        "data-enlarged": session.outlook.isEnlarged,
      },
      strategies.length > 1 &&
        h("div", { class: "lane-tabs" }, ...this.#lanes.map((lane) => lane.tab)),
      h("div", { class: "lanes" }, ...this.#lanes.map((lane) => lane.element)),
      this.#limit.element,
      this.#controls?.element,
      this.#side?.element,
      this.#announcer,
    );
  }

  /**
   * Whether it can go on showing this, or must be built anew.
   * @param {Context["session"]} session
   * @param {Context["words"]} words
   */
  fits(session, words) {
    const isSame = session === this.#context.session && words === this.#context.words;
    return isSame && arrangement(session) === this.#arrangement;
  }

  /** Brings the text up to date. */
  write() {
    const hadFocus = this.element.matches(":focus-within");
    for (const lane of this.#lanes) lane.write();
    this.#side?.write();
    this.#controls?.write();
    this.#limit.write();
    this.#announce();
    this.#leadKeyboard(hadFocus);
  }

  /** Brings the canvases up to date. It measures the page, so it comes after `write`. */
  paint() {
    const palette = readPalette(this.element);
    for (const lane of this.#lanes) lane.paint(palette);
  }

  free() {
    for (const lane of this.#lanes) lane.free();
  }

  #announce() {
    const { session, words } = this.#context;
    const { race, playback, outlook, quiz, settings, lastJump } = session;
    const isQuiet = playback.isPlaying && (playback.rate > ANNOUNCED_RATE || settings.autoplay);
    const topic = quiz?.question ? (quiz.answer ?? quiz.question) : (lastJump ?? race.step);
    if (isQuiet || topic === this.#announced) return;
    this.#announced = topic;
    const { short } = words.strategies[settings.strategies[outlook.lane]];
    const reason = `${words.controls.step(race.step)}, ${short}: ${this.#lanes[outlook.lane].sentence}`;
    const remark = quiz?.question ? this.#side?.predict?.sentence : jumpNote(this.#context);
    setText(this.#announcer, `${reason} ${remark ?? ""}`.trim());
  }

  /**
   * Moves the focus to where a question is answered, or left.
   * @param {boolean} hadFocus
   */
  #leadKeyboard(hadFocus) {
    const { quiz, outlook, playback } = this.#context.session;
    const prompt = quiz?.question && (quiz.answer ?? quiz.question);
    const isNew = prompt !== this.#prompt;
    this.#prompt = prompt;
    if (!isNew || !hadFocus) return;
    if (quiz?.isAsking && quiz.question?.next) this.#lanes[outlook.lane].focusBoard();
    else if (prompt) this.#side?.predict?.focus();
    else if (playback.isPlaying) this.#controls?.focusPlay();
  }
}

/** @param {Context["session"]} session */
function arrangement({ settings, outlook }) {
  return [settings.panels, settings.layout, outlook.isEnlarged].join();
}
