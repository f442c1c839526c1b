// The textbook's strategies and small boards, through the package.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  compare,
  generate,
  grade,
  init,
  solve,
  solveMany,
  trace,
  validate,
} from "../../lib/api.js";
import { CLASSIC } from "../support/puzzles.js";

await init();
const FOUR = "3......31.3..314";

test("compare and trace give the expected counts of every combination", () => {
  const table = readFileSync(new URL("../fixtures/textbook.tsv", import.meta.url), "utf8");
  const rows = table.trim().split("\n").slice(1);
  assert.equal(rows.length, 240);
  for (const row of rows) {
    const [puzzle, strategy] = row.split("\t");
    const [tally] = compare(puzzle, { strategies: [strategy] });
    const end = trace(puzzle, { strategy }).at(Infinity);
    assert.equal(
      [puzzle, tally.strategy, tally.outcome, end.placements, tally.undos].join("\t"),
      row,
    );
  }
});

test("a small board may be text, cells or rows, beside a 9×9 too", () => {
  const rows = FOUR.match(/.{4}/g);
  for (const board of [FOUR, [...FOUR], rows, rows.map((row) => [...row])]) {
    assert.deepEqual(solve(board), { verdict: "unique", solution: "3241412314322314" });
  }
  const answers = solveMany([FOUR, CLASSIC, ".".repeat(36)]);
  assert.deepEqual(
    answers.map(({ solution, other }) => [solution.length, other?.length]),
    [
      [16, undefined],
      [81, undefined],
      [36, 36],
    ],
  );
  assert.deepEqual(validate("1....1..........").conflicts, [
    { unit: "box", index: 0, digit: 1, cells: [0, 5] },
  ]);
  assert.throws(() => solve([...FOUR].with(5, 5)), {
    code: "bad-puzzle",
    message: /r2c2 is 5: a cell is 1–4/,
  });
});

test("generate takes a size, and undos by any strategy", () => {
  const { puzzle } = generate({ seed: 1, size: 6, undos: { "first-lcv-fc": [7, 9] } });
  const [{ undos }] = compare(puzzle, { strategies: ["first-lcv-fc"] });
  assert.ok(puzzle.length === 36 && undos >= 7 && undos <= 9);
  assert.throws(() => generate({ size: 5 }), { code: "bad-option", message: /4, 6, 9/ });
});

test("a small board has no grade or difficulty, and the error says why", () => {
  assert.throws(() => grade(FOUR), { code: "bad-puzzle", message: /4×4 and only a 9×9/ });
  assert.throws(() => generate({ size: 6, difficulty: "easy" }), {
    code: "bad-option",
    message: /only a 9×9/,
  });
});
