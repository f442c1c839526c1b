import { button, h, iconButton, setText } from "./dom.js";
import { Transport } from "./transport.js";

const ICONS = {
  previousDeadEnd: "M6 4 2 8l4 4M9 5.5l5 5M14 5.5l-5 5",
  zoomIn: "M3 8h10M8 3v10",
  zoomOut: "M3 8h10",
};

/** Everything under the lanes: the clock's controls, the jumps, the zoom and the legend. */
export class Controls {
  #context;
  #transport;
  #toast = h("p", { class: "toast", hidden: true });
  #candidatesButton;

  /** @param {import("./view.js").Context} context */
  constructor(context) {
    const { session, words, change } = context;
    this.#context = context;
    const transport = new Transport(session.playback, words.controls, (speed) => change({ speed }));
    this.#transport = transport;
    const toggleCounts = () => session.look({ showsCounts: !session.outlook.showsCounts });
    this.#candidatesButton = button("", toggleCounts, { class: "link" });
    const hasChoice = session.shows("candidates") && session.settings.layout !== "present";
    this.element = h(
      "div",
      { class: "controls", part: "controls" },
      this.#toast,
      h(
        "div",
        { class: "scrub-row" },
        transport.scrubber,
        session.outlook.isEnlarged ? this.#zoom() : this.#legend(),
        hasChoice && this.#candidatesButton,
      ),
      h(
        "div",
        { class: "button-row" },
        transport.buttons,
        this.#jumps(),
        transport.speedMenu,
        transport.stepLabel,
      ),
    );
  }

  #jumps() {
    const { session, words } = this.#context;
    const { previousDeadEnd } = words.jumps;
    const named = /** @type {const} */ (["nextDeadEnd", "skipGuess", "costliestGuess"]);
    return h(
      "div",
      { class: "jumps" },
      iconButton(ICONS.previousDeadEnd, previousDeadEnd.label, () =>
        session.jump("previousDeadEnd"),
      ),
      ...named.map((jump) => button(words.jumps[jump].label, () => session.jump(jump))),
    );
  }

  #zoom() {
    const { session } = this.#context;
    const words = this.#context.words.timeline;
    return h(
      "div",
      { class: "zoom" },
      iconButton(ICONS.zoomOut, words.zoomOut, () => session.zoomBy(1 / 4)),
      iconButton(ICONS.zoomIn, words.zoomIn, () => session.zoomBy(4)),
      button(words.whole, () => session.zoomBy(0)),
    );
  }

  #legend() {
    const { session, words } = this.#context;
    const entries = Object.entries(words.legend);
    if (session.shows("candidates")) entries.push(["scanned", words.candidates.scanned]);
    const items = entries.map(([kind, meaning]) => h("span", { class: `sample-${kind}` }, meaning));
    return h("div", { class: "legend", "aria-hidden": "true" }, ...items);
  }

  focusPlay() {
    this.#transport.playButton.focus({ preventScroll: true });
  }

  write() {
    const { session, words } = this.#context;
    const { race, axis, outlook } = session;
    const { step, stepOf, stepCounting } = words.controls;
    const isBrief = session.isConcealed || session.settings.layout === "present";
    const label = isBrief ? step : race.isCounted ? stepOf : stepCounting;
    this.#transport.write(axis.length, label(race.step, race.length));
    setText(this.#candidatesButton, words.candidates[outlook.showsCounts ? "marks" : "counts"]);
    const note = jumpNote(this.#context);
    setText(this.#toast, note);
    this.#toast.hidden = !note;
  }
}

/**
 * What the latest jump found, where the board alone doesn't show it.
 * @param {import("./view.js").Context} context
 */
export function jumpNote({ session, words }) {
  if (!session.lastJump) return "";
  const { jump, finding } = session.lastJump;
  if (!finding) return words.jumps[jump].none;
  return finding.placement && finding.fate
    ? words.reasons.fate(finding.placement, finding.fate)
    : "";
}
