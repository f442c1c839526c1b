// What came of one Run or one log, with the input that it belongs to. It fills in as the work goes on.

import { faultOf } from "../../api/log.js";
import { classify } from "./classify.js";
import { mistakeIn } from "./mistake.js";
import { LIMITS } from "./protocol.js";
import { orAllSolutions, replayOfLog, replayOfTake } from "./replay.js";
import { takeReply, unstarted } from "./watched.js";

/** @import { Reply, Request } from "./protocol.js" */
/** @import { Replay } from "./replay.js" */

/** @typedef {Omit<Request, keyof typeof LIMITS>} CodeInput */
/** @typedef {{ log: string | Blob }} LogInput */

/**
 * @typedef {object} Result
 * @property {CodeInput | LogInput} input
 * @property {boolean} isRunning
 * @property {import("./watched.js").Watched} [watched] What the runner has found.
 * @property {Replay} [play] The log, or the run on the puzzle on show.
 * @property {Replay} [witness] The run on the puzzle that the code fails.
 * @property {import("./mistake.js").Mistake} [mistake] In the witness, or else in the log.
 * @property {"code" | "source" | "puzzles"} [notALog] What was given as a log, if it is none.
 * @property {unknown} [error] Why the log could not be read.
 */

/** A runner ends a run itself, unless the code catches that or is inside one long built-in call. */
const GRACE_SECONDS = 2;

/**
 * @param {import("./languages.js").Runner} runner
 * @param {CodeInput} input
 * @param {AbortSignal} signal Ends the run, and keeps what it has found.
 * @param {(result: Result) => void} [onChange] It is first called before this returns.
 */
export async function judgeCode(runner, input, signal, onChange = () => {}) {
  const watched = unstarted();
  /** @type {Result} */
  const result = { input, watched, isRunning: true };
  const changed = () => onChange(result);
  let replays = Promise.resolve();
  /** @param {Reply} reply */
  function onReply(reply) {
    takeReply(watched, reply);
    if ("recorded" in reply || "ending" in reply) {
      // The sandbox's recordings are untrusted, and one that the core refuses is only not shown.
      replays = replays.then(() => replayTakes(result).catch(() => {})).then(changed);
    }
    changed();
  }
  changed();
  const options = { signal, seconds: LIMITS.seconds + GRACE_SECONDS, onReply };
  onReply({ ending: { kind: await runner.run({ ...LIMITS, ...input }, options) } });
  await replays;
  result.isRunning = false;
  return result;
}

/** @param {Result} result */
async function replayTakes(result) {
  const { play, witness, verdict, ending } = result.watched ?? {};
  if (play && (play.recorded || ending)) result.play ??= await replayOfTake(play);
  if (witness && (witness.recorded || ending) && verdict?.verdict === "wrong") {
    const replay = result.witness ?? (await replayOfTake(witness));
    result.mistake ??= replay && mistakeIn(replay, verdict.cause, verdict.board);
    result.witness = replay;
  }
}

/**
 * @param {LogInput} input
 * @param {AbortSignal} signal
 * @param {(result: Result) => void} onChange
 */
export async function judgeLog(input, signal, onChange) {
  /** @type {Result} */
  const result = { input, isRunning: true };
  onChange(result);
  try {
    const blob = new Blob([input.log]);
    const kind = await classify(blob);
    if (kind === "log" || kind === "no-board") {
      const first = await replayOfLog(blob, signal);
      const all = await orAllSolutions(first, () => replayOfLog(blob, signal, true));
      // The rest of a log that was cut off mustn't cost it its verdict.
      result.play = all.review.outcome === first.review.outcome ? all : first;
    } else result.notALog = kind === "lines" ? "code" : kind;
    result.mistake = result.play && faultOf(result.play.log);
  } catch (error) {
    result.error = error;
  }
  result.isRunning = false;
}
