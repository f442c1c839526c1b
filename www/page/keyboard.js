import { clockKeys, handleKey, sessionKeys } from "../player/keys.js";
import { openHelp } from "./help.js";
import { setPresenting } from "./present.js";
import { openEditor } from "./watch/editor.js";

/**
 * On its own page the player has the keys wherever the focus is, and a few more besides.
 * @param {import("./page.js").Page} page
 * @param {() => import("../player/model/playback.js").Playback | undefined} otherClock
 *   The clock of the view on show, if that is not the player and has one.
 */
export function listenToKeys(page, otherClock) {
  document.addEventListener("keydown", (event) => {
    const { session } = page;
    if (!session || document.querySelector("dialog[open]")) return;
    const isWatching = page.view === "watch";
    const clock = isWatching ? session.playback : otherClock();
    /** @type {import("../player/keys.js").Keys} */
    const keys = { ...(clock && clockKeys(clock)), ...(isWatching && sessionKeys(session)) };
    // In a page that scrolls, these keys go on scrolling it.
    if (clock && (page.isPresenting || document.body.dataset.layout === "fill")) {
      keys.PageUp = () => clock.stepBy(-1);
      keys.PageDown = () => clock.stepBy(1);
    }
    keys["?"] = () => openHelp(page);
    if (!page.isBare) keys.f = () => setPresenting(page, !page.isPresenting);
    if (!page.isBare && isWatching) keys.e = () => openEditor(page);
    if (page.isPresenting) keys.Escape = () => setPresenting(page, false);
    handleKey(event, keys);
  });
}
