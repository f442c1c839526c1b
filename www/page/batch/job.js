import { errorSentence } from "../../locales/errors.js";
import { h, setAttribute, setText } from "../../player/dom.js";
import { say } from "./controls.js";
import { Workers } from "./workers.js";

/** @typedef {() => string} Wording It is asked again when the language changes. */

/** Runs one piece of work at a time in workers, and shows its progress, a Cancel and how it ended. */
export class Job {
  #page;
  #status = h("p", { role: "status" });
  #bar = h("progress");
  #cancel;
  /** @type {AbortController | undefined} */
  #running;
  /** @type {Wording} */
  #wording = () => "";

  /** @param {import("../page.js").Page} page */
  constructor(page) {
    this.#page = page;
    this.#cancel = h(
      "button",
      { type: "button", onclick: () => this.#running?.abort() },
      say(page, () => page.words.cancel),
    );
    this.element = h("div", { class: "job" }, this.#status, this.#bar, this.#cancel);
    this.#setRunning(undefined);
    page.onLanguage(() => this.#word());
  }

  /**
   * Runs `work` in place of any that is running.
   * @param {(workers: Workers) => Promise<Wording>} work It gives the news of its end.
   * @param {{ cancelled: Wording, failed?: Wording }} endings `failed` goes before a fault's cause.
   */
  async run(work, { cancelled, failed = () => "" }) {
    this.#running?.abort();
    const running = new AbortController();
    const opener = document.activeElement;
    this.#setRunning(running);
    let isFault = false;
    const ending = await work(new Workers(running.signal)).catch((error) => {
      isFault = !running.signal.aborted;
      return isFault ? () => failed() + errorSentence(error, this.#page.language) : cancelled;
    });
    running.abort();
    if (this.#running !== running) return;
    if (this.#cancel.matches(":focus") && opener instanceof HTMLElement) opener.focus();
    this.#setRunning(undefined);
    this.#tell(ending, isFault);
  }

  /**
   * Names the stage that the work has come to.
   * @param {Wording} wording
   * @returns {(share: number) => void} Shows how much of it is done, from 0 to 1.
   */
  stage(wording) {
    this.#tell(wording, false);
    this.#bar.value = 0;
    return (share) => {
      this.#bar.value = share;
    };
  }

  /** @param {AbortController | undefined} running */
  #setRunning(running) {
    this.#running = running;
    this.#bar.hidden = !running;
    this.#cancel.hidden = !running;
  }

  /**
   * @param {Wording} wording
   * @param {boolean} isFault
   */
  #tell(wording, isFault) {
    this.#wording = wording;
    setAttribute(this.#status, "class", isFault && "fault");
    this.#word();
  }

  #word() {
    setText(this.#status, this.#wording());
    setAttribute(this.#bar, "aria-label", this.#wording());
  }
}
