// Chooses the sentences that explain a step.

import { isOpenGuess, named, nextOption } from "../replay/placement.js";
import { countBlanks, nameOf } from "../replay/shape.js";
import { laneWords } from "../ui/strategy-words.js";
import { lineSentence } from "./code/sentence.js";

/** @import { NamedPlacement } from "../replay/placement.js" */
/** @import { Session } from "./model/session.js" */
/** @import { Choice, DeadEnd, Moment } from "#wasm" */
/** @import { Words } from "../locales/player.js" */

/** A sentence has room to name this many forced values, and this many digits that LCV weighs. */
const MOST_FORCED = 4;
const MOST_RULED_OUT = 4;

/**
 * The explanation of a lane's current step.
 * @param {Session} session
 * @param {number} lane
 * @param {Words} words
 * @returns {string[]} A lead and the rest.
 */
export function sentenceOf(session, lane, { reasons, code }) {
  const { race, playback } = session;
  const moment = race.moments[lane];
  if (playback.isFast && moment.outcome === null) {
    const guess = session.steadyPath(lane).find(isOpenGuess);
    return [reasons.fast, guess ? reasons.restsOn(named(guess, race.shape)) : ""];
  }
  const line = lane === session.state.lane && session.line;
  if (line && moment.outcome !== "stopped")
    return lineSentence(moment, line, code.lines, session.state.codeLang);
  const [lead, rest] = reasonFor(moment, reasons);
  // A log shows what a solver did, and not why.
  if (!moment.strategy && moment.last) return [lead, ""];
  if (moment.outcome === "solved" && !race.allSolutions && race.isAmbiguous)
    return [lead, reasons.oneOfSeveral];
  // After an undo the rest says what comes next, which is what an exercise asks.
  const wouldAnswer = session.hidesNext && moment.last?.type === "undo";
  return [lead, wouldAnswer ? "" : rest];
}

/**
 * @param {Moment} moment
 * @param {Words["reasons"]} words
 * @returns {string[]} A lead and the rest.
 */
export function reasonFor(moment, words) {
  const { step, outcome, last, deadEnd, path, board, shape, solutions } = moment;
  const hasGuessed = path.some((placement) => placement.options.length > 1);
  if (outcome === "conflict") return words.conflict;
  if (outcome === "stopped") return words.stopped(step, solutions);
  if (outcome === "solved") {
    if (last && solutions) return words.allFound(solutions, step);
    return last ? words.solved(step, moment.undos, hasGuessed) : words.alreadyFull;
  }
  const placement = last && named(last.placement, shape);
  if (placement && solutions && moment.isSolution) {
    return [words.found(solutions), words.completes(placement) + words.goesOn];
  }
  const lead = placement ? words.place(placement) : words.cannotStart;
  if (deadEnd?.noPlace || deadEnd?.cell != null) return [lead, deadEndReason(moment, words)];
  if (outcome === "unsolvable") return words.unsolvable(step);
  if (!last || !placement) return words.start(countBlanks(board));
  if (last.type === "undo") {
    return words.undo(placement, last.cost, nextOption(last.placement), last.solutions);
  }
  return [
    lead,
    last.choice ? choiceReason(placement, last.choice, { hasGuessed, solutions }, words) : "",
  ];
}

/**
 * @param {Moment} moment It is at a dead end.
 * @param {Words["reasons"]} words
 */
function deadEndReason({ deadEnd, last, shape }, words) {
  const { cell, noPlace, chain } = /** @type {DeadEnd} */ (deadEnd);
  const forced = chain.map((one) => named(one, shape));
  const isAfterChain = forced.length > 0;
  const failure = noPlace
    ? words.noPlace(noPlace.digit, noPlace.unit, isAfterChain)
    : words.noDigit(nameOf(cell ?? 0, shape), isAfterChain);
  if (!isAfterChain) return failure;
  const shown = forced.length > MOST_FORCED ? forced.slice(0, MOST_FORCED - 1) : forced;
  return words.forces(shown, forced.length - shown.length, last === null) + failure;
}

/**
 * Why this cell, and why this digit. The cell is explained only at its first digit.
 * @param {NamedPlacement} placement
 * @param {Choice} choice
 * @param {{ hasGuessed: boolean, solutions?: number }} soFar
 * @param {Words["reasons"]} words
 * @returns {string}
 */
function choiceReason(placement, choice, { hasGuessed, solutions }, words) {
  const { reason, options, excluded, rulesOut } = choice;
  const isInferred = excluded.some(({ cause }) => cause.kind !== "clash");
  const plain =
    options.length > 1
      ? words.guess(placement, isInferred, Boolean(solutions))
      : (isInferred ? words.onlyDigitLeft : words.onlyDigit)(hasGuessed);
  if (placement.digit !== options[0]) return plain;
  const isByLcv = rulesOut.length > 1;
  const shown = rulesOut.slice(0, MOST_RULED_OUT);
  const [digits, losses] = [shown.map(({ digit }) => digit), shown.map(({ count }) => count)];
  const whyDigit = isByLcv ? words.leastConstraining(digits, losses) : plain;
  switch (reason.kind) {
    case "onlyPlace":
      return words.onlyPlace(placement, reason.unit, hasGuessed);
    case "miscounted":
      return words.miscounted(reason.ignored, reason.counted) + whyDigit;
    case "fewest":
      return (reason.count > 1 && !isByLcv ? words.fewest : "") + whyDigit;
    case "degree": {
      const most = Math.max(...reason.tied.map(({ degree }) => degree));
      const rest = isByLcv ? words.rulesOut(digits, losses) : words.choices(options);
      return words.degree(reason.tied.length, most) + rest;
    }
    case "first":
    case "scanStopped":
    case "emptyDomain":
    case "noPlace":
      return whyDigit;
  }
}

/**
 * The status message: a seek or a count that is under way, or the result of a jump.
 * @param {Session} session
 * @param {Words} words
 */
export function statusText(session, words) {
  const { message, race, state, playback } = session;
  const counted = session.isConcealed ? undefined : race.playableEnd;
  if (race.target !== race.step && !playback.isPlaying) return words.controls.seeking(counted);
  if (message?.kind === "counting") return words.controls.counting(counted);
  if (message?.kind !== "jump") return "";
  const whose = words.whose(laneWords(words, state.strategies[state.lane]).short);
  if (!message.finding) return whose + words.jumps[message.jump].none;
  const fate = fateText(message.finding, race.shape, words);
  return fate && whose + fate;
}

/**
 * What becomes of the placement that a finding is about, if it is about one.
 * @param {import("#wasm").Finding} finding
 * @param {import("#wasm").Shape} shape
 * @param {Words} words
 */
export function fateText({ placement, fate }, shape, { reasons }) {
  return placement && fate ? reasons.fate(reasons.placed(named(placement, shape)), fate) : "";
}
