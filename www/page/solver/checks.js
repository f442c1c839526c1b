// Checks a verdict and its suspects before they are shown. They come from the sandbox or from a
// link, and anyone can forge either.

import words from "../../locales/en/judge.js";

/** @import { Suspect, Verdict } from "./protocol.js" */

/** @param {unknown} condition */
export function check(condition) {
  if (!condition) throw new TypeError("a result has a part that no judge gives");
}

/** @type {(value: any, end?: number) => boolean} */
const isCount = (value, end = 2 ** 31) => Number.isInteger(value) && value >= 0 && value < end;

/** @type {(text: unknown, cells: number) => boolean} */
const isBoard = (text, cells) =>
  typeof text === "string" && cells > 0 && RegExp(`^[1-9.?]{${cells}}$`).test(text);

/** The fields without which a board can't be marked. */
const CELL_FIELDS = {
  clash: ["cell", "other"],
  "changed-given": ["cell"],
  "not-a-digit": ["cell"],
};

/**
 * @param {any} fact A cause, or a piece of evidence.
 * @param {number} cells
 */
function checkFact(fact, cells) {
  check(words.knows(fact.kind));
  for (const name of Object(CELL_FIELDS)[fact.kind] ?? []) check(name in fact);
  for (const [name, value] of Object.entries(fact)) {
    if (name === "cell" || name === "other") check(isCount(value, cells));
    else if (name === "puzzle") check(value === null || isBoard(value, cells));
    else if (name === "line") check(value === null || isCount(value));
    else check([value].flat().every((each) => Object(each) !== each));
  }
}

/** @param {Verdict} verdict */
export function checkVerdict(verdict) {
  const { size, puzzles, cause } = verdict;
  check(["right", "wrong", "unknown"].includes(verdict.verdict));
  check([0, 4, 6, 9].includes(size) && isCount(puzzles));
  checkFact(cause, size * size);
  words.cause(verdict);
  if (verdict.verdict !== "wrong") return;
  check(
    isBoard(verdict.witness, size * size) &&
      (verdict.board === null || isBoard(verdict.board, size * size)),
  );
}

/**
 * @param {Suspect[]} suspects
 * @param {number} size
 */
export function checkSuspects(suspects, size) {
  check(Array.isArray(suspects) && suspects.length <= 3);
  for (const { line, evidence, mend } of suspects) {
    check(isCount(line) && Array.isArray(evidence));
    check(mend === null || (isCount(mend.line) && typeof mend.text === "string"));
    for (const seen of evidence) {
      checkFact(seen, size * size);
      words.evidence(seen, size);
    }
  }
}
