// Finds the step of a failing run that shows what its verdict says.

import { faultOf } from "../../api/log.js";
import { blanksOf } from "./grid.js";

/** @import { Failure } from "./protocol.js" */

/** @typedef {import("../../api/log.js").LogFault} Mistake */

/**
 * @param {import("./replay.js").Replay} replay
 * @param {Failure} cause
 * @param {string | null} result The board that the solver gave.
 * @returns {Mistake}
 */
export function mistakeIn({ log }, cause, result) {
  const logged = faultOf(log);
  const end = { step: log.steps(), kind: cause.kind, cells: [] };
  if (cause.kind === "count") return logged ?? end;
  if (cause.kind === "unsolved") {
    if (logged?.cells.length) return logged;
    return { ...end, cells: blanksOf(result ?? ""), board: result?.replaceAll("?", ".") };
  }
  if (!("cell" in cause)) return end;
  // The log's first clash may be another, in a branch that was later undone.
  if (cause.kind === "clash") {
    for (let step = log.steps(); step > 0; step--) {
      const cell = log.step(step)?.cell;
      if (cell === cause.cell) return { ...end, step, cells: [cell, cause.other] };
      if (cell === cause.other) return { ...end, step, cells: [cell, cause.cell] };
    }
  } else if (logged?.kind === cause.kind && logged.cells[0] === cause.cell) return logged;
  const cells = "other" in cause ? [cause.cell, cause.other] : [cause.cell];
  return { ...end, cells, board: result?.replaceAll("?", ".") };
}
