import { strategyNames } from "../api/strategy.js";
import { number } from "../locales/format.js";
import { BoardView } from "./board/board-view.js";
import { laneLooks } from "./board/looks.js";
import { button, h, setAttribute, setChildren, setText } from "./dom.js";
import { isOpenGuess } from "./model/placement.js";
import { reasonFor } from "./reason.js";
import { Timeline } from "./timeline/timeline.js";

/** A summary stays long enough to be read. */
const SUMMARY_MS = 2500;

/** One lane: its name and counters, its board, the step's reason and the search tree. */
export class LaneView {
  #context;
  #lane;
  #board;
  #timeline;
  /** @type {import("./board/paint.js").CellLook[]} */
  #looks = [];
  #summarizedAt = -Infinity;
  #undos = h("b", { class: "undos", part: "undos" });
  #undosLabel = h("span", { class: "undos-label" });
  #placed = h("span", { class: "placements" });
  #tabUndos = h("b", { class: "undos" });
  #tabLabel = h("span");
  #lead = h("b");
  #rest = h("span");

  /**
   * @param {import("./view.js").Context} context
   * @param {number} lane
   */
  constructor(context, lane) {
    const { session, words } = context;
    const { name, short, rule } = words.strategies[session.settings.strategies[lane]];
    const choose = () => session.look({ lane });
    this.#context = context;
    this.#lane = lane;
    this.#board = new BoardView(words.boardOf(name), words);
    this.#timeline = session.shows("timeline") ? new Timeline(context, lane) : undefined;

    /** On a narrow screen one lane shows, and each has a tab with its undos. */
    this.tab = button("", choose, { class: "lane-tab", "data-key": `tab-${lane}` });
    setChildren(
      this.tab,
      h("span", { class: "name" }, short),
      " ",
      h("span", {}, this.#tabUndos, " ", this.#tabLabel),
    );
    const header = h(
      "div",
      { class: "lane-header" },
      h("div", { class: "title" }, h("b", { class: "name" }, name), this.#strategyMenu()),
      h("div", { class: "counter" }, this.#undos, " ", this.#undosLabel),
      h("div", { class: "rule" }, rule),
      this.#placed,
    );
    this.element = h(
      "div",
      {
        class: "lane",
        part: "lane",
        role: "group",
        "aria-label": name,
        onpointerdown: choose,
        onfocusin: choose,
      },
      header,
      this.#board.element,
      session.shows("why") && h("p", { class: "why", part: "why" }, this.#lead, " ", this.#rest),
      this.#timeline?.element,
    );
  }

  /** A native menu, lying unseen over the name so that a long name can wrap. */
  #strategyMenu() {
    const { session, words, change } = this.#context;
    if (!session.shows("controls")) return undefined;
    const { strategies } = session.settings;
    const options = strategyNames().map((value) =>
      h(
        "option",
        { value, selected: value === strategies[this.#lane] },
        words.strategies[value].name,
      ),
    );
    const props = {
      "aria-label": words.strategyOf(this.#lane + 1),
      "data-key": `strategy-${this.#lane}`,
    };
    const menu = h("select", props, ...options);
    menu.addEventListener("change", () => {
      change({
        strategies: strategies
          .map((name, lane) => (lane === this.#lane ? menu.value : name))
          .join(),
      });
    });
    return menu;
  }

  /** The step's reason, as one text. */
  get sentence() {
    return `${this.#lead.textContent} ${this.#rest.textContent}`;
  }

  /** Puts the keyboard on the board. */
  focusBoard() {
    this.#board.grid.focus(this.#board.grid.current);
  }

  write() {
    const { session, words } = this.#context;
    const { quiz, outlook, playback } = session;
    const moment = session.race.moments[this.#lane];
    const isChosen = outlook.lane === this.#lane;
    for (const counter of [this.#undos, this.#tabUndos]) {
      setText(counter, number(moment.undos));
      counter.classList.toggle("none", moment.undos === 0);
    }
    for (const label of [this.#undosLabel, this.#tabLabel])
      setText(label, words.undos(moment.undos));
    setText(this.#placed, words.placed(moment.placements));
    this.element.classList.toggle("chosen", isChosen);
    setAttribute(this.tab, "aria-pressed", String(isChosen));
    this.#writeReason(moment);

    this.#looks = laneLooks(session, this.#lane);
    if (!playback.isFast) this.#board.grid.describe(this.#looks);
    const wantsCell = isChosen && quiz?.isAsking && quiz.question?.next;
    this.#board.grid.setPicking(wantsCell ? (cell) => quiz.respond(cell) : undefined);
    this.#timeline?.write();
  }

  /** @param {import("./model/types.js").Moment} moment */
  #writeReason(moment) {
    const { session, words } = this.#context;
    const isSummary = session.playback.isFast && moment.outcome === null;
    const now = performance.now();
    if (isSummary && now - this.#summarizedAt < SUMMARY_MS) return;
    this.#summarizedAt = isSummary ? now : -Infinity;
    let sentence = words.reasons.veiled;
    if (isSummary) sentence = words.reasons.fast(moment.path.find(isOpenGuess));
    else if (!session.isVeiled(this.#lane)) sentence = reasonFor(moment, words.reasons);
    setText(this.#lead, sentence[0]);
    setText(this.#rest, sentence[1]);
  }

  /** @param {import("./palette.js").Palette} palette */
  paint(palette) {
    this.#board.paint(this.#looks, palette);
    this.#timeline?.paint(palette);
  }

  free() {
    this.#board.surface.free();
    this.#timeline?.free();
  }
}
