import { DIFFICULTIES } from "../../api/grade.js";
import { errorSentence } from "../../locales/errors.js";
import { CLASSIC, menu, menuHeading, menuItem } from "../../player/shared.js";
import { generateInSlices } from "../generating.js";
import { openCustomPuzzle } from "./custom-puzzle.js";
import { openEditor } from "./editor.js";
import { GOALS, SMALL } from "./goals.js";

/** @import { GenerateOptions } from "../../api.js" */
/** @import { Page } from "../page.js" */

/** A puzzle that comes sooner than this needs no word about the wait. */
const QUIET_MS = 200;

/** @type {AbortController | undefined} */
let generating;

/** @param {Page} page */
export function puzzleMenu(page) {
  const { newPuzzle: words, editor } = page.words;
  const goals = /** @type {(keyof typeof GOALS)[]} */ (Object.keys(GOALS));
  return menu(words.title, [
    menuItem(editor.open, () => openEditor(page)),
    menuItem(editor.solve, () => openEditor(page, { showsSolution: true })),
    menuHeading(words.heading),
    menuItem(words.any, () => openGenerated(page, {})),
    menuItem(words.classic, () => page.openPuzzle(CLASSIC)),
    goals.map((goal) => {
      const { name, hint } = words.goals[goal];
      return menuItem(name, () => openGenerated(page, GOALS[goal]), { hint });
    }),
    SMALL.map((options) =>
      menuItem(words.small(options.size), () => openGenerated(page, options), {
        hint: words.smallHint(options.undos.naive),
      }),
    ),
    menuItem(words.custom.open, () => openCustomPuzzle(page)),
    menuHeading(words.forPeople),
    DIFFICULTIES.map((difficulty) =>
      menuItem(words.difficulties[difficulty], () => openGenerated(page, { difficulty })),
    ),
  ]);
}

/**
 * @param {Page} page
 * @param {GenerateOptions} options
 */
async function openGenerated(page, options) {
  const { words, puzzle: before } = page;
  generating?.abort();
  const mine = new AbortController();
  generating = mine;
  const cancel = { label: words.cancel, act: () => mine.abort() };
  const timer = setTimeout(() => page.tell(words.newPuzzle.searching, cancel), QUIET_MS);
  try {
    const generated = await generateInSlices(options, mine.signal);
    if (generating === mine) page.update({ notice: undefined });
    // A puzzle that the reader chose meanwhile wins.
    if (generated && page.puzzle === before) page.openPuzzle(generated.puzzle);
  } catch (error) {
    page.fault(errorSentence(error, page.language));
  } finally {
    clearTimeout(timer);
  }
}
