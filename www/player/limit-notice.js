import * as wasm from "#wasm";
import { button, h, setChildren } from "./dom.js";

/** Says that a lane has hit the step limit, and offers to go on. */
export class LimitNotice {
  element = h("p", { class: "limit", hidden: true });
  #context;
  #text = "";

  /** @param {import("./view.js").Context} context */
  constructor(context) {
    this.#context = context;
  }

  write() {
    const { session, words, change } = this.#context;
    const { race } = session;
    const isKnown = !session.isConcealed || race.isAtEnd;
    const stopped = race.lanes.filter((run) => isKnown && run.isStopped);
    const names = stopped.map((run) => words.strategies[run.strategy].short).join(", ");
    const text = names && words.stopped(names, race.maxSteps);
    if (text === this.#text) return;
    this.#text = text;
    this.element.hidden = !text;
    const higher = Math.min(Math.max(race.maxSteps * 10, 10), wasm.stepLimitCeiling());
    const goOn = button(words.goOnTo(higher), () => change({ "max-steps": higher }));
    setChildren(this.element, text, text && higher > race.maxSteps && goOn);
  }
}
