// The teacher's guide, which the build takes from the docs.

import { html } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import en from "../../../docs/teaching.md";
import zh from "../../../docs/teaching.zh.md";

/**
 * @param {import("../page.js").Page} page
 * @returns {import("../views.js").View}
 */
export function createView(page) {
  return {
    render: () =>
      html`<article class="guide" tabindex="0">${unsafeHTML({ en, zh }[page.language])}</article>`,
  };
}
