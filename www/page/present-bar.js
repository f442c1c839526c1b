import { h, iconButton, setChildren } from "../player/dom.js";
import { CLOSE_ICON } from "./dialog.js";
import { lessonItems } from "./lessons/strip.js";
import { menu, menuItem } from "./menu.js";
import { VIEWS } from "./page.js";
import { setPresenting } from "./present.js";

const LIST_ICON = "M3 4h10M3 8h10M3 12h10";

/**
 * What stands in for the header in a presentation: a way to any view or lesson, and a way out.
 * @param {import("./page.js").Page} page
 */
export function createPresentBar(page) {
  const bar = h("div", { class: "present-bar at-end" });
  page.onLanguage(() => {
    const { words } = page;
    /** @param {() => void} close */
    const places = (close) => {
      const views = VIEWS.map((view) =>
        menuItem(words.views[view], "", () => {
          close();
          page.update({ view });
        }),
      );
      return [h("div", { class: "views" }, ...views), ...lessonItems(page, close)];
    };
    const leave = iconButton(CLOSE_ICON, words.stopPresenting, () => setPresenting(page, false));
    setChildren(bar, menu(words.goTo, places, LIST_ICON), leave);
  });
  page.onChange(() => {
    bar.hidden = !page.isPresenting;
  });
  return bar;
}
