// What a reader can ask a player to do. Buttons, keys and the element's `command` all come here.

import { isOpenGuess } from "../../replay/placement.js";
import { geometryOf } from "../../replay/shape.js";
import { attemptName } from "./attempts.js";
import { zoomed } from "./axis.js";
import { LAST_LINE } from "./line-cursor.js";
import { onePuzzleError, variantOf } from "./variant.js";

/** @import { Playback } from "./playback.js" */
/** @import { Run } from "../../replay/run.js" */
/** @import { Session } from "./session.js" */
/** @import { Finding, Moment } from "../../replay/types.js" */

/** @typedef {keyof typeof CLOCK_COMMANDS} ClockCommand */
/** @typedef {keyof typeof JUMPS} Jump */
/** @typedef {ClockCommand | Jump | keyof typeof VIEW_COMMANDS} Command */

/** @satisfies {Record<string, (playback: Playback) => void>} */
export const CLOCK_COMMANDS = {
  toggle: (playback) => playback.toggle(),
  back: (playback) => playback.stepBy(-1),
  forward: (playback) => playback.stepBy(1),
  start: (playback) => playback.goTo(0, 0),
  end: (playback) => playback.goTo(Infinity, LAST_LINE),
};

/** @satisfies {Record<string, (run: Run, moment: Moment, step: number) => Promise<Finding | null>>} */
export const JUMPS = {
  "next-solution": (run, _, step) => run.find((core) => core.solutionAfter(step)),
  "previous-solution": (run, _, step) => run.find((core) => core.solutionBefore(step)),
  "next-dead-end": (run, _, step) => run.find((core) => core.deadEndAfter(step)),
  "previous-dead-end": (run, _, step) => run.find((core) => core.deadEndBefore(step)),

  async "guess-undone"(run, moment, step) {
    const level = moment.outcome ? -1 : moment.path.findLastIndex(isOpenGuess);
    if (level < 0) return null;
    await run.counted();
    const guess = await run.find((core) => core.placementAt(step, level));
    // A guess that is never undone leaves the clock where it is.
    return guess && { ...guess, step: guess.fate?.kind === "undone" ? guess.fate.at : step };
  },

  async "costliest-guess"(run) {
    await run.counted();
    return run.find((core) => core.costliestGuess());
  },
};

/** @satisfies {Record<string, (session: Session) => unknown>} */
const VIEW_COMMANDS = {
  "next-lane"(session) {
    const { lane, strategies } = session.state;
    session.selectLane((lane + 1) % strategies.length);
  },
  "another-puzzle": anotherPuzzle,
  enlarge: (session) => session.update({ enlarged: !session.state.enlarged }),
  "zoom-in": (session) => zoom(session, 2),
  "zoom-out": (session) => zoom(session, 1 / 2),
  "zoom-whole": (session) => session.update({ zoom: null }),
};

export const COMMANDS = /** @type {Command[]} */ (
  Object.keys({ ...CLOCK_COMMANDS, ...JUMPS, ...VIEW_COMMANDS })
);

/**
 * @param {Session} session
 * @param {Command} name
 */
export async function perform(session, name) {
  if (name in CLOCK_COMMANDS) CLOCK_COMMANDS[/** @type {ClockCommand} */ (name)](session.playback);
  else if (session.state.clock !== null) return;
  else if (name in JUMPS) await jump(session, /** @type {Jump} */ (name));
  else await VIEW_COMMANDS[/** @type {keyof typeof VIEW_COMMANDS} */ (name)](session);
}

/**
 * A rearrangement of the puzzle. From the original it leads back to the last one, if the reader has
 * an attempt there: a tag or a link opens at the original again, and would leave that out of reach.
 * @param {Session} session
 */
async function anotherPuzzle(session) {
  const { race, state, attempts, exercise, original = state.puzzle } = session;
  if (session.log) return;
  if (!geometryOf(race.shape).hasGivens) throw onePuzzleError("another-puzzle");
  const name = attemptName("variant", { ...state, puzzle: original });
  const last = original === state.puzzle && attempts.get(name);
  const puzzle =
    exercise &&
    typeof last === "string" &&
    attempts.get(attemptName(exercise.panel, { ...state, puzzle: last }))
      ? last
      : await variantOf(state.puzzle, state.strategies[state.lane], state.allSolutions);
  if (race.isFreed) return;
  session.update({ puzzle, step: state.start });
  session.original = original;
  if (exercise) attempts.set(name, puzzle);
}

/**
 * @param {Session} session
 * @param {number} factor Above 1 zooms in.
 * @param {number} [pivot] The step that stays where it is; without one, the clock is centred.
 */
export function zoom(session, factor, pivot) {
  const { state, axis, step } = session;
  const range = zoomed(state.zoom ?? axis, axis, factor, pivot ?? step, pivot === undefined);
  session.update({ zoom: range, enlarged: state.enlarged || factor > 1 });
}

/**
 * Jumps in the selected lane. Any change of state during the search cancels the jump.
 * @param {Session} session
 * @param {Jump} name
 */
async function jump(session, name) {
  const { race, playback } = session;
  // What the other jumps find may lie ahead, and would give the reader's next moves away.
  if (session.practice?.isAsking && !name.startsWith("previous-")) return playback.goTo(Infinity);
  playback.pause();
  await race.settled;
  if (race.isFreed) return;
  const waiting = /** @type {const} */ ({ kind: "counting" });
  session.setMessage(waiting);
  const found = await JUMPS[name](race.lanes[session.state.lane], session.moment, race.step);
  if (session.message !== waiting || race.isFreed) return;
  const { from, to } = playback.range;
  const finding = found && found.step >= from && found.step <= to ? found : null;
  if (finding) playback.goTo(finding.step);
  session.setMessage({ kind: "jump", jump: name, finding });
  await race.settled;
}
