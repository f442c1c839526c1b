import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import en from "../../locales/en/share.js";
import { PLAYER_WORDS } from "../../locales/player.js";
import zh from "../../locales/zh/share.js";
import { button, copyText } from "../../player/shared.js";
import { download } from "../download.js";
import { writeLink } from "../link.js";
import { VIEWS } from "../views.js";
import { addressField } from "./address.js";
import { embedScript, savedPage } from "./files.js";
import { pictureOf, toPng, toSvg } from "./picture.js";
import { qrCode } from "./qr.js";
import { frameSnippet, tagSnippet } from "./snippets.js";

/**
 * The ways to share what is on screen.
 * @param {import("../page.js").Page} page
 * @param {boolean} isLinkCopied
 */
export function openShare(page, isLinkCopied) {
  const words = { en, zh }[page.language];
  const { place, language } = page;
  const fileName = `undoku-${place.lesson?.id ?? "puzzle"}-step-${place.player.step}`;
  const address = addressField(words, () => tell(""));
  const options = { hasCaptions: true, isDark: false };
  let status = {
    text: isLinkCopied ? words.copyLink.done : words.notCopied,
    isFault: !isLinkCopied,
  };

  /** @param {string} text */
  function tell(text, isFault = false) {
    status = { text, isFault };
    page.redraw();
  }

  /**
   * @param {string} label
   * @param {string} text
   * @param {{ label: string, done: string }} copy
   */
  function copyable(label, text, copy, rows = 1) {
    /** @param {Event} event */
    async function onCopy({ target }) {
      const source = /** @type {HTMLElement} */ (target);
      const isCopied = await copyText(text, source);
      if (!isCopied) source.parentElement?.querySelector("textarea")?.focus();
      tell(isCopied ? copy.done : words.notCopied, !isCopied);
    }
    const select = (/** @type {Event} */ { target }) =>
      /** @type {HTMLTextAreaElement} */ (target).select();
    const needsHand = !isLinkCopied && label === words.link;
    return html`<textarea readonly rows=${rows} wrap="off" aria-label=${label} .value=${text}
      ?autofocus=${needsHand} @focus=${select}></textarea>${button(copy.label, onCopy)}`;
  }

  /**
   * @param {string} label
   * @param {string} name
   * @param {() => Blob | Promise<Blob>} make
   */
  function saveButton(label, name, make) {
    return button(label, async () => {
      try {
        download(name, await make());
        tell(words.saved(name));
      } catch {
        tell(words.notSaved(name), true);
      }
    });
  }

  /** @type {(name: keyof typeof options, label: string) => unknown} */
  const option = (name, label) =>
    html`<label><input type="checkbox" ?checked=${options[name]}
      @change=${() => (options[name] = !options[name])}>${label}</label>`;

  function waysForPlayer() {
    const picture = () => pictureOf(place.player, language, options);
    const frame = frameSnippet(address.site(), place, PLAYER_WORDS[language].player);
    return [
      way(words.picture, words.pictureHint, [
        saveButton("SVG", `${fileName}.svg`, () => picture().then(toSvg)),
        saveButton("PNG", `${fileName}.png`, () => picture().then(toPng)),
        option("hasCaptions", words.captions),
        option("isDark", words.dark),
      ]),
      way(words.tag, words.tagHint, [
        copyable(words.tag, tagSnippet(place), words.copyTag, 4),
        saveButton(words.script, "embed.js", embedScript),
      ]),
      way(words.frame, words.frameHint, copyable(words.frame, frame, words.copyFrame)),
    ];
  }

  function render() {
    const link = address.site().href + writeLink(place);
    const save = saveButton(words.save, `${fileName}.html`, () => savedPage(writeLink(place)));
    return html`<p class="share-status" role="status" ?data-fault=${status.isFault}>${status.text}</p>
    <div class="share">
      <div class="share-code">${guard([link], () => qrCode(link, words.code) ?? html`<p>${words.tooLong}</p>`)}</div>
      <div class="share-ways">
        ${address.render()}
        ${way(words.link, "", copyable(words.link, link, words.copyLink))}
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
