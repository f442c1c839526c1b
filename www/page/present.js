import { setAttribute } from "../player/dom.js";

/** With less room than this the page scrolls, and the player takes the height that it needs. */
const HAS_ROOM = matchMedia("(min-width: 960px) and (min-height: 580px)");

/**
 * @param {import("./page.js").Page} page
 * @param {boolean} isPresenting
 */
export function setPresenting(page, isPresenting) {
  page.update({ isPresenting });
  // Where full screen is refused, the presentation still fills the window.
  if (isPresenting) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}

/**
 * Keeps the page's and the player's layout in step with the window and with presenting.
 * @param {import("./page.js").Page} page
 */
export function followLayout(page) {
  page.onChange(() => {
    const roomy = page.isPresenting ? "present" : "fill";
    const layout = HAS_ROOM.matches ? roomy : "flow";
    setAttribute(page.player, "layout", layout);
    setAttribute(document.body, "data-layout", layout);
    setAttribute(document.body, "data-presenting", page.isPresenting);
    setAttribute(document.body, "data-bare", page.isBare);
  });
  HAS_ROOM.addEventListener("change", () => page.update({}));
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) page.update({ isPresenting: false });
  });
}
