import { h, setAttribute, setText } from "../dom.js";

const KINDS = /** @type {const} */ (["row", "column", "box"]);
const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** The digits that each row, column and box holds, with the three entries that a step changed. */
export class TablesPanel {
  #context;
  /** By kind of unit, then unit, then digit. */
  #entries = KINDS.map(() => NINE.map(() => NINE.map(() => h("span"))));
  #note = h("p", { class: "note" });

  /** @param {import("../view.js").Context} context */
  constructor(context) {
    const words = context.words.panels.tables;
    this.#context = context;
    const heads = KINDS.map((kind) => h("th", { scope: "col" }, words.units[kind]));
    const corner = h("th", { scope: "col" }, h("span", { class: "unseen" }, words.number));
    const rows = NINE.map((index) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, String(index + 1)),
        ...this.#entries.map((units) => h("td", {}, ...units[index])),
      ),
    );
    const table = h("table", { "aria-label": words.title }, h("tr", {}, corner, ...heads), ...rows);
    const title = h("div", { class: "panel-title" }, h("b", {}, words.title));
    this.element = h("div", { class: "tables" }, title, table, this.#note);
  }

  write() {
    const { race, outlook, playback } = this.#context.session;
    const words = this.#context.words.panels.tables;
    const moment = race.moments[outlook.lane];
    const last = playback.isFast && moment.outcome === null ? null : moment.last;
    const isSet = last?.type === "place";
    for (const [kind, units] of this.#entries.entries()) {
      for (const [index, entries] of units.entries()) {
        const used = moment.used[kind * 9 + index];
        const changed = last?.units[kind].index === index ? last.placement.digit : undefined;
        entries.forEach((entry, offset) => {
          const digit = offset + 1;
          setText(entry, digit === changed || used.includes(digit) ? String(digit) : "·");
          setAttribute(entry, "class", digit === changed && (isSet ? "set" : "cleared"));
        });
      }
    }
    setText(this.#note, last ? words.changed(last.placement.digit, isSet) : words.unchanged);
  }
}
