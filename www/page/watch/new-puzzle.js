import { DIFFICULTIES } from "../../api/grade.js";
import { errorSentence } from "../../locales/errors.js";
import { CLASSIC } from "../../player/settings.js";
import { menu, menuHeading, menuItem } from "../menu.js";
import { openCustomPuzzle } from "./custom-puzzle.js";
import { generateInSlices } from "./generating.js";
import { GOALS } from "./goals.js";

/** A puzzle that comes sooner than this needs no word about the wait. */
const QUIET_MS = 200;

/** @type {AbortController | undefined} */
let ordering;

/** @param {import("../page.js").Page} page */
export function newPuzzleMenu(page) {
  const words = page.words.newPuzzle;
  return menu(words.title, (close) => {
    /** @type {(label: string, hint: string, action: () => void) => HTMLElement} */
    const item = (label, hint, action) =>
      menuItem(label, hint, () => {
        close();
        action();
      });
    const goals = /** @type {(keyof typeof GOALS)[]} */ (Object.keys(GOALS));
    return [
      item(words.any, "", () => order(page, {})),
      item(words.classic, "", () => page.openPuzzle(CLASSIC)),
      menuHeading(words.forTeaching),
      ...goals.map((goal) =>
        item(words.goals[goal].name, words.goals[goal].hint, () => order(page, GOALS[goal])),
      ),
      item(words.custom.open, "", () => openCustomPuzzle(page)),
      menuHeading(words.forPeople),
      ...DIFFICULTIES.map((difficulty) =>
        item(words.difficulties[difficulty], "", () => order(page, { difficulty })),
      ),
    ];
  });
}

/**
 * @param {import("../page.js").Page} page
 * @param {import("../../api.js").GenerateOptions} options
 */
async function order(page, options) {
  const { notice, words } = page;
  ordering?.abort();
  const mine = new AbortController();
  ordering = mine;
  const before = page.session?.race.puzzle;
  const cancel = { label: words.cancel, act: () => mine.abort() };
  const timer = setTimeout(() => notice.tell(words.newPuzzle.searching, cancel), QUIET_MS);
  try {
    const generated = await generateInSlices(options, mine.signal);
    if (ordering === mine) notice.clear();
    // A puzzle that the person chose meanwhile wins.
    if (generated && page.session?.race.puzzle === before) page.openPuzzle(generated.puzzle);
  } catch (error) {
    notice.fault(errorSentence(error, page.language));
  } finally {
    clearTimeout(timer);
  }
}
