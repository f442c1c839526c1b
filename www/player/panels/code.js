import { cellName } from "../../locales/format.js";
import { copyText } from "../clipboard.js";
import { button, h, setAttribute, setChildren, setText } from "../dom.js";
import { isOpenGuess } from "../model/placement.js";
import { currentLine, listing, program } from "./program.js";

/** At a size for the back row, only so many calls fit under the listing. */
const PRESENTED_CALLS = 9;
const COPIED_MS = 2000;

/** The chosen lane's strategy in Python, with the line that has just run and the calls waiting. */
export class CodePanel {
  #context;
  #strategy;
  #solveLines;
  #solve;
  #chooser;
  #swap;
  #chooserName;
  #stack = h("ol", { class: "stack" });
  #byHand = h("div");

  /** @param {import("../view.js").Context} context */
  constructor(context) {
    const { session } = context;
    const words = context.words.panels;
    this.#context = context;
    this.#strategy = session.settings.strategies[session.outlook.lane];
    const { solve, chooser, chooserName } = listing(this.#strategy);
    const toLine = (/** @type {string} */ text) => h("span", {}, `${text}\n`);
    this.#chooserName = chooserName;
    this.#solveLines = solve.map(toLine);
    this.#solve = h("code", {}, ...this.#solveLines);
    this.#chooser = h("code", {}, ...chooser.map(toLine));
    const swap = () => session.look({ showsChooser: !session.outlook.showsChooser });
    this.#swap = button("", swap, { class: "link swap" });
    const copy = button(words.code.copy, () => this.#copy(copy), { title: words.code.copyHint });
    this.element = h(
      "div",
      { class: "code" },
      h("div", { class: "panel-title" }, h("b", {}, "Python"), this.#swap, copy),
      this.#byHand,
      h("pre", {}, this.#solve, this.#chooser),
      h("div", { class: "calls" }, h("p", { class: "note" }, words.code.stack), this.#stack),
    );
  }

  /** @param {HTMLElement} source */
  async #copy(source) {
    const { session, words } = this.#context;
    const { about, copy, copied, copyByHand } = words.panels.code;
    const text = program(
      this.#strategy,
      session.race.puzzle,
      about(words.strategies[this.#strategy].name),
    );
    if (await copyText(text, source)) {
      setText(source, copied);
      setTimeout(() => setText(source, copy), COPIED_MS);
    } else {
      setChildren(
        this.#byHand,
        h("label", {}, copyByHand, h("textarea", { readonly: true }, text)),
      );
    }
  }

  write() {
    const { session } = this.#context;
    const { race, outlook, playback } = session;
    const words = this.#context.words.panels.code;
    const moment = race.moments[outlook.lane];
    const isPresented = session.settings.layout === "present";
    this.#swap.hidden = !isPresented;
    this.#solve.hidden = isPresented && outlook.showsChooser;
    this.#chooser.hidden = isPresented && !outlook.showsChooser;
    setText(this.#swap, `${outlook.showsChooser ? "solve" : this.#chooserName}()`);

    const isStill = !playback.isFast || moment.outcome !== null;
    const current = currentLine(moment);
    for (const line of this.#solveLines) {
      const isCurrent = isStill && line.textContent?.includes(current);
      setAttribute(line, "aria-current", isCurrent && "step");
      setAttribute(line, "class", isCurrent && /undo|False/.test(current) && "failing");
    }

    const calls = isPresented ? moment.path.slice(-PRESENTED_CALLS) : moment.path;
    const earlier = moment.path.length - calls.length;
    setChildren(
      this.#stack,
      earlier > 0 && h("li", { class: "aside" }, words.earlier(earlier)),
      calls.length === 0 && h("li", { class: "aside" }, words.noCalls),
      ...calls.map((call) =>
        h(
          "li",
          { class: isOpenGuess(call) && "open" },
          `${cellName(call.cell)} `,
          h("b", {}, String(call.digit)),
        ),
      ),
    );
  }
}
