import { LANGUAGE_TAGS } from "../locales/language.js";
import { button, h, iconButton, setAttribute, setChildren } from "../player/dom.js";
import { openHelp } from "./help.js";
import { VIEWS } from "./page.js";
import { setPresenting } from "./present.js";
import { shareButton } from "./share/button.js";
import { isDark } from "./theme.js";

const CONTRAST = "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2v12M9.5 3v10M11 3.5v9M12.5 5v6";

/**
 * The bar at the top: the views, the language, the theme, Present and Share.
 * @param {import("./page.js").Page} page
 * @param {HTMLElement} header
 */
export function fillHeader(page, header) {
  /** @type {HTMLElement[]} */
  let tabs = [];
  /** @type {HTMLElement[]} */
  let needEngine = [];

  page.onLanguage(() => {
    const { words } = page;
    const other = page.language === "en" ? "zh" : "en";
    const hadFocus = header.matches(":focus-within");
    const language = button(words.otherLanguage, () => page.update({ language: other }), {
      class: "quiet",
      lang: LANGUAGE_TAGS[other],
    });
    const theme = iconButton(CONTRAST, words.theme, () =>
      page.setAttributes({ theme: isDark(page) ? "light" : "dark" }),
    );
    const help = button("?", () => openHelp(page), {
      class: "icon keys",
      "aria-label": words.help.title,
      title: words.help.title,
    });
    const present = button(words.present, () => setPresenting(page, true), { class: "present" });
    const share = shareButton(page);
    tabs = VIEWS.map((view) =>
      button(words.views[view], () => page.update({ view }), { class: "quiet" }),
    );
    needEngine = [...tabs, present, share];
    setChildren(
      header,
      h("h1", {}, "Undoku"),
      h("nav", { "aria-label": words.navigation }, ...tabs),
      h("div", { class: "header-tools" }, language, theme, help, present, share),
    );
    if (hadFocus) language.focus();
  });

  page.onChange(() => {
    for (const [index, tab] of tabs.entries())
      setAttribute(tab, "aria-current", VIEWS[index] === page.view && "page");
    for (const control of needEngine) setAttribute(control, "disabled", !page.session);
  });
}
