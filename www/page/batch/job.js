import { html, nothing } from "lit-html";
import { errorSentence } from "../../locales/errors.js";
import { Workers } from "./workers.js";

/** @typedef {() => string} Wording A function, so that it follows a change of language. */

/** Drawing takes a core from the workers, so their progress is drawn only this often. */
const REDRAW_MS = 200;

/** Runs one piece of work at a time in workers, and shows its progress, a Cancel and how it ended. */
export class Job {
  #page;
  /** @type {AbortController | undefined} */
  #running;
  /** @type {{ wording: Wording, isFault?: boolean } | undefined} */
  #status;
  #progress = 0;
  #redrawTimer = 0;
  /** @type {Element | null} The control that started the work. */
  #starter = null;

  /** @param {import("../page.js").Page} page */
  constructor(page) {
    this.#page = page;
  }

  /**
   * Runs `work` in place of any that is running.
   * @param {(workers: Workers) => Promise<Wording>} work It resolves to what to say at its end.
   * @param {{ cancelled: Wording, failed?: Wording }} endings `failed` goes before an error's cause.
   */
  async run(work, { cancelled, failed = () => "" }) {
    this.#running?.abort();
    const running = new AbortController();
    this.#running = running;
    this.#starter = document.activeElement;
    const status = await work(new Workers(running.signal)).then(
      (wording) => ({ wording }),
      (error) =>
        running.signal.aborted
          ? { wording: cancelled }
          : { wording: () => failed() + errorSentence(error, this.#page.language), isFault: true },
    );
    running.abort();
    if (this.#running !== running) return;
    // Cancel is about to go, and would take the focus with it.
    const isOnCancel = document.activeElement?.matches(".job button");
    if (isOnCancel && this.#starter instanceof HTMLElement) this.#starter.focus();
    this.#running = undefined;
    this.#status = status;
    this.#page.redraw();
  }

  /**
   * Names the stage that the work has come to.
   * @param {Wording} wording
   * @returns {(share: number) => void} Shows how much of the stage is done, from 0 to 1.
   */
  stage(wording) {
    this.#status = { wording };
    this.#progress = 0;
    this.#page.redraw();
    return (share) => {
      this.#progress = share;
      this.#redrawTimer ||= setTimeout(() => {
        this.#redrawTimer = 0;
        this.#page.redraw();
      }, REDRAW_MS);
    };
  }

  /** Removes what it says of work that has ended. */
  clearStatus() {
    if (!this.#running) this.#status = undefined;
  }

  render() {
    const text = this.#status?.wording() ?? "";
    const progress = html`
      <progress aria-label=${text} value=${this.#progress}></progress>
      <button type="button" @click=${() => this.#running?.abort()}>${this.#page.words.cancel}</button>`;
    return html`
      <div class="job">
        <p role="status" class=${this.#status?.isFault ? "fault" : nothing}>${text}</p>
        ${this.#running ? progress : nothing}
      </div>`;
  }
}
