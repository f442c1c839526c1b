// Gathers the replies to one request, so that whatever ends it keeps what was found.

import { checkSuspects, checkVerdict } from "./checks.js";
import { Recording } from "./recording.js";

/** @import * as Protocol from "./protocol.js" */

/**
 * One recorded run of the solver. `recorded` is null until it has ended by itself.
 * @typedef {object} Take
 * @property {Recording} recording
 * @property {Protocol.Following} following
 * @property {Protocol.Recorded | null} recorded
 */

/**
 * A request, as far as it has come.
 * @typedef {object} Watched
 * @property {number} loaded The share of Python that has been downloaded.
 * @property {string[]} packages Those that the code imports, and that have to be fetched.
 * @property {boolean} started
 * @property {Protocol.Call | null} call
 * @property {Protocol.Progress | null} progress
 * @property {number | null} loop The line of the loop that a slow run is in.
 * @property {Take | null} play
 * @property {Take | null} witness
 * @property {Protocol.Verdict | null} verdict Never null once there is an `ending`.
 * @property {Protocol.Suspect[]} suspects
 * @property {Protocol.Ending | null} ending
 */

/** The student's code can forge a reply, so none may set any other field. */
const PLAIN_REPLIES = [
  "loaded",
  "packages",
  "started",
  "call",
  "progress",
  "loop",
  "verdict",
  "suspects",
  "ending",
];

/** @returns {Watched} */
export function unstarted() {
  return {
    loaded: 0,
    packages: [],
    started: false,
    call: null,
    progress: null,
    loop: null,
    play: null,
    witness: null,
    verdict: null,
    suspects: [],
    ending: null,
  };
}

/**
 * @param {Watched} watched
 * @param {Protocol.Reply} reply
 */
export function takeReply(watched, reply) {
  const take = watched.witness ?? watched.play;
  if ("verdict" in reply) checkVerdict(reply.verdict);
  if ("suspects" in reply) checkSuspects(reply.suspects, watched.verdict?.size ?? 0);
  if ("following" in reply) {
    watched[reply.following.run] = { ...reply, recording: new Recording(), recorded: null };
  } else if ("events" in reply) take?.recording.add(reply);
  else if ("recorded" in reply) Object.assign(take ?? {}, reply);
  else if (Object.keys(reply).every((key) => PLAIN_REPLIES.includes(key))) {
    Object.assign(watched, reply);
  } else throw new TypeError("the watcher sent a reply of no known kind");
  if ("ending" in reply) watched.verdict ??= cutShort(reply.ending, watched.loop);
}

/**
 * @param {Protocol.Ending} ending
 * @param {number | null} line
 * @returns {Protocol.Verdict}
 */
function cutShort(ending, line) {
  const kind = ending.kind === "finished" ? "crashed" : ending.kind;
  const cause = /** @type {Protocol.Doubt} */ ({ kind, line });
  return { verdict: "unknown", cause, size: 0, puzzles: 0 };
}
