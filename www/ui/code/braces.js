// The naive and fewest-candidates solvers in the languages with braces. They are written once, in
// the part of Java that C++ and JavaScript spell almost alike, and a dialect supplies the rest.

import { formOf } from "../../replay/lines.js";
import queensParts from "./java/queens_parts.java" with { type: "text" };
import search from "./java/search.java" with { type: "text" };
import { functionsByName } from "./language.js";

/** @import { Language, Row, Subject } from "./language.js" */

/**
 * The pieces of a program that a dialect puts together.
 * @typedef {object} Pieces
 * @property {string} sizes Integer constants, as `A = 1, B = 2`.
 * @property {string} digits The items of `DIGITS`.
 * @property {string} board The items of `board`, a row to a line.
 * @property {string} functions Each comes after those that it calls.
 * @property {string} outcome An expression that runs the search.
 */

/**
 * @typedef {object} Dialect
 * @property {string} name
 * @property {string} command
 * @property {(java: string) => string} translate
 * @property {string} source Its own `legal` and `printBoard`.
 * @property {(pieces: Pieces, subject: Subject) => string} program
 */

/** @type {(depth: number) => Row[]} Choose, explore, un-choose. */
const tryDigit = (depth) => [
  ["place", depth, "place(cell, digit);"],
  ["call", depth, "if (solve())"],
  ["succeed", depth + 1, "return true;"],
  ["undo", depth, "undo(cell);"],
];

/** @type {Record<string, { rows: (baseCase: Row) => Row[], shown: string[], hidden: string[] }>} */
const FORMS = {
  fits: {
    rows: (baseCase) => [
      ["choose", 1, "int cell = firstEmpty();"],
      ["isFull", 1, "if (cell == -1)"],
      baseCase,
      ["loop", 1, "for (int digit : DIGITS) {"],
      ["fits", 2, "if (fits(cell, digit)) {"],
      ...tryDigit(3),
      [null, 2, "}"],
    ],
    shown: ["firstEmpty", "fits"],
    hidden: [],
  },
  scan: {
    rows: (baseCase) => [
      ["isFull", 1, "if (isFull())"],
      baseCase,
      ["choose", 1, "int cell = fewest();"],
      ["loop", 1, "for (int digit : legal(cell)) {"],
      ...tryDigit(2),
    ],
    shown: ["fewest", "legal", "fits"],
    hidden: ["isFull"],
  },
};

/**
 * @param {Dialect} dialect
 * @returns {Language}
 */
export function withBraces({ name, command, translate, source, program }) {
  /** @param {Subject} subject */
  const functionsOf = ({ isQueens }) => ({
    ...functionsByName(translate(isQueens ? `${search}\n${queensParts}` : search)),
    ...functionsByName(source),
  });
  return {
    ...{ name, command, indent: "  ", comment: "//" },
    constants: { True: "true", False: "false", None: "-1" },
    has: (strategy) => formOf(strategy) === "fits" || strategy.name === "optimized",

    write(subject) {
      const { rows, shown } = FORMS[formOf(subject.strategy)];
      /** @type {Row[]} */
      const whole = [
        ["def", 0, "boolean solve() {"],
        ...rows(
          subject.findsAll
            ? ["solution", 2, "return countAndGoOn();"]
            : ["baseCase", 2, "return true; // base case"],
        ),
        [null, 1, "}"],
        ["fail", 1, "return false;"],
        [null, 0, "}"],
      ];
      const functions = functionsOf(subject);
      return {
        rows: whole.map(([statement, depth, text]) => [statement, depth, translate(text)]),
        helpers: [...(subject.findsAll ? ["countAndGoOn"] : []), ...shown].map(
          (it) => functions[it],
        ),
      };
    },

    program(subject, puzzle, helpers, solve) {
      const { shape, isQueens, findsAll } = subject;
      const { size, boxRows, boxColumns } = shape;
      const marks = isQueens ? Array(size).fill(0) : [...puzzle.replaceAll(".", "0")];
      const rows = Array.from({ length: marks.length / size }, (_, row) =>
        marks.slice(row * size, (row + 1) * size),
      );
      const boxes = isQueens ? "" : `, BOX_ROWS = ${boxRows}, BOX_COLUMNS = ${boxColumns}`;
      const own = functionsOf(subject);
      const { hidden } = FORMS[formOf(subject.strategy)];
      const before = ["arePeers", "printBoard", "place", "undo", ...hidden].map((it) => own[it]);
      const isSolved = findsAll ? "solve() || solutions > 0" : "solve()";
      const pieces = {
        sizes: `SIZE = ${size}, CELLS = ${marks.length}${boxes}`,
        digits: Array.from({ length: size }, (_, index) => index + 1).join(", "),
        board: rows.map((row) => `  ${row.join(", ")},`).join("\n"),
        functions: [...before, ...helpers.toReversed(), solve, own.givensClash].join("\n\n"),
        outcome: `givensClash() ? "conflict" : ${isSolved} ? "solved" : "unsolvable"`,
      };
      return program(pieces, subject);
    },
  };
}
