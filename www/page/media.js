// What the window and the system say about how the page should look.

/** @import { Page } from "./page.js" */

/** With less room than this the page scrolls. */
const HAS_ROOM = matchMedia("(min-width: 960px) and (min-height: 580px)");
const IS_DARK = matchMedia("(prefers-color-scheme: dark)");
export const IS_PHONE = matchMedia("(max-width: 699px)");

/** @param {Page} page */
export function layoutOf({ state }) {
  if (!HAS_ROOM.matches) return "flow";
  return state.isPresenting ? "present" : "fill";
}

/** @param {Page} page */
export function isDark({ state }) {
  return state.theme ? state.theme === "dark" : IS_DARK.matches;
}

/** @param {Page} page */
export function followMedia(page) {
  addEventListener("resize", page.redraw);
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
