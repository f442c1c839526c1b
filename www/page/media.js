// What the window and the system say about how the page should look.

import { isPrinting, watchPrinting } from "../ui/printing.js";

/** @import { Page } from "./page.js" */

/** With less room than this the page scrolls. */
const HAS_ROOM = matchMedia("(min-width: 960px) and (min-height: 580px)");
const IS_DARK = matchMedia("(prefers-color-scheme: dark)");
const IS_NARROW = matchMedia("(max-width: 539px)");
export const IS_PHONE = matchMedia("(max-width: 699px)");

/** @param {Page} page */
export function layoutOf({ state }) {
  if (!HAS_ROOM.matches || isPrinting()) return "flow";
  return state.isPresenting ? "present" : "fill";
}

/** @param {Page} page On paper, and in the race on a narrow screen, the player sets its own height. */
export function playerLayoutOf(page) {
  const isScrolled = IS_NARROW.matches && page.view === "watch" && !page.state.isBare;
  if (isPrinting() || isScrolled) return "flow";
  return layoutOf(page) === "present" ? "present" : "fill";
}

/** @param {Page} page */
export function isDark({ state }) {
  if (isPrinting()) return false;
  return state.theme ? state.theme === "dark" : IS_DARK.matches;
}

/** @param {Page} page */
export function followMedia(page) {
  addEventListener("resize", page.redraw);
  watchPrinting(page.redraw);
  IS_DARK.addEventListener("change", page.redraw);
  document.fonts.addEventListener("loadingdone", page.redraw);
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) page.update({ isPresenting: false });
  });
}

/**
 * @param {Page} page
 * @param {boolean} isPresenting
 */
export function setPresenting(page, isPresenting) {
  page.update({ isPresenting });
  page.returnKeys();
  // Where full screen is refused, the presentation still fills the window.
  if (isPresenting) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}
