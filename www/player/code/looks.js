// How a lane's board looks at a line.

import { isFailing } from "../../replay/lines.js";
import { cellsNamed, squareOf } from "../../replay/shape.js";
import { stackAt } from "../../replay/stack.js";
import { undoneLook } from "../../ui/board/paint.js";
import { looksOf, mark, markAttack, pencilIn, ringGuesses } from "../board/marks.js";

/** @import { Moment, Removal, Unit } from "#wasm" */
/** @import { CellLook } from "../../ui/board/paint.js" */
/** @import { Line } from "../../replay/lines.js" */

/**
 * Shows the domains as they are at this line: values that a later line removes are still there.
 * @param {CellLook[]} looks
 * @param {Moment} moment
 * @param {Line} line
 */
export function showDomains(looks, moment, { removed, removal }) {
  const later = moment.removals.slice(removed);
  const domains = moment.domains.map((domain, cell) =>
    [...domain, ...later.filter((one) => one.cell === cell).map(({ digit }) => digit)].sort(
      (a, b) => a - b,
    ),
  );
  pencilIn(looks, moment, { domains, removals: removal ? [removal] : [], pencil: "marks" });
}

/**
 * Lights the cells that the line's sentence speaks of.
 * @param {CellLook[]} looks
 * @param {Moment} moment
 * @param {Line} line
 */
export function markLine(looks, moment, line) {
  const { statement, digit, removal, result } = line;
  ringGuesses(looks, moment);
  if (result || statement === "succeed") {
    // A digit whose call has returned True is known to be in the solution.
    const kept = moment.path.slice(line.depth - 1).map((one) => looks[squareOf(one, moment.shape)]);
    mark(kept, { ink: "kept", isRinged: false });
  }
  if (statement === "solution") {
    const all = moment.path.map((one) => looks[squareOf(one, moment.shape)]);
    mark(all, { ink: "kept" });
  }
  if (removal) markCause(looks, removal, moment);
  const cell = removal?.cell ?? stackAt(moment, line)[0].cell;
  if (cell === null) return;
  const shown = looksOf(looks, moment, cell, removal?.digit ?? digit);
  /** @type {CellLook} */
  const struck = { digit: String(digit), isStruck: true, ink: "undone" };
  const hasFailed = isFailing(line, moment);
  mark(shown, { frames: [removal || hasFailed ? "undone" : "placed"] });
  if (result === false && hasFailed) mark(shown, { ink: "undone", fill: "undone-tint" });
  else if (statement === "undo" && moment.last?.type === "undo")
    mark(shown, { ...undoneLook(moment.last, true), frames: [] });
  else if (result || statement === "succeed") mark(shown, { frames: ["kept"] });
  else if (digit && (statement === "loop" || statement === "fits")) {
    mark(shown, { ...(removal ? struck : { digit: String(digit), ink: "muted" }), isTrial: true });
    if (statement === "fits" && !removal) mark(shown, { fill: "placed-tint" });
  }
}

/**
 * @param {CellLook[]} looks
 * @param {Removal} removal
 * @param {Moment} moment
 */
function markCause(looks, removal, moment) {
  const [{ cause }, { shape }] = [removal, moment];
  const cellsOf = (/** @type {Unit} */ { unit, index }) => cellsNamed(unit[0] + (index + 1), shape);
  if ("unit" in cause && cause.unit)
    for (const cell of cellsOf(cause.unit)) looks[cell].fill = "undone-wash";
  if ("cell" in cause) mark(looksOf(looks, moment, cause.cell), { fill: "undone-tint" });
  if (cause.kind === "clash") markAttack(looks, moment, cause.cell, removal);
}
