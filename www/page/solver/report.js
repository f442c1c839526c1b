// The verdict, with the solver's steps in a player and the advice beside it.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { PLAYER_WORDS } from "../../locales/player.js";
import { board } from "../../ui/board/board.js";
import { markClashes, plainLooks } from "../../ui/board/paint.js";
import { button } from "../../ui/buttons.js";
import { isDark } from "../media.js";
import { advice } from "./advice.js";
import { lineOfStep } from "./replay.js";
import { comparison, headline, kindOfInput, rivalOf } from "./wording.js";

/** @import { Context } from "./view.js" */

/** @param {Context} context */
export function report(context) {
  const { page, words, result, isOld, viewing, job } = context;
  const { title, text } = headline(context);
  const { verdict, suspects = [] } = result?.watched ?? {};
  const final = result?.isRunning || isOld ? undefined : verdict?.verdict;
  const lines = final === "wrong" ? suspects.map(({ line }) => line).join(" ") : nothing;
  const replay = shownReplay(context);
  return html`${isOld ? html`<p class="old-result" role="status">${words.old[kindOfInput(context)]}</p>` : nothing}
    <div class="headline" data-verdict=${final ?? nothing} data-lines=${lines} ?data-old=${isOld}>
      <h2 aria-live="polite">${title}</h2>
      <p aria-live="polite">${text}</p>
      ${result?.isRunning ? job.render(words.code.stop) : nothing}
    </div>
    ${viewing.isRacing ? raceTools(context) : nothing}
    <div class="evidence">
      ${replay ? keyed(replay, player(context, replay)) : stillBoard(context)}
      <div class="advice">${advice(context, replay)}</div>
    </div>
    <p class="note comparison">${source(context)}
      <span class="aside">${replay?.review.placements ? comparison(replay.review, page.language) : nothing}</span></p>`;
}

/** Where the report stands under the code, it would begin below the fold. */
export function revealReport() {
  const [source, headline] = [".solver-source", ".solver .headline"].map((part) =>
    document.querySelector(part),
  );
  if (
    source &&
    headline &&
    headline.getBoundingClientRect().top >= source.getBoundingClientRect().bottom
  )
    headline.scrollIntoView();
}

/** @param {Context} context Says where the boards on show come from. */
function source(context) {
  const { words, result } = context;
  if (showsWitness(context)) return words.isWitness;
  if (!result?.play || !("log" in result.input)) return nothing;
  const { log } = result.input;
  return words.log.read(result.play.review.read, log instanceof File ? log.name : words.log.box);
}

/** @param {Context} context Whether the puzzle that the code fails is on show. */
function showsWitness({ result, viewing }) {
  return result?.watched?.verdict?.verdict === "wrong" && !viewing.showsPlay;
}

/** @param {Context} context */
const shownReplay = (context) => context.result?.[showsWitness(context) ? "witness" : "play"];

/** @param {Context} context */
export function shownTake(context) {
  return context.result?.watched?.[showsWitness(context) ? "witness" : "play"];
}

/** @param {Context} context */
function shownMistake(context) {
  return showsWitness(context) || context.mode === "log" ? context.result?.mistake : undefined;
}

/**
 * @param {Context} context
 * @param {import("./replay.js").Replay} replay
 */
function player(context, { log, review, take }) {
  const { page, words, actions, viewing } = context;
  const fault = shownMistake(context);
  const plays = Boolean(take) && !fault;
  const racePanels = `controls,timeline,why${viewing.showsTree ? ",tree" : ""}`;
  return html`<undoku-player .log=${{ recording: log, name: words.lane, fault }}
    strategies=${viewing.isRacing ? `log,${rivalOf(review)}` : "log"}
    panels=${viewing.isRacing ? racePanels : "controls"} hide=${viewing.isRacing ? nothing : "header"}
    step=${plays ? 0 : (fault?.step ?? log.steps())} start="0" ?autoplay=${plays}
    ?all-solutions=${review.solutions !== undefined}
    layout="fill" lang=${page.language} theme=${isDark(page) ? "dark" : "light"}
    @step=${actions.lightLine} @play=${actions.lightLine} @pause=${actions.lightLine}></undoku-player>`;
}

/** @param {Context} context The puzzle, or what the code made of it where no step was seen. */
function stillBoard({ page, words, result }) {
  const verdict = result?.watched?.verdict;
  const failed = verdict?.verdict === "wrong" ? verdict : undefined;
  const named = verdict && "puzzle" in verdict.cause ? verdict.cause.puzzle : null;
  const looks = plainLooks(
    failed?.witness ?? named ?? page.sudoku,
    failed?.board?.replaceAll("?", "."),
  );
  if (failed?.cause.kind === "clash") markClashes(looks, [failed.cause.cell, failed.cause.other]);
  if (failed?.cause.kind === "unsolved") {
    for (const look of looks)
      if (!look.digit) Object.assign(look, { fill: "undone-tint", frames: ["undone"] });
  }
  const playerWords = PLAYER_WORDS[page.language];
  return board({ looks, label: playerWords.boardOf(words.lane), words: playerWords });
}

/** @param {Context} context */
function raceTools({ words, actions, viewing: { showsTree = false } }) {
  return html`<div class="actions">
    ${button(words.leaveRace, () => actions.view({ isRacing: false }))}
    ${button(words.raceTree, () => actions.view({ showsTree: !showsTree }), { isPressed: showsTree })}
  </div>`;
}

/**
 * The line to light: the suspect's while the mistake is on show, and otherwise the step's.
 * @param {Context} context
 * @returns {import("./editor.js").Light}
 */
export function litLine(context) {
  const { page, result, isOld, viewing } = context;
  const { verdict, suspects = [] } = result?.watched ?? {};
  if (isOld || !result?.watched) return null;
  const [replay, mistake] = [shownReplay(context), shownMistake(context)];
  const { step = mistake?.step, playing } = page.shownPlayer?.state ?? {};
  const causeLine = verdict && "line" in verdict.cause ? verdict.cause.line : null;
  // The loop that a slow run was in matters more than its steps.
  if (verdict?.verdict === "unknown" && causeLine) return { line: causeLine, isFault: false };
  if (showsWitness(context) && (!replay || (step === mistake?.step && !playing))) {
    const line = suspects[viewing.suspect ?? 0]?.line ?? causeLine;
    return line ? { line, isFault: true } : null;
  }
  const line = replay && step && lineOfStep(replay, step);
  return line ? { line, isFault: false } : null;
}
