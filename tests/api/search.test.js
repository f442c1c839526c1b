import assert from "node:assert/strict";
import { test } from "node:test";
import { compare, init, trace } from "undoku";
import { CLASSIC, CLASSIC_SOLUTION, fixtureRows, LONG_RUN } from "../support/puzzles.js";
import { isReleaseRun } from "../support/release.js";

await init();

test("compare and trace give the expected counts", () => {
  const [, ...rows] = fixtureRows("counts.tsv");
  assert.ok(rows.length > 0);
  for (const [name, puzzle, strategy, outcome, ...numbers] of rows) {
    const [placements, undos, lookups] = numbers.map(Number);
    if (!isReleaseRun && placements > 1e6) continue;
    const counts = { placements, undos, lookups };
    const tallies = compare(puzzle, { strategies: [strategy] });
    assert.deepEqual(tallies, [{ strategy, outcome, ...counts }], name);
    const { board, ...end } = trace(puzzle, { strategy }).at(Infinity);
    assert.deepEqual(end, { step: placements + undos, ...counts }, `${name}, ${strategy}`);
    assert.equal(!board.includes(".") && outcome !== "conflict", outcome === "solved");
  }
});

test("all solutions and queens give the expected counts, with `solutions` only for all", () => {
  const [, ...rows] = fixtureRows("solutions.tsv");
  assert.ok(rows.length > 0);
  for (const [puzzle, strategy, isAll, ...numbers] of rows) {
    const [all, [placements, undos, solutions]] = [isAll === "true", numbers.map(Number)];
    const counts = { placements, undos, ...(all && { solutions }) };
    const [{ lookups, ...tally }] = compare(puzzle, { strategies: [strategy], all });
    assert.deepEqual(tally, { strategy, outcome: "solved", ...counts }, puzzle);
    const { board: _, ...end } = trace(puzzle, { strategy, all }).at(Infinity);
    assert.deepEqual(end, { step: placements + undos, lookups, ...counts }, puzzle);
  }
});

test("a step of queens has a row and a column, and its board each row's column", () => {
  const run = trace(" Queens:4\n");
  assert.deepEqual([...run][1], { type: "place", cell: 1, digit: 3 });
  const boards = [0, 10, Infinity].map((step) => run.at(step).board);
  assert.deepEqual(boards, ["queens:.,.,.,.", "queens:2,4,.,.", "queens:2,4,1,3"]);
  assert.equal([...trace("queens:4", { all: true })].length, 32);
  assert.match(trace("queens:20").at(Infinity).board, /^queens:1,3,5,2,4,13,15,12,18,20,/);
});

test("compare answers in the order asked, by default for naive and optimized", () => {
  const undos = (options) => compare(CLASSIC, options).map((tally) => tally.undos);
  assert.deepEqual(undos(), [4157, 0]);
  assert.deepEqual(undos({ strategies: undefined, maxSteps: undefined }), [4157, 0]);
  assert.deepEqual(undos({ strategies: ["book", "forward", "book"] }), [7, 465, 7]);
});

test("a run is stopped only if it needs another step", () => {
  const outcome = (maxSteps) => compare(CLASSIC, { maxSteps })[0].outcome;
  assert.deepEqual([0, 8364, 8365].map(outcome), ["stopped", "stopped", "solved"]);
  const [{ placements, undos }] = compare(LONG_RUN, { maxSteps: 1_234_567 });
  assert.equal(placements + undos, 1_234_567);
});

test("a step limit past 2³² is not wrapped", () => {
  const maxSteps = 2 ** 32 + 1;
  assert.equal(compare(CLASSIC, { maxSteps })[0].outcome, "solved");
  assert.equal(trace(CLASSIC, { maxSteps }).at(maxSteps).step, 8365);
  assert.equal([...trace(CLASSIC, { maxSteps })].length, 8365);
});

test("replaying a trace's steps passes through each of its snapshots", () => {
  const run = trace(CLASSIC);
  const board = [...CLASSIC];
  let step = 0;
  for (const { type, cell, digit } of run) {
    assert.equal(board[cell], type === "place" ? "." : String(digit));
    board[cell] = type === "place" ? String(digit) : ".";
    assert.equal(run.at(++step).board, board.join(""));
  }
  assert.deepEqual([step, board.join("")], [8365, CLASSIC_SOLUTION]);
});

test("the book's one guess is the 1 in r1c7, at step 19", () => {
  const steps = [...trace(CLASSIC, { strategy: "book" })];
  assert.deepEqual(steps[18], { type: "place", cell: 6, digit: 1 });
});

test("a trace ends at its step limit", () => {
  for (const maxSteps of [0, 1, 1023, 1024, 1025, 5000]) {
    const run = trace(CLASSIC, { maxSteps });
    assert.deepEqual([[...run].length, run.at(1e15).step], [maxSteps, maxSteps]);
  }
});

test("a trace is lazy, and each iteration starts from the first step", () => {
  const run = trace(LONG_RUN, { maxSteps: 1e12 });
  const [first, second] = run;
  const [firstAgain] = run;
  assert.deepEqual([first, second.cell], [{ type: "place", cell: 0, digit: 2 }, 1]);
  assert.deepEqual(firstAgain, first);
});

test("hundreds of traces can be read in turns", () => {
  const expected = [...trace(CLASSIC, { maxSteps: 1100 })];
  const runs = Array.from({ length: 300 }, () => trace(CLASSIC));
  const iterators = runs.map((run) => run[Symbol.iterator]());
  for (const step of expected) {
    for (const iterator of iterators) assert.equal(iterator.next().value.cell, step.cell);
  }
  for (const step of [5000, 17]) {
    for (const run of runs) assert.deepEqual(run.at(step), runs[0].at(step));
  }
});
