import { button, h, setChildren } from "../player/dom.js";

/** @typedef {{ label: string, act: () => void }} Action */

/** The page's one line for news and faults. It floats, so that nothing moves when it comes. */
export class Notice {
  element = h("div", { class: "notice", role: "status" });
  #page;
  #faults = "";

  /** @param {{ words: import("../locales/page.js").PageWords }} page */
  constructor(page) {
    this.#page = page;
  }

  /**
   * @param {string} text
   * @param {Action} [action] Offered in place of Dismiss.
   */
  tell(text, action) {
    this.#faults = "";
    this.#show("news", text, action);
  }

  /**
   * @param {string} text
   * @param {{ adds?: boolean }} [options] Whether it goes under the faults that are on show.
   */
  fault(text, { adds = false } = {}) {
    this.#faults = adds && this.#faults ? `${this.#faults}\n${text}` : text;
    this.#show("fault", this.#faults);
  }

  clear() {
    this.#faults = "";
    setChildren(this.element);
  }

  /**
   * @param {"news" | "fault"} kind
   * @param {string} text
   * @param {Action} [action]
   */
  #show(kind, text, action = { label: this.#page.words.dismiss, act: () => this.clear() }) {
    setChildren(
      this.element,
      h("div", { class: kind }, h("p", {}, text), button(action.label, action.act)),
    );
  }
}
