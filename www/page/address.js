import { writeLink } from "./link.js";
import { currentHash } from "./one-file.js";
import { VIEWS } from "./views.js";

/** Browsers refuse a page that rewrites its address too often. */
const INTERVAL_MS = 350;
/** Marks the history's entries that the page wrote, as against links that were followed. */
const OWN_ENTRY = "undoku";

/**
 * Keeps the address and the page in step. A new view, lesson, screen, draft, submission or puzzle adds to the history.
 * @param {import("./page.js").Page} page
 * @returns {() => void} To be called when the page has changed.
 */
export function followAddress(page) {
  /** @type {{ entry: string, hash: string, dialog?: object } | undefined} The present entry, and the dialog that made it. */
  let latest;
  let timer = 0;

  /** @param {"pushState" | "replaceState"} [method] */
  function write(method = "replaceState") {
    clearTimeout(timer);
    timer = 0;
    try {
      if (latest) history[method](OWN_ENTRY, "", latest.hash);
    } catch {
      // A sandboxed frame has no address to keep.
    }
  }

  function follow() {
    const { place, state } = page;
    const isSettled = place.player.puzzle && page.views.has(place.view) && !place.isFresh;
    if (!isSettled || place.isBare || (place.lecture && !page.lecturer?.isOpen())) return;
    const subject = place.view === "learn" ? place.params.screen : place.player.puzzle;
    const work = place.view === "solver" && VIEWS.solver.params.map((name) => place.params[name]);
    const entry = [place.view, place.lesson?.id, subject, work].join();
    const hasMoved = latest !== undefined && latest.entry !== entry;
    // All the edits in a dialog make one entry.
    const [dialog] = state.dialogs;
    const isNew = hasMoved && !(dialog && dialog === latest?.dialog);
    // The entry that is being left must hold the step that it was left at.
    if (isNew) write();
    latest = { entry, hash: writeLink(place), dialog: isNew ? dialog : latest?.dialog };
    if (hasMoved) write(isNew ? "pushState" : "replaceState");
    else timer ||= setTimeout(write, INTERVAL_MS);
  }

  page.player.addEventListener("step", follow);
  // A reload uses the address as it was before `beforeunload`, so a form's value is written at once.
  for (const type of ["input", "change"]) {
    addEventListener(type, ({ target }) => {
      if (!(target instanceof Element && target.matches("input:not([type=range]), select"))) return;
      follow();
      write();
    });
  }
  addEventListener("beforeunload", () => write());
  addEventListener("popstate", () => {
    clearTimeout(timer);
    timer = 0;
    latest = undefined;
    page.openLink(currentHash(), history.state === OWN_ENTRY);
  });
  return follow;
}
