// The Check view: how validation works, and why valid doesn't mean solvable.

import { html } from "lit-html";
import { readChoice } from "../../api/options.js";
import { PLAYER_WORDS } from "../../locales/player.js";
import {
  button,
  CLOCK_COMMANDS,
  Frames,
  Playback,
  prefersReducedMotion,
  readSpeed,
  STILL_MS,
  scrubber,
  speedMenu,
  transport,
} from "../../player/shared.js";
import { readNumber } from "../fields.js";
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
  const walks = walksOf(example ? EXAMPLES[example] : page.puzzle);
  const step = read("check-step", (text) => readNumber("check-step", text, 0, Infinity), 0);
  const speed = read("check-speed", readSpeed, "auto");
  return { example, walks, step: Math.min(step, walks.length), speed, notices: notices() };
}

/**
 * Both ways on one clock, whose step is the link's.
 * @param {Page} page
 */
function createTrack(page) {
  return {
    get step() {
      return stateOf(page).step;
    },
    get length() {
      return stateOf(page).walks.length;
    },
    get target() {
      return this.step;
    },
    get horizon() {
      return this.length;
    },
    get isAtEnd() {
      return this.step === this.length;
    },
    /** @param {number} step */
    seek(step) {
      page.setParams({ "check-step": step > 0 ? String(Math.min(step, this.length)) : undefined });
    },
  };
}

/**
 * @param {Page} page
 * @returns {import("../views.js").View}
 */
export function createView(page) {
  let secondsDue = 0;
  const frames = new Frames(playFrame);
  const playback = new Playback(createTrack(page), onClockChange, () => stateOf(page));

  function onClockChange() {
    page.redraw();
    frames.request();
  }

  /** @param {Playback["speed"]} chosen */
  function setSpeed(chosen) {
    page.setParams({ "check-speed": chosen === "auto" ? undefined : String(chosen) });
  }

  /** @param {number} seconds */
  function playFrame(seconds) {
    if (page.view !== "check") playback.pause();
    secondsDue += seconds;
    const showsStills = playback.isFast && prefersReducedMotion();
    if (!showsStills || secondsDue * 1000 >= STILL_MS) {
      playback.tick(secondsDue);
      secondsDue = 0;
    }
    return playback.isPlaying;
  }

  /** @param {Example | undefined} example */
  function choose(example) {
    playback.pause();
    page.setParams({ example, "check-step": undefined });
    page.returnKeys();
  }

  /** @param {string} puzzle */
  function showOwn(puzzle) {
    page.setPuzzle(puzzle);
    choose(undefined);
  }

  function edit() {
    playback.pause();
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
    const { example: chosen, walks, step, notices } = stateOf(page);
    const { controls } = PLAYER_WORDS[page.language];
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
        ${renderStage(page, walks, playback, goOn)}
        <div class="actions clock">
          ${transport(playback, controls)}
          ${speedMenu(playback, controls, setSpeed)}
          ${scrubber(playback, controls, { from: 0, to: walks.length }, controls.stepOf(step, walks.length))}
        </div>
      </div>`;
  }

  /** @param {import("../../player/shared.js").Command} name */
  function command(name) {
    if (name in CLOCK_COMMANDS)
      CLOCK_COMMANDS[/** @type {keyof typeof CLOCK_COMMANDS} */ (name)](playback);
  }

  return {
    render,
    command,
    keys: { e: edit },
    takeText: (text) => takePuzzles(page, text, showOwn),
    takeFiles: (files) =>
      files.length > 1
        ? page.fault(page.words.intake.oneFile(files.length))
        : takePuzzles(page, files[0], showOwn),
  };
}
