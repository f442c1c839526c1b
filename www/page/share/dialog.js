import en from "../../locales/en/share.js";
import { PLAYER_WORDS } from "../../locales/player.js";
import zh from "../../locales/zh/share.js";
import { copyText } from "../../player/clipboard.js";
import { button, h, setAttribute, setChildren, setText } from "../../player/dom.js";
import { openDialog } from "../dialog.js";
import { download } from "../download.js";
import { writeLink } from "../link.js";
import { AddressField } from "./address-field.js";
import { embedScript, savedPage } from "./files.js";
import { measureSizes } from "./heights.js";
import { pictureOf, toPng, toSvg } from "./picture.js";
import { qrCode } from "./qr.js";
import { frameSnippet, playerAttributes, tagSnippet } from "./snippets.js";

/** @import { Child } from "../../player/dom.js" */

/**
 * Opens the ways to share what is on screen, and copies its link.
 * @param {import("../page.js").Page} page
 */
export function openShare(page) {
  page.player.pause();
  const words = { en, zh }[page.language];
  const { link } = page;
  const attributes = playerAttributes(link);
  const fileName = `undoku-${link.lesson ?? "puzzle"}-step-${link.step}`;
  const sizes = measureSizes(attributes);
  const address = new AddressField(words, write);
  const status = h("p", { class: "share-status", role: "status" });
  const code = h("div", { class: "share-code" });
  const [linkField, tagField, frameField] = [words.link, words.tag, words.frame].map(snippetField);
  const [captions, dark] = [true, false].map((checked) =>
    h("input", { type: "checkbox", checked }),
  );

  tagField.rows = 4;

  async function write() {
    tell("");
    linkField.value = address.site.href + writeLink(link);
    setChildren(code, qrCode(linkField.value, words.code) ?? h("p", {}, words.tooLong));
    const measured = await sizes;
    const title = PLAYER_WORDS[page.language].player;
    tagField.value = tagSnippet(attributes, measured);
    frameField.value = frameSnippet(address.site, attributes, measured, title);
  }

  /** @param {string} text */
  function tell(text, isFault = false) {
    setText(status, text);
    setAttribute(status, "data-fault", isFault);
  }

  /**
   * @param {HTMLTextAreaElement} field
   * @param {{ label: string, done: string }} texts
   */
  function copyButton(field, { label, done }) {
    const element = button(label, async () => {
      if (!field.value) await sizes;
      const isCopied = await copyText(field.value, element);
      if (!isCopied) field.focus();
      tell(isCopied ? done : words.notCopied, !isCopied);
    });
    return element;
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

  async function picture() {
    const session = /** @type {NonNullable<typeof page.session>} */ (page.session);
    await session.race.settled;
    const options = { isDark: dark.checked, hasCaptions: captions.checked };
    return pictureOf(session, page.language, options);
  }

  const copyLink = copyButton(linkField, words.copyLink);
  const ways = h(
    "div",
    { class: "share-ways" },
    address.element,
    way(words.link, "", linkField, copyLink),
    way(
      words.oneFile,
      words.oneFileHint,
      saveButton(words.save, `${fileName}.html`, () => savedPage(writeLink(link))),
    ),
  );
  const waysForPlayer = [
    way(
      words.picture,
      words.pictureHint,
      saveButton("SVG", `${fileName}.svg`, () => picture().then(toSvg)),
      saveButton("PNG", `${fileName}.png`, () => picture().then(toPng)),
      h("label", {}, captions, words.captions),
      h("label", {}, dark, words.dark),
    ),
    way(
      words.tag,
      words.tagHint,
      tagField,
      copyButton(tagField, words.copyTag),
      saveButton(words.script, "embed.js", embedScript),
    ),
    way(words.frame, words.frameHint, frameField, copyButton(frameField, words.copyFrame)),
  ];
  if (page.view === "watch") ways.append(...waysForPlayer);
  const dialog = openDialog(page, page.words.share, h("div", { class: "share" }, code, ways));
  dialog.querySelector("h2")?.after(status);
  write();
  copyLink.click();
}

/** @param {string} label */
function snippetField(label) {
  const props = { readonly: true, rows: 1, wrap: "off", "aria-label": label };
  const field = h("textarea", { ...props, onfocus: () => field.select() });
  return field;
}

/**
 * @param {string} title
 * @param {string} hint
 * @param {Child[]} controls
 */
function way(title, hint, ...controls) {
  return h(
    "section",
    {},
    h("h3", {}, title),
    " ",
    hint && h("span", { class: "note" }, hint),
    h("div", { class: "actions" }, ...controls),
  );
}
