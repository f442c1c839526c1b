// Chooses the sentences that explain a step.

import { cellName } from "../locales/format.js";
import { lineSentence } from "./code/sentence.js";
import { laneWords } from "./lane-words.js";
import { isOpenGuess, nextOption } from "./model/placement.js";
import { shapeOf } from "./model/shape.js";

/** @import { Session } from "./model/session.js" */
/** @import { Moment } from "./model/types.js" */
/** @import { Words } from "../locales/player.js" */

/**
 * A placement as the locales take it, with its cell's name.
 * @typedef {{ cell: string, digit: number, options: number[] }} Named
 */

/**
 * @template {{ cell: number }} Item
 * @param {Item} item
 * @param {import("./model/shape.js").Shape} shape
 * @returns {Omit<Item, "cell"> & { cell: string }}
 */
export function named(item, { size }) {
  return { ...item, cell: cellName(item.cell, size) };
}

/**
 * What a lane says now.
 * @param {Session} session
 * @param {number} lane
 * @param {Words} words
 * @returns {string[]} A lead and the rest.
 */
export function sentenceOf(session, lane, { reasons, code }) {
  const { race, playback, summaries } = session;
  const moment = race.moments[lane];
  if (playback.isFast && moment.outcome === null) {
    const guess = (summaries?.[lane] ?? moment).path.find(isOpenGuess);
    return reasons.fast(guess && named(guess, race.shape));
  }
  const line = lane === session.state.lane && session.line;
  if (line && moment.outcome !== "stopped") return lineSentence(moment, line, code.lines);
  const [lead, rest] = reasonFor(moment, reasons);
  // After an undo the rest says what comes next, which is what a question asks.
  const wouldAnswer = session.isAsking && moment.last?.type === "undo";
  return [lead, wouldAnswer ? "" : rest];
}

/**
 * @param {Moment} moment
 * @param {Words["reasons"]} words
 * @returns {string[]} A lead and the rest.
 */
export function reasonFor(moment, words) {
  const { step, outcome, last, deadEnd, path, board } = moment;
  const shape = shapeOf(board);
  const hasGuessed = path.some((placement) => placement.options.length > 1);
  if (outcome === "conflict") return words.conflict;
  if (outcome === "stopped") return words.stopped(step);
  if (outcome === "solved") {
    return last ? words.solved(step, moment.undos, hasGuessed) : words.alreadyFull;
  }
  const placement = last && named(last.placement, shape);
  const lead = placement ? words.place(placement) : words.cannotStart;
  if (deadEnd?.homeless) return [lead, words.noPlace(...deadEnd.homeless)];
  if (deadEnd?.cell != null) return [lead, words.noDigit(cellName(deadEnd.cell, shape.size))];
  if (outcome === "unsolvable") return words.unsolvable(step);
  if (!last || !placement) return words.start(board.split(".").length - 1);
  if (last.type === "undo") return words.undo(placement, last.cost, nextOption(last.placement));
  if (last.onlyPlaceIn) return [lead, words.onlyPlace(placement, last.onlyPlaceIn, hasGuessed)];
  return [
    lead,
    placement.options.length > 1 ? words.guess(placement) : words.onlyDigit(hasGuessed),
  ];
}

/**
 * What the player is busy with, or what a jump found that the board alone doesn't show.
 * @param {Session} session
 * @param {Words} words
 */
export function remarkOf(session, words) {
  const { remark, race, state, playback } = session;
  const counted = session.isConcealed ? undefined : race.horizon;
  if (race.target !== race.step && !playback.isPlaying) return words.controls.seeking(counted);
  if (remark?.kind === "counting") return words.controls.counting(counted);
  if (remark?.kind !== "jump") return "";
  const whose = words.whose(laneWords(words, state.strategies[state.lane]).short);
  if (!remark.finding) return whose + words.jumps[remark.jump].none;
  const { placement, fate } = remark.finding;
  return placement && fate ? whose + words.reasons.fate(named(placement, race.shape), fate) : "";
}
