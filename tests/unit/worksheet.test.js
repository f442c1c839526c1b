import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/sources.js";

const { compare, generate, solve, trace } = await importSource("api.js");
const { strategyNames } = await importSource("api/strategy.js");
const { canUndoOn4x4, makeVersions } = await importSource("page/worksheet/versions.js");

const REQUEST = { size: 4, strategy: "naive", undos: [3, 6], count: 4, seed: 1 };

async function versionsOf(changes, signal = new AbortController().signal) {
  const versions = [];
  for await (const version of makeVersions({ ...REQUEST, ...changes }, signal))
    versions.push(version);
  return versions;
}

const puzzlesOf = async (changes) => (await versionsOf(changes)).map(({ puzzle }) => puzzle);

test("each key has the strategy's own steps, and a dead end before each turn back", async () => {
  for (const changes of [{}, { size: 6, strategy: "first-fc" }, { size: 9, undos: [8, 8] }]) {
    const { size, strategy, undos } = { ...REQUEST, ...changes };
    const versions = await versionsOf({ ...changes, count: 2 });
    assert.equal(versions.length, 2);
    for (const { puzzle, solution, steps, tree } of versions) {
      assert.equal(puzzle.length, size * size);
      assert.deepEqual(solve(puzzle), { verdict: "unique", solution });
      assert.deepEqual(
        steps.map(({ deadEnd, ...step }) => step),
        [...trace(puzzle, { strategy })],
      );
      const undone = steps.filter(({ type }) => type === "undo").length;
      assert.ok(undone >= undos[0] && undone <= undos[1]);
      assert.deepEqual(
        steps.map(({ deadEnd }) => deadEnd !== null),
        steps.map(({ type }, index) => type === "place" && steps[index + 1]?.type === "undo"),
      );
      assert.equal(tree.isFolded, false);
    }
  }
});

test("a sheet for all solutions has several, and its key numbers each", async () => {
  for (const changes of [{}, { size: 6, strategy: "mrv" }, { size: 9 }, { puzzle: "queens:4" }]) {
    const { strategy } = { ...REQUEST, ...changes };
    const versions = await versionsOf({ ...changes, all: true });
    assert.equal(versions.length, changes.puzzle ? 1 : 4);
    for (const { puzzle, solution, steps } of versions) {
      const run = trace(puzzle, { strategy, all: true });
      assert.deepEqual(
        steps.map(({ type, cell, digit }) => ({ type, cell, digit })),
        [...run],
      );
      const found = steps.flatMap((step, at) => (step.solution ? [run.at(at + 1)] : []));
      assert.ok(found.length > 1 && found.every(({ board }) => !board.includes(".")));
      assert.equal(steps.findLast((step) => step.solution).solution, run.at(Infinity).solutions);
      assert.equal(solution, found[0].board);
    }
  }
});

test("queens have one version, or none if the search is too long for a page", async () => {
  const [six, ...others] = await versionsOf({ puzzle: "queens:6" });
  assert.deepEqual([six.solution, six.steps.length, others], ["queens:2,4,6,1,3,5", 56, []]);
  assert.deepEqual(await versionsOf({ puzzle: "queens:8" }), []);
});

test("a seed remakes its set, more versions extend it, and the next seed gives another", async () => {
  const puzzles = await puzzlesOf({});
  assert.equal(new Set(puzzles).size, 4);
  assert.deepEqual((await puzzlesOf({ count: 6 })).slice(0, 4), puzzles);
  assert.equal(new Set([...puzzles, ...(await puzzlesOf({ seed: 2 }))]).size, 8);
});

test("a 4×4 is offered for exactly the strategies that undo on one", () => {
  const puzzles = Array.from({ length: 60 }, (_, seed) => generate({ size: 4, seed }).puzzle);
  for (const name of strategyNames()) {
    const undoes = puzzles.some((puzzle) => compare(puzzle, { strategies: [name] })[0].undos > 0);
    assert.equal(canUndoOn4x4(name), undoes, name);
  }
});

test("making stops when it is called off", async () => {
  await assert.rejects(versionsOf({}, AbortSignal.abort()), { name: "AbortError" });
});
