// The dialog that hands out a review, as a file or a link.

import { html, nothing } from "lit-html";
import en from "../../../locales/en/share.js";
import zh from "../../../locales/zh/share.js";
import { button } from "../../../ui/buttons.js";
import { writeLink } from "../../link.js";
import { addressField } from "../../share/address.js";
import { savedPage } from "../../share/files.js";
import { createStatus } from "../../share/status.js";
import { packReview } from "./format.js";

/** Some mail and chat programs cut a longer link. */
const LONG_LINK = 2000;

/**
 * @param {import("../view.js").Context} context
 * @param {import("./format.js").Guest} review
 */
export async function openSendDialog({ page, words: { sent: words } }, review) {
  page.shownPlayer?.pause();
  const [bare, whole] = await Promise.all(
    [false, true].map((withCode) => packReview(review, withCode)),
  );
  const shareWords = { en, zh }[page.language];
  const status = createStatus(page, shareWords);
  const address = addressField(shareWords, () => status.recopy());
  let withCode = false;
  const hash = () =>
    writeLink({
      view: "solver",
      isBare: false,
      player: {},
      params: { review: withCode ? whole : bare },
    });
  const link = { words: shareWords.link, text: () => address.site().href + hash() };
  const fileName = () =>
    `${review.name.replace(/[^\p{L}\p{N}]+/gu, "-")}-review${withCode ? "-with-code" : ""}.html`;

  /** @param {{ target: HTMLInputElement }} event */
  function onTick({ target }) {
    withCode = target.checked;
    status.recopy(target);
  }

  const render = () => html`${status.render()}
    <p>${words.holds(review.name)} <b>${withCode ? words.hasCode : words.hasNoCode}</b></p>
    ${review.code === undefined ? nothing : html`<div class="share-summary"><label><input type="checkbox" @change=${onTick}>${words.includeCode}</label></div>`}
    <div class="actions">
      ${button(words.save, () => status.save(fileName(), () => savedPage(hash())), { class: "primary" })}
      <span class="note">${words.fileHint}</span>
    </div>
    ${address.render()}
    <div class="actions">${status.copyable(link)}</div>
    ${link.text().length > LONG_LINK ? html`<p class="note">${words.longLink}</p>` : nothing}`;
  // A second click may have come meanwhile.
  if (page.state.dialogs.length === 0)
    page.openDialog({ title: words.title, class: "send-dialog", render });
}
