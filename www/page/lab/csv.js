/** The columns of `sudoku compare --format csv`, and the time. None holds free text. */
const RESULT_COLUMNS = /** @type {const} */ ([
  "strategy",
  "outcome",
  "placements",
  "undos",
  "lookups",
]);

/**
 * A line for each puzzle and strategy, in the puzzles' order.
 * @param {import("./experiment.js").Trial[]} trials
 */
export function csvOf(trials) {
  const rows = trials
    .toSorted((one, other) => one.number - other.number)
    .flatMap(({ number, puzzle, results }) =>
      results.map((result) => [
        number,
        puzzle,
        ...RESULT_COLUMNS.map((column) => result[column]),
        result.time.toFixed(2),
      ]),
    );
  const header = ["number", "puzzle", ...RESULT_COLUMNS, "microseconds"];
  return [header, ...rows].map((row) => `${row.join()}\n`).join("");
}
