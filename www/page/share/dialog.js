import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import en from "../../locales/en/share.js";
import { PLAYER_WORDS } from "../../locales/player.js";
import zh from "../../locales/zh/share.js";
import { button } from "../../player/shared.js";
import { writeLink } from "../link.js";
import { VIEWS } from "../views.js";
import { addressField } from "./address.js";
import { openFigure } from "./figure.js";
import { embedScript, savedPage } from "./files.js";
import { openPictures, stillButtons } from "./pictures/dialog.js";
import { contentsOnScreen, openSession, pictureOf } from "./pictures/picture.js";
import { qrCode } from "./qr.js";
import { newStatus } from "./sharing.js";
import { frameSnippet, tagSnippet } from "./snippets.js";

/**
 * The ways to share what is on screen.
 * @param {import("../page.js").Page} page
 * @param {boolean} isLinkCopied
 */
export function openShare(page, isLinkCopied) {
  const words = { en, zh }[page.language];
  const { place, language } = page;
  const baseName = `undoku-${place.lesson?.id ?? "puzzle"}`;
  const stillName = `${baseName}-step-${place.player.step}`;
  const status = newStatus(page, words);
  const sharing = { words, place, baseName, stillName, status };
  const address = addressField(words, () => status.tell(""));
  const contents = contentsOnScreen(place.player);
  status.tell(isLinkCopied ? words.copyLink.done : words.notCopied, !isLinkCopied);

  let isFresh = false;
  function freshOption() {
    if (!place.player.panels?.includes("practice") || place.view !== "watch") return nothing;
    function toggle() {
      isFresh = !isFresh;
      status.tell("");
    }
    return html`<label><input type="checkbox" @change=${toggle}>${words.fresh}</label>`;
  }

  function takePicture() {
    const session = openSession(place.player);
    return pictureOf(session, language, contents).finally(() => session.free());
  }

  function waysForPlayer() {
    const frame = frameSnippet(address.site(), place, PLAYER_WORDS[language].player);
    return [
      way(words.picture, words.pictureHint, [
        stillButtons(sharing, takePicture),
        button(words.morePictures, () => openPictures(page, sharing, contents)),
      ]),
      way(words.tag, words.tagHint, [
        status.copyable(words.tag, tagSnippet(place), words.copyTag, 4),
        button(words.figure.open, () => openFigure(page, sharing)),
        button(words.script, () => status.save("embed.js", embedScript)),
      ]),
      way(words.frame, words.frameHint, status.copyable(words.frame, frame, words.copyFrame)),
    ];
  }

  function render() {
    const link = address.site().href + writeLink(place) + (isFresh ? "&fresh" : "");
    const save = button(words.save, () =>
      status.save(`${stillName}.html`, () => savedPage(writeLink(place))),
    );
    return html`${status.render()}
    <div class="share">
      <div class="share-code">${guard([link], () => qrCode(link, words.code) ?? html`<p>${words.tooLong}</p>`)}</div>
      <div class="share-ways">
        ${address.render()}
        ${way(words.link, "", [status.copyable(words.link, link, words.copyLink, 1, !isLinkCopied), freshOption()])}
        ${way(words.oneFile, words.oneFileHint, save)}
        ${VIEWS[place.view].hasPlayer ? waysForPlayer() : nothing}
      </div>
    </div>`;
  }

  page.openDialog({ title: page.words.share, render });
}

/**
 * @param {string} title
 * @param {string} hint
 * @param {unknown} controls
 */
function way(title, hint, controls) {
  return html`<section><h3>${title}</h3> <span class="note">${hint}</span>
    <div class="actions">${controls}</div></section>`;
}
