// The bar at the top, and what stands in for it in a presentation.

import { html, nothing } from "lit-html";
import { LANGUAGE_TAGS } from "../locales/language.js";
import { button, icon, iconButton } from "../ui/buttons.js";
import { menu, menuItem } from "../ui/menu.js";
import { openHelp } from "./help.js";
import { lessonItems } from "./lessons/strip.js";
import { IS_PHONE, isDark, setPresenting } from "./media.js";
import { share } from "./share/share.js";
import { VIEW_NAMES, VIEWS } from "./views.js";

/** @import { Page } from "./page.js" */
/** @import { ViewName } from "./views.js" */

/** A phone's header has room for this many views. */
const PHONE_TABS = 2;

/** @param {Page} page */
export function header(page) {
  const { words, state } = page;
  const isPhone = IS_PHONE.matches;
  const tabs = VIEW_NAMES.filter((name) => !VIEWS[name].isMinor).slice(
    0,
    isPhone ? PHONE_TABS : undefined,
  );
  const lang = page.language === "en" ? "zh" : "en";
  const switchLanguage = () => page.prefer({ lang });
  const more = [
    VIEW_NAMES.filter((name) => !tabs.includes(name)).map((name) => viewItem(page, name)),
    addScreenItem(page),
    html`<hr>`,
    isPhone ? menuItem(words.otherLanguage, switchLanguage) : nothing,
    menuItem(words.themes[isDark(page) ? "light" : "dark"], () =>
      page.prefer({ theme: isDark(page) ? "light" : "dark" }),
    ),
    isPhone ? nothing : menuItem(words.help.title, () => openHelp(page)),
  ];
  const tab = (/** @type {ViewName} */ name) =>
    name === page.view
      ? html`<b aria-current="page">${words.views[name]}</b>`
      : button(words.views[name], () => goTo(page, name), {
          class: "quiet",
          isDisabled: !state.isReady,
        });
  const wideTools = html`<button type="button" class="quiet" lang=${LANGUAGE_TAGS[lang]}
      @click=${switchLanguage}>${words.otherLanguage}</button>
    ${button(words.present, () => setPresenting(page, true), { isDisabled: !state.isReady })}`;
  const moreLabel =
    tabs.includes(page.view) || isPhone ? words.more : html`<b>${words.views[page.view]}</b>`;
  return html`<h1>Undoku</h1>
    <nav aria-label=${words.navigation}>
      ${tabs.map(tab)}${menu(moreLabel, more, { class: "quiet" })}
    </nav>
    <div class="header-tools">
      ${isPhone ? nothing : wideTools}
      ${button(words.share, (event) => share(page, event), { isDisabled: !state.isReady })}
    </div>`;
}

/**
 * A way to any view or lesson, and a way out.
 * @param {Page} page
 */
export function presentBar(page) {
  const { words } = page;
  const items = html`<div class="views">${VIEW_NAMES.map((name) => viewItem(page, name))}</div>
    ${addScreenItem(page)}${lessonItems(page)}`;
  return html`<div class="present-bar">
    ${menu(icon("list"), items, { name: words.goTo, isIcon: true })}
    ${iconButton("close", words.stopPresenting, () => setPresenting(page, false))}
  </div>`;
}

/** @param {Page} page */
function addScreenItem(page) {
  if (!page.state.isReady || page.view === "lectures") return nothing;
  return menuItem(page.words.addScreen, () => page.withLecturer(({ addScreen }) => addScreen()));
}

/**
 * @param {Page} page
 * @param {ViewName} name
 */
function viewItem(page, name) {
  return menuItem(page.words.views[name], () => goTo(page, name), {
    isCurrent: name === page.view,
  });
}

/** @type {(page: Page, name: ViewName) => void} A notice is about the view that it came in. */
function goTo(page, name) {
  page.update({ notice: undefined });
  page.show(name);
}
