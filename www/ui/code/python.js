// Every strategy in Python, assembled from its parts.

import { formOf } from "../../replay/lines.js";
import { functionName, functionsByName, functionsIn } from "./language.js";
import board from "./python/board.py" with { type: "text" };
import book from "./python/book.py" with { type: "text" };
import domains from "./python/domains.py" with { type: "text" };
import fc from "./python/fc.py" with { type: "text" };
import first from "./python/first.py" with { type: "text" };
import forward from "./python/forward.py" with { type: "text" };
import goOn from "./python/go_on.py" with { type: "text" };
import lcv from "./python/lcv.py" with { type: "text" };
import mac from "./python/mac.py" with { type: "text" };
import missing from "./python/missing.py" with { type: "text" };
import mrv from "./python/mrv.py" with { type: "text" };
import mrvDegree from "./python/mrv_degree.py" with { type: "text" };
import naive from "./python/naive.py" with { type: "text" };
import nearbyDomains from "./python/nearby_domains.py" with { type: "text" };
import norvig from "./python/norvig.py" with { type: "text" };
import optimized from "./python/optimized.py" with { type: "text" };
import queens from "./python/queens.py" with { type: "text" };
import queensParts from "./python/queens_parts.py" with { type: "text" };
import singles from "./python/singles.py" with { type: "text" };
import sudoku from "./python/sudoku.py" with { type: "text" };

/** @import { CellRule, DigitOrder, Inference } from "#wasm" */
/** @import { Language, Row, Subject } from "./language.js" */

/**
 * What `solve` writes to use a part, and the functions that it then needs.
 * @typedef {{ call: string, sources: string[] }} StrategyPart
 */

/** @type {Record<CellRule, StrategyPart>} */
const CELL_RULES = {
  first: { call: "first_cell(domains)", sources: [first] },
  mrv: { call: "mrv(domains)", sources: [mrv] },
  "mrv-degree": { call: "mrv_degree(domains)", sources: [mrvDegree] },
  forward: { call: "look_ahead()", sources: [forward] },
  optimized: { call: "fewest()", sources: [optimized] },
  book: { call: "book_fewest()", sources: [book] },
  singles: { call: "most_forced()", sources: [singles, missing, optimized] },
};

/** @type {Record<DigitOrder, StrategyPart>} */
const DIGIT_ORDERS = {
  ascending: { call: "domains[cell]", sources: [] },
  lcv: { call: "lcv(cell, domains)", sources: [lcv] },
};

/** @type {Record<Inference, StrategyPart | null>} */
const INFERENCES = {
  none: null,
  fc: { call: "forward_check(domains)", sources: [fc] },
  mac: { call: "arc_consistent(domains)", sources: [mac] },
  norvig: { call: "propagate(domains)", sources: [norvig, missing, mac] },
};

/**
 * Choose, explore, un-choose.
 * @param {number} depth
 * @returns {Row[]}
 */
const tryDigit = (depth) => [
  ["place", depth, "place(cell, digit)"],
  ["call", depth, "if solve():"],
  ["succeed", depth + 1, "return True"],
  ["undo", depth, "undo(cell)"],
];

/**
 * @type {Record<ReturnType<typeof formOf>,
 *   (subject: Subject, baseCase: Row) => { rows: Row[], sources: string[] }>}
 */
const FORMS = {
  fits({ shape: { size } }, baseCase) {
    const spelledOut = Array.from({ length: size }, (_, index) => index + 1).join(", ");
    return {
      rows: [
        ["choose", 1, "cell = first_empty()"],
        ["isFull", 1, "if cell is None:"],
        baseCase,
        ["loop", 1, `for digit in ${size <= 6 ? spelledOut : `range(1, ${size + 1})`}:`],
        ["fits", 2, "if fits(cell, digit):"],
        ...tryDigit(3),
      ],
      sources: [naive],
    };
  },

  scan({ strategy: { cellRule } }, baseCase) {
    const { call, sources } = CELL_RULES[cellRule];
    return {
      rows: [
        ["isFull", 1, "if is_full():"],
        baseCase,
        ["choose", 1, `cell, digits = ${call}`],
        ["loop", 1, "for digit in digits:"],
        ...tryDigit(2),
      ],
      sources,
    };
  },

  domains({ strategy: { cellRule, digitOrder, inference } }, baseCase) {
    const [cell, order] = [CELL_RULES[cellRule], DIGIT_ORDERS[digitOrder]];
    const infer = INFERENCES[inference];
    /** @type {Row[]} */
    const lookAhead = infer
      ? [
          ["infer", 1, `if not ${infer.call}:`],
          ["prune", 2, "return False  # dead end"],
        ]
      : [];
    const finder = cellRule === "first" && !infer ? nearbyDomains : domains;
    return {
      rows: [
        ["isFull", 1, "if is_full():"],
        baseCase,
        ["domains", 1, "domains = find_domains()"],
        ...lookAhead,
        ["choose", 1, `cell = ${cell.call}`],
        ["loop", 1, `for digit in ${order.call}:`],
        ...tryDigit(2),
      ],
      sources: [finder, ...(infer?.sources ?? []), ...cell.sources, ...order.sources],
    };
  },
};

/** @type {Language} */
export const PYTHON = {
  name: "Python",
  indent: "    ",
  comment: "#",
  command: "python3 main.py",
  constants: {},
  has: () => true,

  write(subject) {
    const { strategy, findsAll, isQueens } = subject;
    /** @type {Row} */
    const baseCase = findsAll
      ? ["solution", 2, "return count_and_go_on()"]
      : ["baseCase", 2, "return True  # base case"];
    const { rows, sources } = FORMS[formOf(strategy)](subject, baseCase);
    const own = isQueens ? functionsByName(queensParts) : {};
    const helpers = [...(findsAll ? [goOn] : []), ...sources].flatMap(functionsIn);
    return {
      rows: [["def", 0, "def solve():"], ...rows, ["fail", 1, "return False"]],
      helpers: helpers.map((helper) => own[functionName(helper)] ?? helper),
    };
  },

  program({ shape, isQueens, findsAll, counts }, puzzle, helpers, solve) {
    const { size, boxRows, boxColumns } = shape;
    const problem = isQueens
      ? `SIZE = ${size}\n${queens}`
      : `PUZZLE = "${puzzle}"
SIZE, BOX_ROWS, BOX_COLUMNS = ${size}, ${boxRows}, ${boxColumns}
${sudoku}`;
    const state = `counts = {${counts.map((name) => `"${name}": 0`).join(", ")}}\n${board}`;
    const isSolved = findsAll ? 'solve() or counts["solutions"]' : "solve()";
    const main = `outcome = "conflict" if givens_clash() else "solved" if ${isSolved} else "unsolvable"
${findsAll ? "" : "print_board()\n"}print(outcome + ":", ", ".join(f"{total} {name}" for name, total in counts.items()))`;
    return [problem, state, ...helpers, solve, main].map((part) => part.trimEnd()).join("\n\n\n");
  },
};
