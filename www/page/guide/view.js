// The teacher's guide, which the build takes from the docs.

import { html } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import markup from "../../../docs/teaching.md";

/** @returns {import("../views.js").View} */
export function createView() {
  return {
    render: () =>
      html`<article class="guide" lang="en" tabindex="0">${unsafeHTML(markup)}</article>`,
  };
}
