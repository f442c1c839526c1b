// What Share's dialogs have in common.

import { html } from "lit-html";
import { button, copyText } from "../../player/shared.js";
import { download } from "../download.js";

/**
 * @typedef {object} Sharing
 * @property {typeof import("../../locales/en/share.js").default} words
 * @property {import("../link.js").Place} place What was on screen when Share was pressed.
 * @property {string} baseName How the names of its files begin.
 * @property {string} stillName The same, with the step.
 * @property {ReturnType<typeof newStatus>} status
 */

/**
 * A dialog's line of news.
 * @param {import("../page.js").Page} page
 * @param {Sharing["words"]} words
 */
export function newStatus(page, words) {
  let news = { text: "", isFault: false };

  /** @param {string} text */
  function tell(text, isFault = false) {
    news = { text, isFault };
    page.redraw();
  }

  return {
    tell,
    /**
     * Downloads a file, and tells how that went.
     * @param {string} name
     * @param {() => Blob | Promise<Blob>} make
     */
    async save(name, make, summary = "") {
      try {
        download(name, await make());
        tell(`${summary} ${words.saved(name)}`.trim());
      } catch {
        tell(words.notSaved(name), true);
      }
    },
    /**
     * A text to copy, with its button.
     * @param {string} label
     * @param {string} text
     * @param {{ label: string, done: string }} copy
     * @param {number} [rows]
     * @param {boolean} [isSelected] It starts selected, for the reader to copy by hand.
     */
    copyable(label, text, copy, rows = 1, isSelected = false) {
      /** @param {Event} event */
      async function onCopy({ target }) {
        const source = /** @type {HTMLElement} */ (target);
        const isCopied = await copyText(text, source);
        if (!isCopied) source.parentElement?.querySelector("textarea")?.focus();
        tell(isCopied ? copy.done : words.notCopied, !isCopied);
      }
      const select = (/** @type {Event} */ { target }) =>
        /** @type {HTMLTextAreaElement} */ (target).select();
      return html`<textarea readonly rows=${rows} wrap="off" aria-label=${label} .value=${text}
        ?autofocus=${isSelected} @focus=${select}></textarea>${button(copy.label, onCopy)}`;
    },
    render: () =>
      html`<p class="share-status" role="status" ?data-fault=${news.isFault}>${news.text}</p>`,
  };
}
