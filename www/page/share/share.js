import { errorSentence } from "../../locales/errors.js";
import { copyText } from "../../ui/clipboard.js";
import { writeLink } from "../link.js";
import { optionFor, sharedPlace } from "./contents.js";
import { siteAddress } from "./site.js";

/**
 * Copies the link to what is on screen, and opens the other ways to share it.
 * @param {import("../page.js").Page} page
 * @param {Event} click
 */
export async function share(page, { currentTarget }) {
  for (const player of document.querySelectorAll("undoku-player")) player.pause();
  const view = page.views.get(page.view);
  // A screen is shared without the lecture that led to it, which may be in this browser alone.
  const place = view?.sharedPlace
    ? await view.sharedPlace()
    : { ...page.place, lecture: undefined };
  // WebKit allows a copy only during the click, so it can't wait for the dialog to load.
  const link = siteAddress().href + writeLink(sharedPlace(place, optionFor(place)));
  const copying = copyText(link, /** @type {HTMLElement} */ (currentTarget));
  try {
    const [{ openShare }, isCopied] = await Promise.all([import("./dialog.js"), copying]);
    // A second click may have come while it was loading.
    if (page.state.dialogs.length === 0) openShare(page, place, link, isCopied);
  } catch (error) {
    page.fault(`${page.words.viewFailed} ${errorSentence(error, page.language)}`);
  }
}
