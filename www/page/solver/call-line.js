// The line that starts a student's code, which they can edit.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button } from "../../ui/buttons.js";
import { submitting } from "../fields.js";

/**
 * @param {import("./view.js").Context} context
 * @param {string} line The page's own, which shows until the student writes one.
 * @param {string | false} help
 */
export function callLine({ drafts, actions, words }, line, help) {
  const written = drafts.current.call;
  /** @param {{ target: HTMLInputElement }} event */
  const onInput = ({ target }) => drafts.setCall(target.value || " ");
  const automatic = () => {
    drafts.setCall("");
    actions.run();
  };
  return html`<form class="note setting" @submit=${submitting(actions.run)}>
      <label>${words.code.call}<input spellcheck="false" autocapitalize="off" autocomplete="off"
        .value=${live(written ? written.trimStart() : line)} @input=${onInput}></label>
      ${written ? button(words.code.automatic, automatic, { class: "quiet" }) : nothing}
    </form>
    ${help ? html`<p class="note">${help}</p>` : nothing}`;
}
