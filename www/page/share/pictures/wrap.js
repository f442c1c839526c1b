// Breaks a sentence into lines, as neither a canvas nor SVG does.

/** @typedef {{ text: string, colour: string, isBold?: boolean }} Run Text in one style. */
/** @typedef {(run: Run) => number} Measure A run's width at a font size of 1. */

/** A Chinese character with any closing marks after it, or a word with its spaces. */
const UNBROKEN = /\p{Script=Han}[，。：；、？！）]*\s*|[^\s\p{Script=Han}]+\s*|\s+/gu;

/**
 * @param {Run[]} runs
 * @param {number} width In em.
 * @param {Measure} measure
 * @returns {Run[][]} Each line's runs.
 */
export function wrap(runs, width, measure) {
  /** @type {Run[][]} */
  const lines = [[]];
  let used = 0;
  for (const run of runs) {
    /** @type {Run | undefined} The part of `run` that is on the last line. */
    let part;
    for (const text of run.text.match(UNBROKEN) ?? []) {
      if (used > 0 && used + measure({ ...run, text: text.trimEnd() }) > width) {
        lines.push([]);
        [used, part] = [0, undefined];
      }
      if (!part) {
        part = { ...run, text: "" };
        lines[lines.length - 1].push(part);
      }
      part.text += text;
      used += measure({ ...run, text });
    }
  }
  return lines;
}
