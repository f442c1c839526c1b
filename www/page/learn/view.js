// Learn: backtracking from nothing, an idea to a screen, around the page's player.

import { html, nothing } from "lit-html";
import { describe } from "../../api/describe.js";
import en from "../../locales/en/learn.js";
import { cellName, number } from "../../locales/format.js";
import zh from "../../locales/zh/learn.js";
import { CLASSIC, readState } from "../../player/attributes.js";
import { digitsOf, shapeOf } from "../../replay/shape.js";
import { button } from "../../ui/buttons.js";
import { LANGUAGES, spelled } from "../../ui/code/listing.js";
import { clickWithin } from "../clicker.js";
import { FIRST_SCREEN } from "../first-screen.js";
import { LESSONS } from "../lessons/lessons.js";
import { IS_PHONE } from "../media.js";
import { blockerOf, runFacts } from "./facts.js";
import { PUZZLE, QUEENS, SCREENS } from "./screens.js";
import { pairedLines, twoListings } from "./two-listings.js";

/** @import { Screen } from "./screens.js" */

/**
 * A part of a paragraph: plain text, a new term, a piece of code, or a link that drives the player.
 * @typedef {string | { term: string } | { code: string }
 *   | { link: string, highlight?: string, step?: number, line?: number }} Phrase
 */

/**
 * @param {import("../page.js").Page} page
 * @returns {import("../views.js").View}
 */
export function createView(page) {
  const { player } = page;
  const facts = runFacts();
  const words = () => ({ en, zh })[page.language];
  const current = () => SCREENS.find(({ id }) => id === page.params.screen) ?? SCREENS[0];
  const codeLang = () => readState(player.snapshot, { keys: ["codeLang"] }).state.codeLang;
  const isExercise = () => current().attributes.panels?.includes("practice");
  const neighbour = (/** @type {number} */ by) => SCREENS[SCREENS.indexOf(current()) + by];

  /** @param {Screen | undefined} screen */
  function open(screen) {
    if (!screen) return;
    page.setPlayer(screen.attributes);
    page.setParams({ screen: screen.id, choice: undefined });
    begin();
  }

  function begin() {
    if (current().isAboutPanel)
      player.configure({ hide: IS_PHONE.matches ? "header,board" : "header" });
    scrollTo(0, 0);
    // A screen reader speaks what has the focus, and the button that led here may be gone.
    // A lecture announces its own line.
    if (page.state.lecture) return;
    queueMicrotask(() => {
      const title = /** @type {HTMLElement | null} */ (document.querySelector(".learn-words h2"));
      // The element stays from screen to screen, and is spoken only when the focus comes to it.
      title?.blur();
      title?.focus({ preventScroll: true });
    });
  }

  function toRace() {
    page.show("watch");
    page.setPlayer({ ...FIRST_SCREEN, puzzle: CLASSIC });
  }

  /** @param {number} digit */
  function tryDigit(digit) {
    const { triedCell = 0 } = current();
    const blocker = blockerOf(player.state.lanes[0].board, triedCell, digit);
    player.configure({
      puzzle: blocker ? PUZZLE : [...PUZZLE].with(triedCell, String(digit)).join(""),
      highlight: `${cellName(triedCell, facts.size)} ${blocker?.cell ?? ""}`,
    });
    page.setParams({ choice: String(digit) });
  }

  /** The screen's own question: its choices, and the reply to the one that was made. */
  function question() {
    const { id, triedCell } = current();
    const chosen = Number(page.params.choice);
    if (id === "pruning") {
      const { size, blanks, fillings } = facts;
      const choices = [size * blanks, blanks ** size, fillings];
      const reply = choices.includes(chosen) && words().fillings(chosen === fillings, facts);
      return {
        choices,
        reply,
        choose: (/** @type {number} */ choice) => page.setParams({ choice: String(choice) }),
      };
    }
    if (triedCell === undefined) return undefined;
    const choices = digitsOf(shapeOf(PUZZLE));
    const board = player.state.lanes[0]?.board;
    const blocker = board && choices.includes(chosen) && blockerOf(board, triedCell, chosen);
    const reply = blocker
      ? words().blocked(chosen, blocker)
      : choices.includes(chosen) && words().fits(chosen);
    return { choices, reply, choose: tryDigit };
  }

  /** Whether the player has the puzzle and the lanes that the screen's words are about. */
  function fitsScreen() {
    const { id, attributes, triedCell = -1 } = current();
    const { puzzle = "", strategies } = player.snapshot;
    const givens = [...puzzle].map((digit, cell) => (cell === triedCell ? "." : digit)).join("");
    // Any puzzle will do for Your turn, which offers another.
    return (
      strategies === attributes.strategies && (id === "your-turn" || givens === attributes.puzzle)
    );
  }

  /** @param {1 | -1} direction */
  function click(direction) {
    // A teacher's clicker shows an exercise's moves. A student's PageDown must not cost them one.
    const isStudents = isExercise() && !page.state.isPresenting;
    if (!isStudents && clickWithin(page, current().stops, direction)) return;
    if (direction > 0 && !neighbour(1)) toRace();
    else open(neighbour(direction));
  }

  /** @param {Phrase} part */
  function phrase(part) {
    if (typeof part === "string") return spelled(LANGUAGES[codeLang()], part);
    if ("term" in part) return html`<b>${part.term}</b>`;
    if ("code" in part) return html`<code>${part.code}</code>`;
    return html`<button type="button" class="link" data-undoku=${player.id}
      data-step=${part.step ?? nothing} data-line=${part.line ?? nothing} data-highlight=${part.highlight ?? nothing}>${part.link}</button>`;
  }

  function render() {
    const screen = current();
    const { title, text, task } = words().screens[screen.id];
    const asked = question();
    const choices = asked?.choices.map((choice) =>
      button(number(choice), () => asked.choose(choice), {
        isPressed: String(choice) === page.params.choice,
      }),
    );
    return html`<div class="learn-words ${screen.isWide ? "wide" : ""}">
      <p class="note">${words().progress(SCREENS.indexOf(screen) + 1, SCREENS.length)}</p>
      <h2 tabindex="-1">${title}</h2>
      <p class="explanation">${text(facts).map(phrase)}</p>
      <div class="task">
        <p>${task(facts).map(phrase)}</p>
        ${asked ? html`<div class="actions">${choices}</div>` : nothing}
      </div>
      ${asked ? html`<p class="reply" role="status">${asked.reply || ""}</p>` : nothing}
    </div>
    ${screen.id === "queens" ? twoListings(pairedLines([PUZZLE, QUEENS], codeLang()), words().listings) : nothing}`;
  }

  function renderBelow() {
    const { previous, next, race, lessons, screens } = words();
    const [before, after] = [neighbour(-1), neighbour(1)];
    const onward = after
      ? button(next(screens[after.id].short), () => open(after), { class: "next" })
      : [
          button(lessons, () => page.openLesson(LESSONS[0])),
          button(race, toRace, { class: "next" }),
        ];
    return html`<div class="actions learn-turns" ?data-beside-steps=${current().attributes.panels?.includes("steps")}>
      ${before ? button(previous, () => open(before), { class: "quiet" }) : nothing}${onward}
    </div>`;
  }

  return {
    render,
    renderBelow,
    click,
    enter(isRestored) {
      const { screen = current().id } = page.params;
      if (screen !== current().id)
        page.fault(page.words.link.unknown(describe(`screen=${screen}`)));
      if (!isRestored || screen !== current().id || !fitsScreen()) return open(current());
      const [asked, choice] = [question(), Number(page.params.choice)];
      if (asked?.choices.includes(choice)) asked.choose(choice);
      page.redraw();
      begin();
    },
    keys: { "[": () => open(neighbour(-1)), "]": () => open(neighbour(1)) },
  };
}
