// How a lane's board looks at a step.

import { formOf, returnedBy } from "../../replay/lines.js";
import { MARKED_RATE } from "../../replay/pace.js";
import { cellsNamed, digitsOn, geometryOf, moveAt, squareOf } from "../../replay/shape.js";
import { markClashes, plainLooks, undoneLook } from "../../ui/board/paint.js";
import { markLine, showDomains } from "../code/looks.js";
import { looksOf, mark, markAttack, pencilIn, ringGuesses } from "./marks.js";

/** @import { CellLook } from "../../ui/board/paint.js" */
/** @import { Session } from "../model/session.js" */
/** @import { Moment } from "../../replay/types.js" */

/**
 * @param {Session} session
 * @param {number} lane
 * @param {boolean} [isSmall] The board is on a phone.
 * @returns {CellLook[]}
 */
export function laneLooks(session, lane, isSmall) {
  const { race, state } = session;
  const moment = race.moments[lane];
  const fault = session.faultIn(lane);
  const looks = plainLooks(race.puzzle, fault?.board ?? moment.board);
  const line = lane === state.lane && !session.playback.isFast ? session.line : undefined;
  // The line that finds a dead end looks as its whole step does.
  const isDeadEnd = line && moment.deadEnd && returnedBy(line) === false;
  markAttacked(looks, moment);
  if (fault) markFault(looks, fault);
  else if (moment.outcome === "conflict") markClashes(looks, race.clashes);
  else if (line && !isDeadEnd) markLine(looks, moment, line);
  else if (moment.outcome !== "solved") markSearch(looks, moment, session);
  const usesDomains = moment.strategy && formOf(moment.strategy) === "domains";
  if (line && (usesDomains || session.shows("candidates"))) {
    showDomains(looks, moment, line);
  }
  for (const cell of state.highlight.flatMap((name) => cellsNamed(name, race.shape))) {
    if (looks[cell].fill !== "undone") looks[cell].fill = "highlight";
  }
  if (lane === state.lane) markExercise(looks, session);
  if (isSmall || state.layout === "present") for (const look of looks) look.pencil = "large";
  return looks;
}

/**
 * Marks each square that stands for one value of an empty variable, if the board rules that out.
 * @param {CellLook[]} looks
 * @param {Moment} moment
 */
function markAttacked(looks, { board, shape, candidates }) {
  const placed = digitsOn(board);
  looks.forEach((look, square) => {
    const { cell, digit } = moveAt(square, shape);
    if (digit && !placed[cell] && !candidates[cell].includes(digit)) look.isAttacked = true;
  });
}

/**
 * @param {CellLook[]} looks
 * @param {import("../../api/log.js").LogFault} fault
 */
function markFault(looks, { kind, cells }) {
  if (kind === "clash") markClashes(looks, cells);
  for (const cell of kind === "unsolved" ? cells : cells.slice(0, 1))
    Object.assign(looks[cell], { fill: "undone-tint", frames: ["undone"] });
  const other = looks[cells[1]];
  if (other && kind === "left-behind") other.frames = ["placed"];
}

/**
 * Frames the cell that an answer is about or that the reader has picked, and tints a clash.
 * @param {CellLook[]} looks
 * @param {Session} session
 */
function markExercise(looks, { exercise, message, moment }) {
  const marked = exercise?.markedCell;
  if (marked !== undefined) mark(looksOf(looks, moment, marked), { frames: ["ink", "ink"] });
  if (message?.kind === "mistake" && message.mistake.kind === "clash" && message.move !== "undo") {
    const { cell } = message.mistake;
    markClashes(looks, [squareOf({ cell, digit: digitsOn(moment.board)[cell] }, moment.shape)]);
    markAttack(looks, moment, cell, message.move);
  }
}

/**
 * @param {CellLook[]} looks
 * @param {Moment} moment
 * @param {Session} session
 */
function markSearch(looks, moment, session) {
  const { isFast, rate } = session.playback;
  ringGuesses(looks, moment);
  const isStill = !isFast || moment.outcome !== null;
  if (isStill && moment.isSolution) {
    for (const placement of moment.path) looks[squareOf(placement, moment.shape)].ink = "kept";
    return;
  }
  if (isStill) lightBlockers(looks, moment, session.shows("candidates"));
  if (isStill || rate <= MARKED_RATE) markStep(looks, moment, isStill);
  if (!isStill || !session.shows("candidates")) return;
  const removals = moment.last?.type === "undo" ? [] : moment.removals;
  pencilIn(looks, moment, { domains: moment.domains, removals, pencil: "marks" });
}

/**
 * Tints the cells that the step's sentence speaks of.
 * @param {CellLook[]} looks
 * @param {Moment} moment
 * @param {boolean} showsScan
 */
function lightBlockers(looks, moment, showsScan) {
  const { last, next, deadEnd, scanned, strategy, shape } = moment;
  /** @type {(cells: number[], fill: CellLook["fill"]) => void} */
  const tint = (cells, fill) => {
    for (const cell of cells) mark(looksOf(looks, moment, cell), { fill });
  };
  if (deadEnd) {
    if (geometryOf(shape).hasUnits) tint(deadEnd.blockers.area, "undone-wash");
    tint(deadEnd.blockers.cells, "undone-tint");
    for (const { cell, digits } of deadEnd.chain) {
      for (const digit of digits) {
        const forced = looksOf(looks, moment, cell, digit);
        mark(forced, { candidates: [digit], pencil: "large", frames: ["undone"] });
      }
    }
    for (const { cause, ...target } of next?.excluded ?? []) {
      if (cause.kind === "clash") markAttack(looks, moment, cause.cell, target);
    }
  } else if (strategy && last?.type === "place" && last.placement.options.length === 1) {
    if (last.onlyPlaceIn && !showsScan) tint(last.blockers.area, "scan");
    tint(last.blockers.cells, "placed-tint");
  }
  if (!showsScan) return;
  // A combination looks at every empty cell, so what there is to see is the tie that it broke.
  if (strategy?.isPreset) tint(scanned, "scan");
  else if (!deadEnd && last?.type === "place") tint(tiedCells(last.choice?.reason), "scan");
}

/** @param {import("#wasm").CellReason} [reason] */
function tiedCells(reason) {
  if (reason?.kind === "degree") return reason.tied.map(({ cell }) => cell);
  return reason?.kind === "fewest" ? reason.tied : [];
}

/**
 * @param {CellLook[]} looks
 * @param {Moment} moment
 * @param {boolean} isFilled Whether solid colour is allowed: at speed it would flash.
 */
function markStep(looks, moment, isFilled) {
  const { last, deadEnd, shape } = moment;
  if (last) {
    const look = looks[squareOf(last.placement, shape)];
    if (last.type === "undo") Object.assign(look, undoneLook(last, isFilled));
    else if (isFilled) look.frames = ["placed"];
  }
  if (!deadEnd) return;
  const blocked = deadEnd.blockers.area.filter((cell) => !looks[cell].digit);
  for (const cell of deadEnd.cell === null ? blocked : [deadEnd.cell]) {
    const isSolid = isFilled && deadEnd.cell !== null;
    const stuck = looksOf(looks, moment, cell);
    mark(stuck, { isDeadEnd: true, ink: "undone" });
    if (isSolid) mark(stuck, { ink: "paper", fill: "undone" });
  }
}
