import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import en from "../../locales/en/share.js";
import { playerWords } from "../../locales/player.js";
import zh from "../../locales/zh/share.js";
import { button } from "../../ui/buttons.js";
import { writeLink } from "../link.js";
import { VIEWS } from "../views.js";
import { addressField } from "./address.js";
import { isExercise, optionFor, rememberOption, sharedPlace } from "./contents.js";
import { openFigure } from "./figure.js";
import { embedScript, savedPage } from "./files.js";
import { createPictures } from "./pictures/dialog.js";
import { qrCode } from "./qr.js";
import { frameSnippet, tagSnippet } from "./snippets.js";
import { createStatus } from "./status.js";

/** @import { Place } from "../link.js" */
/** @import { Words } from "./status.js" */

/**
 * The ways to share what is on screen.
 * @param {import("../page.js").Page} page
 * @param {Place} onScreen
 * @param {string} firstLink The link that Share tried to copy as it opened.
 * @param {boolean} isCopied
 */
export function openShare(page, onScreen, firstLink, isCopied) {
  const words = { en, zh }[page.language];
  const { language } = page;
  const option = optionFor(onScreen);
  const shared = () => sharedPlace(onScreen, option);
  const status = createStatus(page, words);
  const address = addressField(words, () => status.recopy());
  const { hasPlayer } = VIEWS[onScreen.view];
  const pictures = hasPlayer && createPictures(page, words, onScreen.player, fileStem(onScreen));
  const link = { words: words.link, text: () => address.site().href + writeLink(shared()) };
  const tag = { words: words.tag, text: () => tagSnippet(shared()) };
  const frame = {
    words: words.frame,
    text: () => frameSnippet(address.site(), shared(), playerWords(language, page.problem).player),
  };
  /** @type {string | undefined} The link in the file that was last saved. */
  let savedHash;
  status.reportCopy(link, firstLink, isCopied);

  function optionBox() {
    if (!option) return nothing;
    /** @param {{ target: HTMLInputElement }} event */
    const onChange = ({ target }) => {
      option.isOn = target.checked;
      rememberOption(option);
      status.recopy(target);
    };
    return html`<label><input type="checkbox" .checked=${option.isOn} @change=${onChange}
      >${words.options[option.name]}</label>`;
  }

  async function saveFile() {
    const place = shared();
    const hash = writeLink(place);
    const step = hasPlayer && !place.isFresh ? `-step-${place.player.step}` : "";
    const keys = option?.name === "keys" && option.isOn ? "-with-keys" : "";
    if (await status.save(`${fileStem(place)}${step}${keys}.html`, () => savedPage(hash)))
      savedHash = hash;
    page.redraw();
  }

  function fileHint() {
    const isOld = savedHash !== undefined && savedHash !== writeLink(shared());
    if (isOld) return html`<b class="is-old" role="alert">${words.file.isOld}</b>`;
    return onScreen.view === "solver" ? words.file.hintWithoutPython : words.file.hint;
  }

  function playerSections() {
    if (!pictures) return nothing;
    const hasWords = onScreen.view === "learn" || shared().lesson !== undefined;
    return [
      section(words.picture, pictures.hint(shared().isFresh), pictures.buttons(status)),
      section(words.tag.name, hasWords ? words.tag.hintWithoutLesson : words.tag.hint, [
        status.copyable(tag),
        html`<div class="actions more">${button(words.figure.open, () => openFigure(page, words, shared()))}
          ${button(words.script, () => status.save("embed.js", embedScript))}</div>`,
      ]),
      section(
        words.frame.name,
        hasWords ? words.frame.hintWithoutLesson : words.frame.hint,
        status.copyable(frame),
      ),
    ];
  }

  function render() {
    const text = link.text();
    const [included, excluded] = summaryOf(shared(), words.summaries);
    return html`${status.render()}
    <div class="share">
      <div class="share-summary">
        <p>${included} ${excluded ? html`<b>${excluded}</b>` : nothing}</p>${optionBox()}
      </div>
      <div class="share-code">${guard([text], () => qrCode(text, words.code) ?? html`<p>${words.tooLong}</p>`)}</div>
      <div class="share-sections">
        ${address.render()}
        ${section(words.link.name, "", status.copyable(link, { isSelected: !isCopied }))}
        ${section(words.file.name, fileHint(), button(words.file.save, saveFile))}
        ${playerSections()}
      </div>
    </div>`;
  }

  page.openDialog({ title: page.words.share, render });
}

/**
 * @param {Place} place
 * @param {Words["summaries"]} words
 * @returns {string[]} What the reader will get, and anything on screen that they won't.
 */
function summaryOf(place, words) {
  const { view, params, player, lesson, isFresh } = place;
  if (isFresh) return [words.fresh, words.noAttempt];
  if (isExercise(place)) {
    return [player.panels?.includes("practice") ? words.practice : words.predict, words.noAttempt];
  }
  if (view === "watch") return lesson ? words.lesson : words.race;
  if (view === "lab" && params.source === "file") return words.labWithFile;
  if (view === "worksheet" && params["sheet-seed"] !== undefined) return words.worksheetWithKeys;
  return words[view];
}

/**
 * How the names of saved files begin.
 * @param {Place} place
 */
function fileStem({ view, lesson, player }) {
  if (view !== "watch" || lesson) return `undoku-${view === "watch" ? lesson?.id : view}`;
  // A Sudoku's text is too long for a name, but `queens:8` is one.
  const name = player.puzzle?.includes(":") ? player.puzzle.replace(":", "-") : "puzzle";
  return `undoku-${name}${"all-solutions" in player ? "-all-solutions" : ""}`;
}

/**
 * @param {string} title
 * @param {unknown} hint
 * @param {unknown} controls
 */
function section(title, hint, controls) {
  return html`<section><h3>${title}</h3> <span class="note">${hint}</span>
    <div class="actions">${controls}</div></section>`;
}
