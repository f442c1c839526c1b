// Reads a view's own names in the link, which anyone may have cut or mistyped.

import { html } from "lit-html";
import { errorSentence } from "../locales/errors.js";

/** @param {import("./page.js").Page} page */
export function paramReader(page) {
  /** @type {string[]} */
  const faults = [];
  return {
    /**
     * The value of `name`, or `fallback` if the link has none or a bad one.
     * @template Value
     * @param {string} name
     * @param {(text: string) => Value} parse It throws on a bad value.
     * @param {Value} fallback
     * @returns {Value}
     */
    read(name, parse, fallback) {
      const text = page.params[name];
      try {
        return text === undefined ? fallback : parse(text);
      } catch (error) {
        faults.push(page.words.link.damaged(name, errorSentence(error, page.language)));
        return fallback;
      }
    },
    /** A notice for each bad value that was read. */
    notices: () => faults.map((fault) => html`<p class="fault" role="alert">${fault}</p>`),
  };
}
