// Puzzles that are pasted or dropped on the page.

import { readPuzzle } from "../../api/board.js";
import { parseWithNotes } from "../../api/parse.js";
import { failure } from "../../engine/error.js";
import { errorSentence } from "../../locales/errors.js";
import { droppedFiles } from "../dropped.js";
import { compiledLanguageOf } from "../solver/compiled/recognise.js";
import { isJavaScript, isPython } from "../solver/recognise.js";
import { choosePuzzle } from "./choose-puzzle.js";

/** Reading more than this would freeze the page. The Files view reads larger files in workers. */
const MOST_BYTES = 2_000_000;

/** @param {File} file */
const isForSolver = ({ name }) => /\.(pyw?|[cm]?js|java|cc?|cpp|cxx|zip)$/i.test(name);

const TEXT_FIELD = "textarea, input:not([type=checkbox], [type=radio], [type=range])";

/**
 * Every puzzle in `input`. Throws if it can't be read.
 * @param {string | Blob} input
 */
export async function readPuzzles(input) {
  if ((typeof input === "string" ? input.length : input.size) > MOST_BYTES) {
    const message = `that is over ${MOST_BYTES / 1e6} MB: save it as a file and open it in the Files view`;
    throw failure("too-large", { kind: "tooLargeToPaste", limit: MOST_BYTES }, message);
  }
  return parseWithNotes(typeof input === "string" ? input : await input.arrayBuffer());
}

/**
 * Reads what was pasted or dropped. Text that is refused is kept for the editor.
 * @param {import("../page.js").Page} page
 * @param {string | File} input
 * @param {(puzzle: string) => void} take
 */
export async function takePuzzles(page, input, take) {
  try {
    if (typeof input === "string" && /^\s*queens:/i.test(input))
      return page.openPuzzle(readPuzzle(input));
    const { boards, formats, skipped } = await readPuzzles(input);
    const puzzle = boards.length === 1 ? boards[0] : await choosePuzzle(page, boards, skipped);
    if (puzzle) take(puzzle);
    // A run of cells is plainly what it is. For any other format, say what it was taken for.
    if (puzzle && formats.some((format) => format !== "line"))
      page.tell(page.words.intake.readAs(formats));
  } catch (error) {
    if (typeof input === "string" && input.length <= MOST_BYTES) page.unreadText = input;
    const cause = errorSentence(error, page.language);
    page.fault(typeof input === "string" ? cause : page.words.intake.refused(input.name, cause));
  }
  if (
    typeof input === "string" &&
    (isPython(input) || isJavaScript(input) || compiledLanguageOf(input))
  )
    offerToRun(page, input);
  if (typeof input !== "string" && isForSolver(input)) offerToRun(page, [input]);
}

/**
 * Someone who pastes a whole solver may want more than the puzzle in it.
 * @param {import("../page.js").Page} page
 * @param {string | File[]} solver
 */
function offerToRun(page, solver) {
  const { isSolver, openSolver } = page.words.intake;
  function act() {
    page.pastedSolver = solver;
    page.show("solver");
  }
  page.tell(isSolver, { label: openSolver, act });
}

/**
 * A code editor may have replaced the pasted-on line by now, so this looks along the event's path.
 * @param {Event} event
 */
function isForTextField(event) {
  return event
    .composedPath()
    .some((at) => at instanceof HTMLElement && (at.isContentEditable || at.matches(TEXT_FIELD)));
}

/** @param {import("../page.js").Page} page */
export function listenForPuzzles(page) {
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    const isFree = page.state.isReady && page.state.dialogs.length === 0;
    if (text && isFree && !isForTextField(event)) page.views.get(page.view)?.takeText?.(text);
  });
  // Left to itself, the browser would leave the page for the dropped file.
  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  document.addEventListener("drop", async (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    if (!page.state.isReady) return;
    const files = await droppedFiles(event.dataTransfer);
    for (const dialog of page.state.dialogs) page.closeDialog(dialog, true);
    // A view that fails to load says so itself, and the race then takes the file.
    const view = page.views.get(page.view) ?? (await page.load(page.view).catch(() => undefined));
    if (view?.takeFiles) view.takeFiles(files);
    else if (files.length > 1 && files.some(isForSolver)) offerToRun(page, files);
    else if (files.length > 1) page.fault(page.words.intake.oneFile(files.length));
    else takePuzzles(page, files[0], (puzzle) => page.openPuzzle(puzzle));
  });
}
