import { html, nothing } from "lit-html";
import { errorSentence } from "../locales/errors.js";

/** @typedef {() => string} Message A function, so that it follows a change of language. */

/** Drawing competes with the work for a core, so progress is drawn only this often. */
const REDRAW_MS = 200;

/** Runs one long task at a time, and shows its progress, a Cancel button and how it ended. */
export class Job {
  #page;
  /** @type {AbortController | undefined} */
  #running;
  /** @type {{ message: Message, isFault?: boolean } | undefined} */
  #status;
  /** @type {number | undefined} From 0 to 1. Undefined while nothing has been reported. */
  #progress;
  #redrawTimer = 0;
  /** @type {Element | null} The control that started the task. */
  #starter = null;

  /** @param {import("./page.js").Page} page */
  constructor(page) {
    this.#page = page;
  }

  get isRunning() {
    return this.#running !== undefined;
  }

  /**
   * Runs `task` in place of any that is running. Its signal also aborts when it has ended.
   * @param {(signal: AbortSignal) => Promise<Message>} task It resolves to its closing message.
   * @param {{ cancelled?: Message, failed?: Message }} [endings] `failed` goes before an error's cause.
   */
  async run(task, { cancelled = () => this.#page.words.cancelled, failed = () => "" } = {}) {
    this.cancel();
    const running = new AbortController();
    this.#running = running;
    this.#starter = document.activeElement;
    const status = await task(running.signal).then(
      (message) => ({ message }),
      (error) =>
        running.signal.aborted
          ? { message: cancelled }
          : { message: () => failed() + errorSentence(error, this.#page.language), isFault: true },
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

  cancel() {
    this.#running?.abort();
  }

  /** For when the input has changed: cancels the task, and says nothing more about it. */
  reset() {
    this.cancel();
    this.#running = this.#status = undefined;
    this.#page.redraw();
  }

  /**
   * Names the stage that the task has come to.
   * @param {Message} message
   * @returns {(fraction: number) => void} Shows how much of the stage is done, from 0 to 1.
   */
  stage(message) {
    this.#status = { message };
    this.#progress = undefined;
    this.#page.redraw();
    return (fraction) => {
      this.#progress = fraction;
      this.#redrawTimer ||= setTimeout(() => {
        this.#redrawTimer = 0;
        this.#page.redraw();
      }, REDRAW_MS);
    };
  }

  /** Removes the closing message of a task that has ended. */
  clearStatus() {
    if (!this.#running) this.#status = undefined;
  }

  /** @param {string} [cancel] The button's label. */
  render(cancel = this.#page.words.cancel) {
    const text = this.#status?.message() ?? "";
    const progress = html`
      <progress aria-label=${text} value=${this.#progress ?? nothing}></progress>
      <button type="button" @click=${() => this.cancel()}>${cancel}</button>`;
    return html`
      <div class="job">
        <p role="status" class=${this.#status?.isFault ? "fault" : nothing}>${text}</p>
        ${this.#running ? progress : nothing}
      </div>`;
  }
}
