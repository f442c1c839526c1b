import assert from "node:assert/strict";
import { test } from "node:test";
import { generate, grade, init } from "undoku";
import { CLASSIC, CLASSIC_SOLUTION, fixtureRows } from "../support/puzzles.js";

await init();

test("the classic puzzle needs only hidden singles, as text or as an array", () => {
  const expected = { difficulty: "easy", score: 10, techniques: ["hidden-single"] };
  assert.deepEqual(grade(CLASSIC), expected);
  assert.deepEqual(grade([...CLASSIC]), expected);
});

test("a full board needs nothing", () => {
  assert.deepEqual(grade(CLASSIC_SOLUTION), { difficulty: "easy", score: 0, techniques: [] });
});

test("each difficulty has its own band of scores", () => {
  const bands = { easy: [10, 19], medium: [20, 29], hard: [30, 39], expert: [40, Infinity] };
  for (const [difficulty, [low, high]] of Object.entries(bands)) {
    for (let seed = 0; seed < 10; seed++) {
      const graded = grade(generate({ seed, difficulty }).puzzle);
      assert.equal(graded.difficulty, difficulty);
      assert.ok(graded.score >= low && graded.score <= high, JSON.stringify(graded));
    }
  }
});

test("a puzzle without exactly one solution is a bad-puzzle that says which fault it has", () => {
  for (const [puzzle, verdict] of fixtureRows("verdicts.tsv")) {
    if (verdict === "unique") assert.equal(typeof grade(puzzle).score, "number");
    else assert.throws(() => grade(puzzle), { code: "bad-puzzle", reason: { kind: verdict } });
  }
});

test("what is not a board is a bad-puzzle", () => {
  for (const board of [undefined, 7, "123", []]) {
    assert.throws(() => grade(board), { code: "bad-puzzle" });
  }
});
