// The Check view: how validation works, and why valid doesn't mean solvable.

import { html } from "lit-html";
import { readChoice } from "../../api/options.js";
import { readSpeed } from "../../player/attributes.js";
import { READABLE_RATE, STILL_MS } from "../../replay/pace.js";
import { button } from "../../ui/buttons.js";
import { prefersReducedMotion } from "../../ui/motion.js";
import { readNumber } from "../fields.js";
import { isDark } from "../media.js";
import { paramReader } from "../params.js";
import { openEditor } from "../race/editor.js";
import { takePuzzles } from "../race/intake.js";
import { EXAMPLE_NAMES, EXAMPLES } from "./examples.js";
import { renderStage, wordsOf } from "./stage.js";
import { walksOf } from "./walks.js";

/** @import { Page } from "../page.js" */
/** @import { Example } from "./examples.js" */

/**
 * What is on show. With no example, the board is the race's puzzle.
 * @param {Page} page
 */
function stateOf(page) {
  const { read, notices } = paramReader(page);
  const example = read("example", (text) => readChoice("example", text, EXAMPLE_NAMES), undefined);
  const walks = walksOf(example ? EXAMPLES[example] : page.sudoku);
  const step = read("check-step", (text) => readNumber("check-step", text, 0, Infinity), 0);
  const speed = read("check-speed", readSpeed, "auto");
  return { example, walks, step: Math.min(step, walks.length), speed, notices: notices() };
}

/**
 * @param {Page} page
 * @returns {import("../views.js").View}
 */
export function createView(page) {
  /** Steps a second, or 0 while the clock is paused. */
  let rate = 0;
  let shownAt = -Infinity;

  /** @param {Event} event The clock has moved, started or stopped. */
  function followClock({ currentTarget }) {
    const clock = /** @type {Page["player"]} */ (currentTarget);
    const { step } = clock.state;
    rate = clock.rate;
    const showsStills = rate > READABLE_RATE && prefersReducedMotion();
    if (showsStills && performance.now() - shownAt < STILL_MS) return;
    shownAt = performance.now();
    page.setParams({ "check-step": step > 0 ? String(step) : undefined });
  }

  /** @param {CustomEvent<{ speed: string | number }>} event */
  function followSpeed({ detail: { speed } }) {
    page.setParams({ "check-speed": speed === "auto" ? undefined : String(speed) });
  }

  /** @param {Example | undefined} example */
  function choose(example) {
    page.shownPlayer?.pause();
    page.shownPlayer?.seek(0);
    page.setParams({ example, "check-step": undefined });
    page.returnKeys();
  }

  /** @param {string} puzzle */
  function showOwn(puzzle) {
    page.setPuzzle(puzzle);
    choose(undefined);
  }

  function edit() {
    openEditor(page, { puzzle: stateOf(page).walks.puzzle, onChange: showOwn });
  }

  /** The conclusion leads to a valid board with no solution, and from there to its search. */
  function goOn() {
    const { puzzle, verdict } = stateOf(page).walks;
    if (verdict !== "unsolvable") return choose("unsolvable");
    page.openPuzzle(puzzle);
    if (!prefersReducedMotion()) page.player.play();
  }

  function render() {
    const words = wordsOf(page);
    const { example: chosen, walks, step, speed, notices } = stateOf(page);
    const choices = [undefined, ...EXAMPLE_NAMES].map((example) =>
      button(example ? words.examples[example] : words.ownPuzzle, () => choose(example), {
        isPressed: example === chosen,
      }),
    );
    return html`
      <div class="view check">
        ${notices}
        <div class="actions check-tools">
          <div class="choices" role="group" aria-label=${words.board}>${choices}</div>
          ${button(page.words.editor.open, edit)}
          <p class="note">${words.about}</p>
        </div>
        ${renderStage(page, walks, { step, rate }, goOn)}
        <undoku-player class="clock" layout="flow" clock=${walks.length} step=${step} speed=${speed}
          lang=${page.language} theme=${isDark(page) ? "dark" : "light"}
          @step=${followClock} @play=${followClock} @pause=${followClock} @change=${followSpeed}></undoku-player>
      </div>`;
  }

  return {
    render,
    keys: { e: edit },
    takeText: (text) => takePuzzles(page, text, showOwn),
    takeFiles: (files) =>
      files.length > 1
        ? page.fault(page.words.intake.oneFile(files.length))
        : takePuzzles(page, files[0], showOwn),
  };
}
