import { commandKeys, handleKey } from "../ui/keys.js";
import { openHelp } from "./help.js";
import { layoutOf, setPresenting } from "./media.js";

/**
 * On its own page the race has the keys wherever the focus is, and a few more besides.
 * @param {import("./page.js").Page} page
 */
export function listenToKeys(page) {
  document.addEventListener("keydown", (event) => {
    const { isReady, isPresenting, isBare, dialogs, lecture } = page.state;
    const [view, player] = [page.views.get(page.view), page.shownPlayer];
    if (!isReady || dialogs.length > 0) return;
    const perform = player?.command.bind(player);
    const keys = { ...(perform && commandKeys(perform)), ...(!isBare && view?.keys) };
    const click = lecture ? page.lecturer?.click : view?.click;
    // Outside a lecture, in a page that scrolls, these keys go on scrolling it.
    if (lecture || (perform && (isPresenting || layoutOf(page) === "fill"))) {
      keys.PageUp = () => (click ? click(-1) : perform?.("back"));
      keys.PageDown = () => (click ? click(1) : perform?.("forward"));
    }
    keys["?"] = () => openHelp(page);
    if (!isBare) keys.f = () => setPresenting(page, !isPresenting);
    if (!isBare) keys.m = openMenu;
    if (isPresenting) keys.Escape = () => setPresenting(page, false);
    handleKey(event, keys);
  });
}

function openMenu() {
  const opener =
    document.querySelector(".present-bar button") ?? document.querySelector("nav .menu > button");
  /** @type {HTMLElement | null} */ (opener)?.click();
}
