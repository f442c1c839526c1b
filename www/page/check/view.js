// The Check view: how validation works, and why valid doesn't mean solvable.

import en from "../../locales/en/check.js";
import { PLAYER_WORDS } from "../../locales/player.js";
import zh from "../../locales/zh/check.js";
import { h, setChildren } from "../../player/dom.js";
import { handleKey } from "../../player/keys.js";
import { Frames } from "../../player/model/frames.js";
import { STILL_MS } from "../../player/model/pace.js";
import { Playback } from "../../player/model/playback.js";
import { prefersReducedMotion, Surroundings } from "../../player/surroundings.js";
import { openEditor } from "../watch/editor.js";
import { EXAMPLES } from "./examples.js";
import { Stage } from "./stage.js";
import { Walks } from "./walks.js";

/** @import { Page } from "../page.js" */
/** @import { Choice } from "./examples.js" */

/**
 * @param {Page} page
 * @returns {import("../views.js").View}
 */
export function createView(page) {
  return new CheckView(page);
}

class CheckView {
  element = h("div", { class: "view check" });
  #page;
  #frames = new Frames((seconds) => this.#frame(seconds));
  #surroundings;
  /** The page's puzzle, as it was last seen. */
  #own;
  /** @type {Choice} */
  #choice = "own";
  #walks;
  /** @type {Stage | undefined} */
  #stage;
  #shownAt = -Infinity;

  /** @param {Page} page */
  constructor(page) {
    const { request } = this.#frames;
    this.#page = page;
    this.#own = page.session?.race.puzzle ?? EXAMPLES.valid;
    this.#walks = new Walks(this.#own, request);
    this.playback = new Playback(this.#walks, request);
    const listeners = { onSight: request, onResize: request, onRestyle: request };
    this.#surroundings = new Surroundings(this.element, this.element, listeners);
    page.onLanguage(() => this.#build());
    page.onChange(() => this.#follow());
    document.addEventListener("keydown", (event) => {
      const isFree = page.view === "check" && !document.querySelector("dialog[open]");
      if (isFree && !page.isBare) handleKey(event, { e: this.#edit });
    });
  }

  #build() {
    const { language, words } = this.#page;
    this.#stage = new Stage(
      {
        check: { en, zh }[language],
        player: PLAYER_WORDS[language],
        verdicts: words.verdict.verdicts,
        edit: words.editor.open,
      },
      this.playback,
      { choose: this.#choose, edit: this.#edit, watch: this.#watch },
    );
    setChildren(this.element, ...this.#stage.parts);
    this.#stage.write(this.#walks, this.#choice);
  }

  #follow() {
    const puzzle = this.#page.session?.race.puzzle;
    this.#frames.request();
    if (!puzzle || puzzle === this.#own) return;
    this.#own = puzzle;
    this.#choose("own");
  }

  /** @param {Choice} choice */
  #choose = (choice) => {
    const puzzle = choice === "own" ? this.#own : EXAMPLES[choice];
    this.#choice = choice;
    if (puzzle !== this.#walks.puzzle) this.#walks = new Walks(puzzle, this.#frames.request);
    this.playback.track = this.#walks;
    this.playback.pause();
  };

  #edit = () => {
    this.#choose("own");
    openEditor(this.#page);
  };

  #watch = () => {
    const page = this.#page;
    page.update({ view: "watch" });
    page.openPuzzle(this.#walks.puzzle);
    if (!prefersReducedMotion()) page.player.play();
  };

  /** @param {number} seconds */
  #frame(seconds) {
    const { playback } = this;
    if (!this.#surroundings.isInSight) return false;
    playback.tick(seconds);
    const isTooSoon = performance.now() - this.#shownAt < STILL_MS;
    if (playback.isFast && isTooSoon && prefersReducedMotion()) return true;
    this.#shownAt = playback.isFast ? performance.now() : -Infinity;
    this.#stage?.write(this.#walks, this.#choice);
    this.#stage?.paint();
    return playback.isPlaying;
  }
}
