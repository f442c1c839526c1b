// Code that is not the reader's own: a submission of the class, or a review that was sent. It is a
// plain listing, since a saved page has no editor.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { pythonTools } from "#python";
import { button } from "../../ui/buttons.js";

/** @import { Context } from "./view.js" */

const MOST_LINES = 5000;
const resizing = new ResizeObserver(([{ target }]) => revealLit(target));

/**
 * @param {Context} context
 * @param {import("./sent/format.js").Guest} guest
 */
export function guestPane({ page, words: { guest: words }, actions }, { name, code, isCut }) {
  const isSent = page.params.review !== undefined;
  const copy = () => actions.addDraft("code", code ?? "", { name });
  const lines = () => code?.split(/\r\n?|\n/, MOST_LINES).map((line) => html`<li>${line}</li>`);
  return html`<div class="actions">
      ${button(isSent ? words.close : words.toClass, () => (isSent ? actions.setMode("code") : actions.showClass()))}
      ${code && pythonTools ? button(words.copy, copy) : nothing}
    </div>
    <h2 class="task">${name}</h2>
    ${
      code === undefined
        ? html`<div class="attachment"><p>${words.noCode}</p><b class="lit-line"></b></div>`
        : html`<ol class="guest-code" tabindex="0" aria-label=${name}>${guard([code], lines)}</ol>`
    }
    ${isSent ? html`<p class="note">${words.isSent} ${isCut ? words.isCut : ""}</p>` : nothing}`;
}

/**
 * Stands in place of a review that can't be opened.
 * @param {Context} context
 * @param {"damaged" | "newer"} fault
 */
export function refusal({ words, actions }, fault) {
  return html`<div class="view">
    <p class="fault" role="alert">${words.sent[fault]}</p>
    <div class="actions">${button(words.guest.close, () => actions.setMode("code"))}</div>
  </div>`;
}

/**
 * It is called at each step, which is too often to draw the page.
 * @param {Context} context
 * @param {import("./editor.js").Light} light
 */
export function lightGuestLine({ words }, light) {
  const named = document.querySelector(".solver .lit-line");
  if (named) named.textContent = light ? words.line(light.line) : "";
  const listing = document.querySelector(".guest-code");
  const line = light && listing?.children[light.line - 1];
  const className = light?.isFault ? "lit at-fault" : "lit";
  if (line?.className === className) return;
  listing?.querySelector(".lit")?.removeAttribute("class");
  if (!listing || !line) return;
  line.className = className;
  revealLit(listing);
  resizing.disconnect();
  resizing.observe(listing);
}

/** @param {Element} listing */
function revealLit(listing) {
  const line = listing.querySelector(".lit");
  if (!(line instanceof HTMLElement)) return;
  const top = line.offsetTop - listing.scrollTop;
  const isInSight = top >= 0 && top + line.offsetHeight <= listing.clientHeight;
  if (!isInSight) listing.scrollTop = line.offsetTop - listing.clientHeight / 2;
}
