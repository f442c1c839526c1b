// Puzzles that are pasted or dropped on the page.

import { parse } from "../../api.js";
import { failure } from "../../engine/error.js";
import { errorSentence } from "../../locales/errors.js";
import { choosePuzzle } from "./choose-puzzle.js";

/** More than this would hold the page up. The Files view reads larger files in workers. */
const MOST_BYTES = 2_000_000;

/**
 * The puzzles in `input`. Throws if it can't be read.
 * @param {string | Blob} input
 */
export async function puzzlesIn(input) {
  if ((typeof input === "string" ? input.length : input.size) > MOST_BYTES) {
    const message = `that is over ${MOST_BYTES / 1e6} MB: save it as a file and open it in the Files view`;
    throw failure("too-large", { kind: "tooLargeToPaste", limit: MOST_BYTES }, message);
  }
  return parse(typeof input === "string" ? input : await input.arrayBuffer());
}

/**
 * Opens the only puzzle, or the one that the person chooses.
 * @param {import("../page.js").Page} page
 * @param {string[]} puzzles
 */
export async function openOneOf(page, puzzles) {
  const puzzle = puzzles.length === 1 ? puzzles[0] : await choosePuzzle(page, puzzles);
  if (puzzle) page.openPuzzle(puzzle);
}

/**
 * @param {import("../page.js").Page} page
 * @param {() => ((file: File) => void) | undefined} fileTaker The view on show may take files itself.
 */
export function listenForPuzzles(page, fileTaker) {
  /** @param {string | File} input */
  async function take(input) {
    try {
      await openOneOf(page, await puzzlesIn(input));
    } catch (error) {
      if (typeof input === "string" && input.length <= MOST_BYTES) page.unreadText = input;
      page.notice.fault(errorSentence(error, page.language));
    }
  }

  document.addEventListener("paste", (event) => {
    const isForField = event.target instanceof Element && event.target.closest("input, textarea");
    const text = event.clipboardData?.getData("text");
    const isFree = page.view === "watch" && !document.querySelector("dialog[open]");
    if (text && isFree && !isForField && page.session) take(text);
  });
  // Left to itself, the browser would leave the page for the dropped file.
  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  document.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    if (page.session) (fileTaker() ?? take)(file);
  });
}
