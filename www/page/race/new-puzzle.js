import { html } from "lit-html";
import { DIFFICULTIES } from "../../api/grade.js";
import { errorSentence } from "../../locales/errors.js";
import { CLASSIC } from "../../player/attributes.js";
import { menu, menuHeading, menuItem, menuSwitch } from "../../ui/menu.js";
import { generateInSlices } from "../generating.js";
import { Job } from "../job.js";
import { openCustomPuzzle } from "./custom-puzzle.js";
import { openEditor } from "./editor.js";
import { GOALS, SMALL } from "./goals.js";

/** @import { GenerateOptions } from "../../api.js" */
/** @import { Page } from "../page.js" */

/** The sizes of N-Queens, 4 to 20. */
const QUEENS = Array.from({ length: 17 }, (_, index) => index + 4);
/** A puzzle that comes sooner than this needs no progress bar. */
const QUIET_MS = 200;

/** @param {Page} page */
export function puzzleMenu(page) {
  const { newPuzzle: words, editor, queens } = page.words;
  const goals = /** @type {(keyof typeof GOALS)[]} */ (Object.keys(GOALS));
  const { puzzle, strategies } = page.lastSudoku;
  const first = page.hasSudoku
    ? [
        menuItem(editor.open, () => openEditor(page)),
        menuItem(editor.solve, () => openEditor(page, { showsSolution: true })),
      ]
    : menuItem(queens.back, () => page.openPuzzle(puzzle, { strategies }));
  const sizes = QUEENS.map((size) => {
    const label = html`${size}<span class="unseen"> ${queens.unit}</span>`;
    const open = () => page.openPuzzle(`queens:${size}`);
    return menuItem(label, open, { isCurrent: page.puzzle === `queens:${size}` });
  });
  return menu(words.title, [
    first,
    menuSwitch(words.allSolutions, "all-solutions" in page.player.snapshot, (isOn) =>
      page.setPuzzle(page.puzzle, { "all-solutions": isOn ? "" : undefined }),
    ),
    menuHeading(queens.heading),
    html`<div class="queens-sizes">${sizes}</div>`,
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
 * A search that takes a while gets a dialog, so that its puzzle can't arrive over later work.
 * @param {Page} page
 * @param {GenerateOptions} options
 */
async function openGenerated(page, options) {
  const { words, view, puzzle: before } = page;
  const job = new Job(page);
  const dialog = {
    title: words.newPuzzle.heading,
    render: () => job.render(),
    onClose: () => job.cancel(),
  };
  const isStillWanted = () =>
    page.view === view &&
    page.puzzle === before &&
    page.state.dialogs.every((open) => open === dialog);
  const timer = setTimeout(
    () => (isStillWanted() ? page.openDialog(dialog) : job.cancel()),
    QUIET_MS,
  );
  await job.run(async (signal) => {
    job.stage(() => words.newPuzzle.searching);
    try {
      const { puzzle } = await generateInSlices(options, signal);
      if (isStillWanted()) page.openPuzzle(puzzle);
    } catch (error) {
      if (!signal.aborted) page.fault(errorSentence(error, page.language));
    }
    return () => "";
  });
  clearTimeout(timer);
  page.closeDialog(dialog);
}
