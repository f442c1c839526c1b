// The rules that turn a solver's results into a verdict, for every language but Python.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/sources.js";

const { battery } = await importSource("page/solver/battery.js");
const { boardsPrinted, faultIn } = await importSource("page/solver/grid.js");
const { verdictOf } = await importSource("page/solver/judge.js");
const { solve, validate } = await importSource("api.js");

const PUZZLES = battery(9);
const [{ puzzle: SAMPLE }] = PUZZLES;
const filled = (puzzle) => puzzle.replaceAll(".", "1");
const right = ({ puzzle }) => ({ boards: [solve(puzzle).solution ?? puzzle] });
const at = (index, trial) => (each, place) => (place === index ? trial(each) : right(each));

function judged(solver, options, length = PUZZLES.length) {
  const trials = PUZZLES.slice(0, length).map((each, at) => ({ ...each, ...solver(each, at) }));
  const { verdict, cause } = verdictOf(trials, PUZZLES.length, options);
  return `${verdict} ${cause.kind}`;
}

test("each way to give a result gets its verdict", () => {
  const none = PUZZLES.findIndex(({ solutions }) => solutions === 0);
  const crash = () => ({ boards: [], failure: { kind: "exception", line: 1, message: "" } });
  const slow = () => ({ boards: [], doubt: { kind: "time", line: 1 } });
  const alsoWrong = (each) => ({ boards: [...right(each).boards, filled(each.puzzle)] });
  const cases = [
    [right, "right solves"],
    [(each) => ({ ...right(each), returned: each.solutions > 0 }), "right solves"],
    [(each) => ({ ...right(each), returned: true }), "wrong false-success"],
    [({ solutions }) => ({ boards: [], returned: solutions }), "right counts"],
    [() => ({ boards: [], returned: 1, isCounter: true }), "wrong count"],
    [at(none, crash), "right solves"],
    [at(none, slow), "unknown time"],
    [at(none, ({ puzzle }) => ({ boards: [filled(puzzle)] })), "wrong false-success"],
    [at(5, crash), "wrong exception"],
    [at(5, alsoWrong), "wrong clash"],
    [at(5, ({ puzzle }) => ({ boards: [puzzle] })), "wrong unsolved"],
    [at(0, crash), "unknown call"],
  ];
  for (const [solver, expected] of cases) assert.equal(judged(solver), expected, String(solver));
  assert.equal(judged(at(0, crash), { isSure: true }), "wrong exception");
  assert.equal(judged(right, {}, 37), "unknown time");
});

test("a clash is found wherever the core finds one, at each size", () => {
  for (const size of [4, 6, 9]) {
    const { solution } = solve(battery(size)[0].puzzle);
    for (let cell = 0; cell < size * size; cell++) {
      const swapped = [...solution];
      const other = (cell + size) % (size * size);
      [swapped[cell], swapped[other]] = [swapped[other], swapped[cell]];
      const board = swapped.join("");
      assert.equal(!faultIn(board, ".".repeat(size * size)), validate(board).valid);
    }
    const shifted = Array.from(
      solution,
      (_, cell) => ((cell + Math.floor(cell / size)) % size) + 1,
    );
    assert.equal(faultIn(shifted.join(""), ".".repeat(size * size)).unit, "box");
  }
});

test("a printed board is read in any layout, and stray digits make no wrong one", () => {
  const { solution } = solve(SAMPLE);
  const rows = (board) => board.match(/.{9}/g).map((row) => [...row].join(" | "));
  const labelled = rows(solution).map((row, index) => `\x1b[32m${index + 1}: ${row}`);
  for (const lines of [[solution], rows(solution), labelled]) {
    assert.ok(boardsPrinted(`Took 12 ms\n${lines.join("\n")}`, SAMPLE).includes(solution));
  }
  assert.deepEqual(boardsPrinted(`${rows(SAMPLE).join("\n")}\n17 calls`, SAMPLE), [SAMPLE]);
  assert.deepEqual(boardsPrinted(rows(filled(SAMPLE)).join("\n"), SAMPLE), [filled(SAMPLE)]);
});
