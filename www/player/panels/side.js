import { button, h, setAttribute } from "../dom.js";
import { CodePanel } from "./code.js";
import { PredictPanel } from "./predict.js";
import { ScorePanel } from "./score.js";
import { TablesPanel } from "./tables.js";

/** The panels that stand beside the lanes, from the top down. */
const PANELS = { predict: PredictPanel, code: CodePanel, tables: TablesPanel, score: ScorePanel };

/** @typedef {keyof typeof PANELS} SidePanel */

/** @param {import("../model/session.js").Session} session */
export function sidePanelsOf(session) {
  return /** @type {SidePanel[]} */ (Object.keys(PANELS)).filter((name) => session.shows(name));
}

/** The column of side panels. Where they would not all fit, tabs show one at a time. */
export class Side {
  #context;
  #names;
  /** @type {Map<SidePanel, InstanceType<(typeof PANELS)[SidePanel]>>} */
  #panels = new Map();
  #slots;
  #laneTabs;
  #panelTabs;
  /** The lane that the code panel was made for. */
  #lane;

  /** @param {import("../view.js").Context} context */
  constructor(context) {
    const { session, words } = context;
    const { strategies, layout } = session.settings;
    this.#context = context;
    this.#lane = session.outlook.lane;
    this.#names = sidePanelsOf(session);
    this.#slots = this.#names.map((name) =>
      h("div", {
        class: "panel",
        part: `panel ${name}`,
        role: "group",
        "aria-label": words.panels.names[name],
      }),
    );
    const followsLane = strategies.length > 1 && this.#names.some((name) => name !== "score");
    this.#laneTabs = (followsLane ? strategies : []).map((strategy, lane) =>
      button(words.strategies[strategy].short, () => session.look({ lane })),
    );
    const room = { present: 1, fill: 2, flow: Infinity }[layout];
    const areBothTall = layout === "fill" && session.shows("code") && session.shows("tables");
    const hasTabs = this.#names.length > room || areBothTall;
    this.#panelTabs = (hasTabs ? this.#names : []).map((sidePanel) =>
      button(words.panels.names[sidePanel], () => session.look({ sidePanel })),
    );
    this.element = h(
      "div",
      // It scrolls when it is full, and so the keyboard must be able to reach it.
      { class: "side", tabindex: layout !== "flow" && 0 },
      hasTabs && h("div", { class: "tabs" }, ...this.#panelTabs),
      followsLane &&
        h(
          "div",
          { class: "tabs lane-choice", role: "group", "aria-label": words.panels.lane },
          ...this.#laneTabs,
        ),
      ...this.#slots,
    );
  }

  get predict() {
    const panel = this.#panels.get("predict");
    return panel instanceof PredictPanel ? panel : undefined;
  }

  write() {
    const { outlook, quiz } = this.#context.session;
    if (outlook.lane !== this.#lane) this.#panels.delete("code");
    this.#lane = outlook.lane;
    const chosen = this.#names.find((name) => name === outlook.sidePanel) ?? this.#names[0];
    const onTop = quiz?.isAsking ? "predict" : chosen;
    for (const [lane, tab] of this.#laneTabs.entries()) {
      setAttribute(tab, "aria-pressed", String(lane === outlook.lane));
    }
    for (const [index, name] of this.#names.entries()) {
      const tab = this.#panelTabs.at(index);
      if (tab) setAttribute(tab, "aria-pressed", String(name === onTop));
      this.#slots[index].hidden = tab !== undefined && name !== onTop;
      const panel = this.#panels.get(name) ?? new PANELS[name](this.#context);
      if (!this.#panels.has(name)) this.#slots[index].replaceChildren(panel.element);
      this.#panels.set(name, panel);
      panel.write();
    }
  }
}
