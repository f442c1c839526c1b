import assert from "node:assert/strict";
import { test } from "node:test";
import { compare, generate, init, solve } from "undoku";
import { esbuildWith } from "../../scripts/bundle/esbuild.js";
import { GOALS } from "../../www/page/race/goals.js";
import { fixtureRows } from "../support/puzzles.js";

await init();

const within = (value, [low, high]) => value >= low && value <= high;
const cluesOf = (puzzle) => puzzle.replaceAll(".", "").length;

test("without a seed one is drawn, and it gives the same puzzle again", () => {
  const drawn = [generate(), generate({}), generate({ seed: undefined })];
  assert.equal(new Set(drawn.map(({ seed }) => seed)).size, 3);
  for (const generated of drawn) {
    assert.deepEqual(solve(generated.puzzle), { verdict: "unique", solution: generated.solution });
    assert.deepEqual(generate({ seed: generated.seed }), generated);
  }
});

test("a seed gives the same puzzle as in the native build", () => {
  for (const [options, puzzle] of fixtureRows("seeds.tsv")) {
    assert.equal(generate(JSON.parse(options)).puzzle, puzzle, options);
  }
});

for (const [name, goal] of Object.entries(GOALS)) {
  test(`the goal ${name} is met, by a different puzzle for each seed`, () => {
    const puzzles = [1, 2, 3, 4, 5].map((seed) => generate({ ...goal, seed }).puzzle);
    assert.equal(new Set(puzzles).size, 5);
    for (const puzzle of puzzles) {
      assert.equal(solve(puzzle).verdict, "unique");
      assert.ok(within(cluesOf(puzzle), goal.clues ?? [17, 81]), puzzle);
      for (const { strategy, undos } of compare(puzzle, { strategies: Object.keys(goal.undos) })) {
        assert.ok(within(undos, goal.undos[strategy]), `${strategy} undoes ${undos} on ${puzzle}`);
      }
    }
  });
}

test("the order of the strategies, and ranges that allow anything, change nothing", () => {
  const { naive, optimized } = GOALS.upset.undos;
  const undos = { optimized, book: [0, Infinity], singles: undefined, naive };
  const expected = generate({ ...GOALS.upset, seed: 9 });
  assert.deepEqual(generate({ undos, clues: [0, 100], seed: 9 }), expected);
});

test("a bad option is named", () => {
  for (const [options, message] of [
    [null, /options must be an object/],
    [{ sead: 1 }, /"sead"/],
    [{ seed: -1 }, /seed/],
    [{ seed: 2 ** 32 }, /seed/],
    [{ seed: 1.5 }, /seed/],
    [{ seed: "1" }, /seed/],
    [{ seed: null }, /seed/],
    [{ symmetry: "diagonal" }, /symmetry.*"diagonal"/],
    [{ difficulty: "evil" }, /difficulty.*"evil"/],
    [{ clues: 30 }, /clues must be a range/],
    [{ clues: [40, 30] }, /clues\[1\]/],
    [{ clues: [Infinity, Infinity] }, /clues\[0\]/],
    [{ clues: [30, Number.NaN] }, /clues\[1\]/],
    [{ undos: [10, 20] }, /undos must be an object/],
    [{ undos: { naiv: [10, 20] } }, /"naiv" in undos/],
    [{ undos: { naive: [20, 10] } }, /undos\.naive\[1\]/],
    [{ undos: { naive: [-1, 10] } }, /undos\.naive\[0\]/],
    [{ undos: { naive: [10] } }, /undos\.naive must be a range/],
  ]) {
    assert.throws(() => generate(options), { code: "bad-option", message });
  }
});

test("a request that can't be met is not-found, and the module works on", () => {
  for (const [options, reason] of [
    [{ clues: [0, 16] }, { kind: "impossibleClues" }],
    [{ clues: [80, 81], difficulty: "hard" }, { kind: "tooFewBlanks" }],
    [
      { undos: { naive: [0, 5], forward: [6, Infinity] } },
      { kind: "impossibleUndos", strategy: "forward" },
    ],
    [{ clues: [70, 81], undos: { naive: [5000, Infinity] } }, { kind: "workLimit" }],
  ]) {
    assert.throws(() => generate({ ...options, seed: 1 }), { code: "not-found", reason });
  }
  assert.equal(generate({ seed: 2 ** 32 - 1 }).seed, 2 ** 32 - 1);
});

test("jobs in slices can be interleaved and cancelled", async () => {
  // The package doesn't export this, so it is bundled as the page bundles it.
  const contents = `export * from "./www/api/generate.js"; export * from "./www/engine/load.js";`;
  const stdin = { contents, resolveDir: process.cwd() };
  const { outputFiles } = await esbuildWith("inlined", { stdin, format: "esm", write: false });
  const page = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  await page.init();

  const options = { ...GOALS.wideGap, seed: 3 };
  const hopeless = page.startGenerating({ clues: [17, 17], seed: 1 });
  const job = page.startGenerating(options);
  let generated = job.work();
  assert.equal(generated, null);
  while (!generated) {
    assert.equal(hopeless.work(), null);
    generated = job.work();
  }
  assert.deepEqual(generated, generate(options));

  for (const ended of [job, hopeless, hopeless]) ended.free();
  assert.throws(() => hopeless.work(), /after free/);
});
