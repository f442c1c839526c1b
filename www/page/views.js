// The page's views. view-modules.js has the code of each.

/**
 * A view lives as long as the page, and keeps its DOM while it is hidden.
 * @typedef {object} View
 * @property {() => unknown} render A template. It is called only while the view is on show.
 * @property {() => unknown} [renderBelow] What stands under the page's player.
 * @property {(isRestored: boolean) => void} [enter]
 *   It has come on show, by a link that also set the page's player if `isRestored`.
 * @property {(direction: 1 | -1) => void} [click] Takes a clicker's keys, which otherwise step.
 * @property {() => void} [present] A lecture has stopped here, where a clicker can press no button.
 * @property {() => Promise<import("./link.js").Place>} [sharedPlace] What Share hands out, if not the screen.
 * @property {import("../ui/keys.js").Keys} [keys] Keys of its own, beside the player's.
 * @property {(files: File[]) => void} [takeFiles] For files that are dropped on the page.
 * @property {(text: string) => void} [takeText] For text that is pasted on the page.
 */

/**
 * @typedef {object} ViewEntry
 * @property {string[]} params Its own names in a link.
 * @property {boolean} [isMinor] It is listed under More.
 * @property {boolean} [needsSudoku] It works on the race's puzzle, but not on N-Queens.
 * @property {boolean} [hasPlayer] It stands around the page's player.
 */

/** @satisfies {Record<string, ViewEntry>} */
const ENTRIES = {
  watch: { params: [], hasPlayer: true },
  learn: { params: ["screen", "choice"], hasPlayer: true },
  solver: { needsSudoku: true, params: ["from", "draft", "row", "review"] },
  lab: {
    params: ["strategy", "against", "source", "size", "seed", "limit", "measure", "original"],
  },
  check: {
    params: ["example", "check-step", "check-speed"],
    needsSudoku: true,
    isMinor: true,
  },
  files: {
    params: ["grid-count", "file-format"],
    isMinor: true,
  },
  worksheet: {
    params: [
      "sheet-size",
      "sheet-strategy",
      "sheet-all",
      "sheet-undos",
      "sheet-versions",
      "sheet-seed",
      "sheet-set",
      "sheet-author",
    ],
    isMinor: true,
  },
  lectures: { params: ["outline"], isMinor: true },
  guide: { params: [], isMinor: true },
};

/** @typedef {keyof typeof ENTRIES} ViewName */

/** @type {Record<ViewName, ViewEntry>} */
export const VIEWS = ENTRIES;
export const VIEW_NAMES = /** @type {ViewName[]} */ (Object.keys(ENTRIES));
