// The Race view: an introduction or a lesson, and the toolbar, above the page's player.

import { html, nothing } from "lit-html";
import { button } from "../../ui/buttons.js";
import { menu } from "../../ui/menu.js";
import { createLessonStrip, lessonItems } from "../lessons/strip.js";
import { openEditor } from "./editor.js";
import { takePuzzles } from "./intake.js";
import { puzzleMenu } from "./new-puzzle.js";
import { panelsMenu } from "./panels-menu.js";
import { verdictText } from "./verdict.js";

/** @import { Page } from "../page.js" */

/**
 * @param {Page} page
 * @returns {import("../views.js").View}
 */
export function createView(page) {
  const { player } = page;
  const strip = createLessonStrip(page);
  const isPlainRace = () =>
    page.view === "watch" && !page.state.isBare && !page.state.lesson && !page.state.lecture;
  const hasExercise = () => /predict|practice/.test(player.snapshot.panels ?? "");

  // On a phone the text pushes a tall player down, so a click on it scrolls it into view.
  player.addEventListener("click", () => {
    const isTall = /code|tree|tables|candidates/.test(player.snapshot.panels ?? "");
    if (!page.state.isBare && (!isPlainRace() || isTall || hasExercise()))
      player.scrollIntoView({ block: "nearest" });
  });
  player.addEventListener("dblclick", (event) => {
    const isOnBoard = event
      .composedPath()
      .some((at) => at instanceof Element && at.matches(".board"));
    if (isOnBoard && isPlainRace() && !hasExercise() && page.hasSudoku) openEditor(page);
  });

  /** @param {1 | -1} direction */
  function click(direction) {
    if (page.state.lesson) return strip.click(direction);
    const { snapshot, state } = player;
    // A class is waiting for the hidden totals, which are thousands of steps away.
    const isRace = page.state.isPresenting && "hide-totals" in snapshot && !hasExercise();
    if (direction < 0) player.command("back");
    else if (isRace && !("revealed" in snapshot)) player.command(state.playing ? "end" : "toggle");
    else player.command("forward");
  }

  const edit = () => (page.hasSudoku ? openEditor(page) : page.tell(page.words.queens.noEditor));

  function render() {
    const { words, state } = page;
    if (state.isBare) return nothing;
    const verdict = state.isReady && page.hasSudoku ? verdictText(page.puzzle, words.verdict) : "";
    return html`<div class="strip">
      <div class="words">${state.lesson ? strip.words() : introduction(page)}</div>
      <fieldset class="toolbar" aria-label=${words.toolbar} ?disabled=${!state.isReady}>
        ${menu(words.lesson.menu, lessonItems(page))}${puzzleMenu(page)}${panelsMenu(page)}
      </fieldset>
      ${state.lesson ? strip.actions() : html`<p class="verdict note">${verdict}</p>`}
    </div>`;
  }

  return {
    render,
    enter: strip.enter,
    click,
    keys: { e: edit, ...strip.keys },
    takeText: (text) => takePuzzles(page, text, (puzzle) => page.openPuzzle(puzzle)),
  };
}

/** @param {Page} page */
function introduction(page) {
  const { introduction: words, queens } = page.words;
  const { title, text, learn } = page.hasSudoku ? words : { ...words, ...queens.introduction };
  return html`<h2 class="site-title">${title}</h2><p class="introduction">${text}
    ${button(learn, () => page.show("learn"), { class: "link" })}</p>`;
}
