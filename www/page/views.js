// Shows one view at a time. Each but the first is loaded when it is first opened.

import { errorSentence } from "../locales/errors.js";

/** @import { Page } from "./page.js" */

/**
 * A view lives as long as the page, and follows it by `page.onChange` and `page.onLanguage`.
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {import("../player/model/playback.js").Playback} [playback] For the page's keys.
 * @property {(file: File) => void} [takeFile] For a file that is dropped while it is on show.
 */

/** @type {Partial<Record<Page["view"], () => Promise<{ createView(page: Page): View }>>>} */
const LOADERS = {
  check: () => import("./check/view.js"),
  lab: () => import("./lab/view.js"),
  files: () => import("./files/view.js"),
};

/**
 * @param {Page} page
 * @param {HTMLElement} main
 * @param {View} watch
 * @returns {() => View | undefined} The view on show.
 */
export function followViews(page, main, watch) {
  /** @type {Map<Page["view"], View | undefined>} A view that is being loaded has no value yet. */
  const views = new Map([["watch", watch]]);

  /** @param {Page["view"]} name */
  async function load(name) {
    views.set(name, undefined);
    try {
      const view = (await LOADERS[name]?.())?.createView(page);
      if (view) main.append(view.element);
      views.set(name, view);
      page.update({});
    } catch (error) {
      views.delete(name);
      page.update({ view: "watch" });
      page.notice.fault(`${page.words.viewFailed} ${errorSentence(error, page.language)}`);
    }
  }

  page.onChange(() => {
    // Without the engine only the player has anything to say.
    const shown = page.session ? page.view : "watch";
    if (!views.has(shown)) load(shown);
    for (const [name, view] of views) if (view) view.element.hidden = name !== shown;
  });
  return () => views.get(page.view);
}
