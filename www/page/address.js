import { writeLink } from "./link.js";
import { currentHash } from "./one-file.js";

/** Browsers refuse a page that rewrites its address too often. */
const SETTLE_MS = 150;

/**
 * Keeps the address and the page in step. Only a change of view adds to the history.
 * @param {import("./page.js").Page} page
 */
export function followAddress(page) {
  let timer = 0;
  let view = page.view;

  function write() {
    if (!page.session) return;
    const method = view === page.view ? "replaceState" : "pushState";
    view = page.view;
    try {
      history[method](null, "", writeLink(page.link));
    } catch {
      // A sandboxed frame has no address to keep.
    }
  }

  function writeSoon() {
    clearTimeout(timer);
    if (!page.isBare) timer = setTimeout(write, SETTLE_MS);
  }

  page.onChange(writeSoon);
  page.player.addEventListener("pause", writeSoon);
  page.player.addEventListener("step", () => page.player.state.playing || writeSoon());
  addEventListener("hashchange", () => {
    page.openLink(currentHash());
    view = page.view;
  });
}
