// A review that can be sent. People keep these, so every release must go on opening version 1, which
// docs/your-solver.md describes.

import { pack, unpack } from "../../packed.js";
import { check } from "../checks.js";
import { judgeCode } from "../result.js";

/** @import { Result } from "../result.js" */

/**
 * Someone else's code and its result, which are shown in place of a draft and are never stored.
 * @typedef {{ name: string, code?: string, result: Result, isCut?: boolean }} Guest
 */

const VERSION = 1;
/** With the longest code, this still fits in what `unpack` takes. */
const MOST_EVENTS = 100_000;

/**
 * @param {Guest} guest Its result has a verdict.
 * @param {boolean} withCode Without it, the fixes go too, as they quote the code.
 */
export function packReview({ name, code, result, isCut }, withCode) {
  const { verdict, suspects = [], witness, play } = result.watched ?? {};
  const take = verdict?.verdict === "wrong" ? witness : play;
  const { events = [], cells = 0 } = take?.recording ?? {};
  const isWhole = take?.recorded?.isWhole ?? false;
  return pack({
    version: VERSION,
    name,
    code: withCode ? code : undefined,
    verdict: { ...verdict, cause: { ...verdict?.cause, mended: undefined } },
    suspects: suspects.map((suspect) => (withCode ? suspect : { ...suspect, mend: null })),
    steps: {
      cells,
      events: events.slice(0, MOST_EVENTS),
      isWhole,
      isCut: isCut || events.length > MOST_EVENTS,
    },
  });
}

/**
 * It runs no code. The review is checked and replayed as a runner's replies are.
 * @param {string} text
 * @returns {Promise<Guest | "damaged" | "newer">}
 */
export async function unpackReview(text) {
  try {
    const { version, name, code, verdict, suspects, steps } = Object(await unpack(text));
    if (version > VERSION) return "newer";
    const { cells, events, isWhole, isCut } = steps;
    const isWrong = verdict.verdict === "wrong";
    check(version === VERSION && typeof name === "string" && typeof (code ?? "") === "string");
    check(events.every(Number.isInteger));
    check(events.length === 0 || (isWrong ? [verdict.size ** 2] : [16, 36, 81]).includes(cells));
    /** @type {import("../languages.js").Runner} */
    const replayer = {
      async run(_, { onReply }) {
        onReply({ verdict });
        onReply({ suspects });
        const run = isWrong ? "witness" : "play";
        onReply({ following: { run, target: null, moment: null, choices: [] } });
        onReply({ events: Uint32Array.from(events), output: "", cells });
        onReply({ recorded: { isWhole: isWhole === true && !isCut, outputCut: false } });
        return "finished";
      },
    };
    const result = await judgeCode(
      replayer,
      { code: "", puzzle: "" },
      new AbortController().signal,
    );
    return { name, code, result, isCut: isCut === true };
  } catch {
    return "damaged";
  }
}
