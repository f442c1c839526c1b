// Says what a text is, so that nothing but a log is judged as one.

import { compiledLanguageOf } from "./compiled/recognise.js";
import { isCurlySource, isJavaScript, isPython } from "./recognise.js";
import { replayOfLog } from "./replay.js";

/** The start of a text is enough to tell. */
const SAMPLE_BYTES = 200_000;

/**
 * `lines` is Python with no function in it, and `source` is another language.
 * @param {Blob} blob
 * @returns {Promise<"code" | "lines" | "source" | "puzzles" | "log" | "no-board">}
 */
export async function classify(blob) {
  const sample = blob.slice(0, SAMPLE_BYTES);
  const text = await sample.text();
  if (isPython(text) && /\bdef \w+ *\(/.test(text)) return "code";
  if (isJavaScript(text) && /^\s*\};?$/m.test(text)) return "code";
  if (compiledLanguageOf(text) && /\}\s*\}|^\};?$/m.test(text)) return "code";
  const { boards, kind } = await boardsIn(sample);
  // A program may hold a puzzle and its solution, and a log may end in a trace that quotes code.
  if (boards > 2) return kind;
  if (isPython(text)) return "lines";
  return isCurlySource(text) ? "source" : kind;
}

/**
 * @param {Blob} sample
 * @returns {Promise<{ boards: number, kind: "puzzles" | "log" | "no-board" }>}
 */
async function boardsIn(sample) {
  try {
    const { review } = await replayOfLog(sample);
    const { boards } = review.read;
    const isPuzzle = boards === 1 && review.puzzle.includes(".");
    return { boards, kind: isPuzzle ? "puzzles" : "log" };
  } catch (error) {
    const isList = Object(error).reason?.kind === "notALog";
    return { boards: 0, kind: isList ? "puzzles" : "no-board" };
  }
}
