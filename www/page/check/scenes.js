// What each card shows at the clock's step. A way that has ended stays on its last step.

import { markClashes, plainLooks } from "../../player/board/paint.js";
import { CURSORS } from "./walks.js";

/** @import { Detail, Scene } from "./card.js" */
/** @import { PassStep, Walks } from "./walks.js" */
/** @import { CellLook } from "../../player/board/paint.js" */
/** @typedef {import("./stage.js").Words["check"]} Words */

/**
 * @param {Walks} walks
 * @param {Detail} allowed
 * @param {Words} words
 * @returns {Scene & { now: PassStep | undefined }}
 */
export function passScene({ puzzle, pass, step }, allowed, words) {
  const made = pass.slice(0, step);
  const now = made.at(-1);
  const isOver = step >= pass.length;
  const detail = isOver ? "all" : allowed;
  const looks = plainLooks(puzzle);
  const scene = { now, reads: now?.reads ?? 0, done: made.length / pass.length, looks, detail };
  if (detail !== "all") return { ...scene, sentence: words.pass.fast };
  if (!now) return { ...scene, sentence: words.pass.start };

  /** @param {PassStep} step */
  const cellsOf = ({ cursors }) => cursors.map(({ cell }) => cell);
  tint(looks, made.filter(({ round }) => round === now.round).flatMap(cellsOf), "scan");
  tint(looks, cellsOf(now), "placed-tint");

  const reads = now.cursors.map((cursor, kind) => {
    return { ...cursor, unit: { unit: CURSORS[kind], index: now.round } };
  });
  const repeats = reads.flatMap(({ unit, digit, cell, repeats }) =>
    repeats === null ? [] : { unit, digit: String(digit), cells: [repeats, cell] },
  );
  for (const { cells } of repeats) markClashes(looks, cells);
  if (repeats.length > 0) return { ...scene, sentence: words.pass.repeat(repeats) };
  if (isOver) return { ...scene, sentence: words.pass.valid(now.reads) };
  return { ...scene, sentence: words.pass.read(reads, now.offset === 0) };
}

/**
 * @param {Walks} walks
 * @param {Detail} allowed
 * @param {Words} words
 * @returns {Scene}
 */
export function pairsScene({ puzzle, pairs, step }, allowed, words) {
  const made = pairs.slice(0, step);
  const now = made.at(-1);
  const isOver = step >= pairs.length;
  const detail = isOver ? "all" : allowed;
  const looks = plainLooks(puzzle);
  const scene = { reads: now?.reads ?? 0, done: made.length / pairs.length, looks, detail };
  if (now && detail !== "counts") for (const cell of now.cells) looks[cell].frames = ["placed"];
  if (detail !== "all") return { ...scene, sentence: words.pairs.fast };
  if (!now) return { ...scene, sentence: words.pairs.start };

  const { unit, cells } = now;
  const inUnit = pairs.filter((pair) => isSameUnit(pair.unit, unit)).flatMap((pair) => pair.cells);
  tint(looks, inUnit, "scan");
  tint(looks, cells, "placed-tint");

  const [one, other] = cells.map((cell) => looks[cell].digit);
  if (now.repeat) {
    markClashes(looks, cells);
    return { ...scene, sentence: words.pairs.repeat({ unit, digit: String(one), cells }) };
  }
  if (isOver) return { ...scene, sentence: words.pairs.valid(pairs.length) };
  return { ...scene, sentence: words.pairs.compare(unit, cells, one, other) };
}

/**
 * @param {import("./walks.js").Unit} one
 * @param {import("./walks.js").Unit} other
 */
function isSameUnit(one, other) {
  return one.unit === other.unit && one.index === other.index;
}

/**
 * @param {CellLook[]} looks
 * @param {number[]} cells
 * @param {CellLook["fill"]} fill
 */
function tint(looks, cells, fill) {
  for (const cell of cells) looks[cell].fill = fill;
}
