// The code panel's words that differ on a chessboard, where `cell` is a row and `digit` a column.

import { count } from "./plural.js";
import { rowName } from "./units.js";

/** A sentence has room to list this many columns. */
const MOST_LISTED = 8;

/** @type {(column: number, row: string) => string} */
const square = (column, row) => `${rowName(row)}, column ${column}`;

/** @type {import("../player.js").Overlay<typeof import("./code.js").default>} */
export default {
  about: (name) => `N-Queens by backtracking: ${name}. It prints each row’s column. Run it with:`,
  lines: {
    start: [
      "The first call of solve() starts.",
      "Each call places one queen, and calls solve() for the rest.",
    ],
    notFull: (rows) => [
      "The board is not full yet.",
      `${count(rows, "row")} ${rows === 1 ? "has" : "have"} no queen, so this call goes on.`,
    ],
    notNone: (row) => ["There is a row to fill.", `It is ${rowName(row)}, so this call goes on.`],
    noEmptyCell: ["Look for an empty row.", "There is none, so row is None."],
    full: ["The board is full.", "Every row has a queen, and none attacks another."],

    domains: ["Work out the domains.", "A row’s domain is the columns that no queen attacks."],
    infer: {
      fc: ["Look ahead.", "Forward checking asks whether every empty row still has a column."],
      mac: ["Look ahead.", "A row loses each column that attacks all that another row has left."],
    },
    loses: (column, row) => `Row ${row.slice(1)} loses column ${column}.`,
    clash: (column, row, _unit, held) =>
      `The queen in ${rowName(row)} attacks it along ${held === column ? "the column" : "a diagonal"}.`,
    forced: (_column, row) => `A queen there would leave ${rowName(row)} no square.`,

    choose: (row) => `Choose ${rowName(row)}.`,
    first: "It is the first empty row.",
    fewest: (columns) =>
      columns === 0
        ? "It has no column left."
        : `It has ${count(columns, "column")} left, and no row has fewer.`,
    degree: (rows) => `${rows} rows tie for the fewest columns and for degree. This one is first.`,
    scanStopped: (columns) =>
      `It has ${columns === 0 ? "no" : "only one"} column left, so the scan stops here.`,

    nextDigit: (column, row) => [
      `The loop takes column ${column}.`,
      `Does a queen fit there in ${rowName(row)}?`,
    ],
    nextOption: (column, row, options) => [
      `The loop takes column ${column}.`,
      options.length > 1 && options.length <= MOST_LISTED
        ? `The columns to try in ${rowName(row)} are ${options.join(", ")}, in that order.`
        : `Row ${row.slice(1)} has ${count(options.length, "column")} to try.`,
    ],
    loopEnds: ["The loop ends.", "It has no column left to try."],
    fits: (column, row) => [
      `A queen fits ${square(column, row)}.`,
      "No queen attacks that square.",
    ],
    misfit: (column, row) => `A queen doesn’t fit ${square(column, row)}.`,
    place: (column, row) => [
      `Place a queen in ${square(column, row)}.`,
      "It stays while the search tries to fill the rest.",
    ],
    call: (column, row) => [
      "solve() calls itself.",
      `This call waits, with a queen in ${square(column, row)}, until the new call returns.`,
    ],
    falseComesBack: (column, row) => [
      "False comes back.",
      `The rest can’t be filled with a queen in ${square(column, row)}, so it has to come off.`,
    ],
    explored: (column, row) => [
      "False comes back.",
      `Everything has been tried with a queen in ${square(column, row)}, so it comes off.`,
    ],
    undo: (column, row) => [
      `Undo the queen in ${square(column, row)}.`,
      "The board is as it was before, and the loop goes on.",
    ],
    trueComesBack: (column, row) => [
      "True comes back.",
      `The rest was filled with a queen in ${square(column, row)}, so it stays.`,
    ],
    succeed: (row) => [
      "Return True.",
      `The call for ${rowName(row)} is done, and tells the call that made it.`,
    ],

    noDigit: (row) => `Every square in ${rowName(row)} is attacked.`,
    emptyDomain: (row) => `Row ${row.slice(1)} has no column left.`,
    allFailed: (row) => `No column worked in ${rowName(row)}.`,
    allTried: (row) => `Every column has been tried in ${rowName(row)}.`,
  },
};
