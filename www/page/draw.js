// Draws the whole page from its state.

import { html, noChange, nothing, render } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { LANGUAGE_TAGS } from "../locales/language.js";
import { button, iconButton } from "../ui/buttons.js";
import { paintCanvases } from "../ui/canvas.js";
import { header, presentBar } from "./header.js";
import { isDark, layoutOf, playerLayoutOf } from "./media.js";
import { VIEW_NAMES, VIEWS } from "./views.js";

/** @import { Page } from "./page.js" */

/**
 * @param {Page} page
 * @param {{ top: HTMLElement, main: HTMLElement }} frame
 */
export function drawPage(page, { top, main }) {
  const { documentElement, body } = document;
  const { isPresenting, isBare, dialogs } = page.state;
  const [layout, theme] = [layoutOf(page), isDark(page) ? "dark" : "light"];
  if (document.title !== page.words.title) document.title = page.words.title;
  setAttributes(documentElement, {
    lang: LANGUAGE_TAGS[page.language],
    "data-theme": theme,
    "data-layout": layout,
  });
  setAttributes(body, {
    "data-layout": layout,
    "data-presenting": isPresenting ? "" : null,
    "data-bare": isBare ? "" : null,
  });
  setAttributes(page.player, {
    lang: page.language,
    theme,
    layout: playerLayoutOf(page),
  });

  render(header(page), top);
  const open = repeat(
    dialogs,
    (each) => each,
    (each) => dialog(page, each),
  );
  const lecture = page.lecturer?.render() ?? nothing;
  render(
    [lecture, views(page), notice(page), isPresenting ? presentBar(page) : nothing, open],
    main,
  );
  for (const closed of main.querySelectorAll("dialog")) if (!closed.open) closed.showModal();
  paintCanvases(main);
}

/**
 * Writes only a change, as every player on the page watches these elements.
 * @param {Element} element
 * @param {Record<string, string | null>} attributes
 */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

/** @param {Page} page */
function views(page) {
  // Without the engine only the player has anything to say.
  const shown = page.state.isReady ? page.view : "watch";
  const view = page.views.get(shown);
  const hasPlayer = VIEWS[shown].hasPlayer && view !== undefined;
  const others = VIEW_NAMES.filter((name) => !VIEWS[name].hasPlayer).map(
    (name) => html`<div class="frame" tabindex="-1" ?hidden=${name !== shown}
      >${name === shown ? (view?.render() ?? nothing) : noChange}</div>`,
  );
  return html`<div class="frame view ${hasPlayer ? shown : ""}" ?hidden=${!hasPlayer}>
    ${hasPlayer ? view.render() : noChange}${page.player}${hasPlayer ? view.renderBelow?.() : noChange}
  </div>${others}`;
}

/**
 * The page's one line for news and faults. It floats, so that nothing moves when it comes.
 * @param {Page} page
 */
function notice(page) {
  const { notice: shown } = page.state;
  const dismiss = { label: page.words.dismiss, act: () => page.update({ notice: undefined }) };
  const { label, act } = shown?.action ?? dismiss;
  return html`<div class="notice" role="status">${
    shown &&
    html`<div class=${shown.isFault ? "fault" : "news"}><p>${shown.text}</p>${button(label, act)}${
      shown.action && iconButton("close", dismiss.label, dismiss.act)
    }</div>`
  }</div>`;
}

/**
 * @param {Page} page
 * @param {import("./page.js").Dialog} shown
 */
function dialog(page, shown) {
  const close = () => page.closeDialog(shown);
  return html`<dialog class=${shown.class ?? nothing} aria-label=${shown.title} @cancel=${close} @close=${close}>
    <div class="dialog-header"><h2>${shown.title}</h2>${iconButton("close", page.words.close, close)}</div>
    ${shown.render()}
  </dialog>`;
}
