// The player's words that differ on a chessboard, where `cell` is a row and `digit` a column.

import { number } from "../format.js";
import { list } from "./list.js";
import { count } from "./plural.js";
import code from "./queens-code.js";
import { given, when, whyUndone } from "./reasons.js";
import { rowName } from "./units.js";

/** A sentence has room to list this many columns. */
const MOST_LISTED = 4;

/** @param {{ cell: string, digit: number }} placement */
const square = ({ cell, digit }) => `${rowName(cell)}, column ${digit}`;
/** @param {string} cell */
const capitalRow = (cell) => `Row ${cell.slice(1)}`;
/** @param {number[]} options @param {string} state */
const columns = (options, state) =>
  options.length > MOST_LISTED
    ? `The row has ${options.length} columns ${state}.`
    : `Columns ${list(options)} are ${state}.`;

const FIRST_ROW = "Takes the first empty row";
const FEWEST = "Takes the row with the fewest free squares";

/** @type {import("../player.js").Overlay<import("../player.js").Words>} */
export default {
  code,
  player: "N-Queens backtracking player",
  describeCell(name, { digit, isTrial, isStruck, isRinged, isDeadEnd, attacks, ...look }) {
    const queen = isStruck ? "queen, undone" : isRinged ? "queen, more to try" : "queen";
    const isOut = look.removed?.length || look.candidates?.length === 0;
    const empty = look.isAttacked ? "attacked" : isOut ? "ruled out" : "empty";
    const trial = isStruck ? "attacked" : "being tried";
    const content = isDeadEnd ? "dead end" : isTrial ? trial : digit ? queen : empty;
    return `${name}: ${content}${attacks ? ", attacker" : ""}`;
  },
  legend: { placed: "queen" },
  timeline: { hint: "Steps will run from left to right. Each placed queen goes one level down." },

  strategies: {
    presets: {
      naive: { rule: FIRST_ROW },
      forward: { rule: "Checks the other rows first" },
      optimized: {
        rule: FEWEST,
        inTextbook: "MRV that stops at the first row with one choice or none",
      },
    },
    cellRule: {
      first: { name: "First row", short: "First", rule: FIRST_ROW },
      mrv: { rule: FEWEST },
      "mrv-degree": { rule: "As MRV: all rows have the same degree" },
    },
    digitOrder: {
      ascending: { name: "Leftmost", rule: "Tries the columns from left to right" },
      lcv: { rule: "Tries first the column that rules out least" },
    },
    inference: {
      none: { rule: "Looks only at the chosen row" },
      fc: { rule: "Turns back if any row has no free square" },
      mac: { rule: "Rules out squares that would block a row" },
    },
    menu: { cellRule: "Which row", digitOrder: "Which column first" },
  },

  reasons: {
    placed: ({ cell, digit }) => `Queen in ${cell}c${digit}`,
    start: (rows) => [
      "No queen is placed yet.",
      `Each of the ${rows} rows needs one, and no two may share a column or a diagonal.`,
    ],
    place: (placement) => `Place a queen in ${square(placement)}.`,
    onlyDigit: (hasGuessed) => `It is the only free square in that row${given(hasGuessed)}.`,
    onlyDigitLeft: (hasGuessed) => `Looking ahead left no other square there${given(hasGuessed)}.`,
    guess: ({ digit, options }, isInferred) =>
      `${columns(options, isInferred ? "left" : "free")} Try ${digit} ${digit === options[0] ? "first" : "next"}.`,
    fewest: "No row has fewer choices. ",
    degree: (tied) => `It is the first of ${tied} tied rows. `,
    choices: (options) =>
      options.length > 1 ? columns(options, "left") : "It has only this choice.",
    leastConstraining: (digits, losses) =>
      `Columns ${list(digits)} would rule out ${list(losses)} squares, so ${digits[0]} goes first.`,
    rulesOut: (digits, losses) =>
      `Column ${digits[0]} rules out the fewest squares (${losses[0]}).`,
    undo: (placement, cost, next, solutions) => [
      `Undo the queen in ${square(placement)}.`,
      whyUndone(cost, solutions) +
        (next ? `Try column ${next} next.` : "No other column is left, so go further back."),
    ],
    forces(forced, more) {
      const rows = [...new Set(forced.map(({ cell }) => cell.slice(1))), ...(more ? ["more"] : [])];
      return `That narrows row${rows.length > 1 ? "s" : ""} ${list(rows)}. `;
    },
    noDigit: (cell, isAfterChain) =>
      `${when(isAfterChain)} ${rowName(cell)} has no square left: a dead end.`,
    solved: (step, undos) => [
      `Solved at step ${number(step)}.`,
      `Every row has a queen and none attacks another, after ${count(undos, "undo")}.`,
    ],
    completes: (placement) => `The queen in ${square(placement)} completes it.`,
    restsOn: (guess) => `Every later queen rests on the one in ${square(guess)}.`,
  },

  tree: {
    foldedTitle: "Each box is a failed column, with its undos",
    merged: (squares, cell) => `${squares} squares in ${rowName(cell)}`,
    deadEnd: (cell) => `Dead end: ${rowName(cell)} has no square left`,
  },
  panels: { score: { worthTitle: "Is searching for the best row worth it?" } },

  exercise: {
    questions: {
      back: () => "How far back does it go? Pick the queen that moves to another column.",
      digit: (cell) => `Where in ${rowName(cell)} does it try a queen next? Pick the square.`,
      returns: (cell) => `What does the call for ${rowName(cell)} return now?`,
      cell: () => "Which row gets the next queen? Pick any square in it.",
    },
    pickCell: "Pick the square for the next queen, or press Undo.",
    cells: {
      goesTo: (cell, why) => `This solver goes to ${rowName(cell)}: ${why}.`,
      first: "the first empty row",
      fewest: (left, tied) =>
        tied > 1
          ? `of the ${tied} rows that tie for the fewest squares left (${left}), it comes first`
          : `it has the fewest squares left (${left})`,
      degree: (left, tied) =>
        `${tied} rows tie for the fewest squares left (${left}) and for degree, and it comes first`,
      scanStopped: "it is the first row with only one square left, so the scan stops there",
      rival: (cell, amount) => `; ${rowName(cell)} has ${amount}`,
    },
    digits: {
      lowest: () => "It takes the leftmost of those left.",
      leastConstraining: (loss, isTie) =>
        `It ${isTie ? "is the leftmost of those that tie for ruling" : "rules"} out the fewest squares (${loss}).`,
    },
    reasons: {
      filled: (cell, isLatest) =>
        `${capitalRow(cell)} already has a queen.${isLatest ? " Only Undo takes it off." : ""}`,
      clash: (_column, _unit, cell) => `The queen in ${rowName(cell)} attacks that square.`,
      forcedElsewhere: (_column, cell) =>
        `Looking ahead rules that square out: a queen there would leave ${rowName(cell)} no square.`,
      alreadyTried: (digit, cell) => `Column ${digit} has already been tried in ${rowName(cell)}.`,
      otherDigit: (digit, right, hasUndone) =>
        `Column ${digit} is free, but this solver tries ${right} ${hasUndone ? "next" : "first"}.`,
      back: (cell, digit) =>
        `It goes back to ${rowName(cell)}, the latest row with a square still to try, and tries column ${digit}.`,
      next: (digit) => `The next is column ${digit}.`,
      returns: (cell, digit) =>
        digit
          ? `Nothing yet: column ${digit} is also free in ${rowName(cell)}, so it tries that first.`
          : `False: every square left in ${rowName(cell)} has been tried.`,
      nothingPlaced: "There is no queen to undo yet.",
      digitLeft: (cell) => `${capitalRow(cell)} still has a square to try.`,
      mustUndo: (hasUndone) =>
        hasUndone
          ? "The row that you just emptied has nothing left to try, so undo again."
          : "This is a dead end, so the latest queen must be undone first.",
    },
    kinds: {
      filled: "filled row",
      clash: "attacked square",
      struck: "ruled-out square",
      otherCell: "wrong row",
    },
  },
};
