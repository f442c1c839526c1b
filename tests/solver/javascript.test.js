// Students' JavaScript, from the code to the verdict.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { javaScript } from "../support/javascript.js";
import { LEETCODE, ON_NUMBERS } from "../support/javascript-solvers.js";
import { CLASSIC } from "../support/puzzles.js";
import { releaseOnly } from "../support/release.js";
import { importSource } from "../support/sources.js";

const { judgeCode } = await importSource("page/solver/result.js");
const { lineOfStep } = await importSource("page/solver/replay.js");
const { default: en } = await importSource("locales/en/judge.js");

/** Naive backtracks on it, in a fiftieth of the classic puzzle's steps. */
const SHORT = "..8....27.3..2.5812...8.9....2.1..9695...231464.7..2.8..3478..94..6538..8..291...";
const rowsOf = (puzzle) => puzzle.match(/.{9}/g).map((row) => [...row].map((held) => +held || 0));
const OWN = JSON.stringify(rowsOf(SHORT));
const GLOBAL = ON_NUMBERS.replaceAll(/grid, |\(grid\)/g, (text) => (text[0] === "(" ? "()" : ""));
const PRINT = 'console.log(grid.map((row) => row.join(" ")).join("\\n"));';
/** Goes on after each solution, with `action` there. */
const lister = (action) =>
  ON_NUMBERS.replace("if (solve(grid)) return true;", "solve(grid);").replace(
    /return true;\n}\n$/,
    `${action}\n}\n`,
  );
const SHUFFLED = [
  "let digit = 1; digit <= 9; digit++",
  "const digit of Math.random() < 0.5 ? [1, 2, 3, 4, 5, 6, 7, 8, 9] : [9, 8, 7, 6, 5, 4, 3, 2, 1]",
];
/** It has a further parameter `n`, which it passes on as `next`. */
const withN = (start, next) =>
  ON_NUMBERS.replace("solve(grid) {", `solve(grid, n) {\n${start}`).replace(
    "solve(grid))",
    `solve(grid, ${next}))`,
  );
const lineWith = (code, text) => code.split("\n").findIndex((line) => line.includes(text)) + 1;

/** `isEnough` says when to leave off, which saves the search for lines. */
function judged(code, { isEnough = ({ witness }) => witness?.recorded, ...input } = {}) {
  const stop = new AbortController();
  const onChange = ({ watched }) => isEnough(watched) && stop.abort();
  return judgeCode(javaScript, { code, puzzle: SHORT, ...input }, stop.signal, onChange);
}

function assertVerdicts(cases) {
  for (const [name, [code, expected, input]] of Object.entries(cases)) {
    test(name, async () => {
      const { verdict, call } = (await judged(code, input)).watched;
      assert.equal(`${verdict.verdict} ${verdict.cause.kind}`, expected, call?.line);
      assert.doesNotMatch(Object.values(en.cause(verdict)).join(), /undefined\.|NaN|undoku/);
    });
  }
}

test("LeetCode's solver is right, and makes naive's steps on its own lines", async () => {
  const { watched, play } = await judged(LEETCODE, { puzzle: CLASSIC });
  assert.deepEqual([watched.verdict.verdict, watched.verdict.puzzles], ["right", 38]);
  assert.deepEqual([play.review.placements, play.review.undos], [4208, 4157]);
  assert.ok(play.review.sameAs.includes("naive"));
  assert.equal(play.review.solutions, undefined);
  assert.equal(lineOfStep(play, 1), lineWith(LEETCODE, "= String(digit)"));
  assert.equal(lineOfStep(play, 9), lineWith(LEETCODE, '] = "."'));
});

test("a failure comes with a small witness, its blank cell, and a mend that works", async () => {
  const code = ON_NUMBERS.replace("digit <= 9", "digit < 9");
  const { watched, mistake } = await judged(code, { isEnough: ({ suspects }) => suspects.length });
  const { witness, cause } = watched.verdict;
  assert.deepEqual(cause, { kind: "unsolved", blanks: 1 });
  assert.deepEqual(mistake.cells, [witness.indexOf(".")]);
  const [{ line, mend }] = watched.suspects;
  assert.equal(line, lineWith(code, "digit < 9"));
  const mended = code
    .split("\n")
    .with(mend.line - 1, mend.text)
    .join("\n");
  assert.equal((await judged(mended)).watched.verdict.verdict, "right");
});

test("a solver that lists solutions makes the steps of the search for all of them", async () => {
  const { review } = (await judged(lister(PRINT), { puzzle: CLASSIC })).play;
  assert.deepEqual([review.placements, review.solutions], [4631, 1]);
  assert.ok(review.sameAs.includes("naive"));
});

assertVerdicts({
  "a script with its own demo": [
    `const grid = ${OWN};\n${GLOBAL}if (solve()) ${PRINT}`,
    "right solves",
  ],
  "a box that is never checked": [LEETCODE.replace(/.*top \+.*\n/, ""), "wrong clash"],
  "a helper that is in another file": [
    `import { fits } from "./rules.js";\n${ON_NUMBERS.slice(ON_NUMBERS.indexOf("function solve"))}`,
    "unknown module",
  ],
  "an endless loop": ["function solve(board) {\n  while (true) try {} catch {}\n}", "unknown time"],
});

describe("what is right", releaseOnly, () => {
  const inside = (before, after) => `${before}\n${ON_NUMBERS}${after}`;
  const cases = {
    "module.exports": inside("module.exports = (() => {", "return { solve }; })();"),
    "an unnamed default export": inside(
      "export default (function (puzzle) {",
      "return solve(puzzle) && puzzle; })",
    ).replace("puzzle) {", "puzzle) { const sudoku = 0;"),
    "named exports": ON_NUMBERS.replaceAll("function", "export function"),
    "a string, in a class": inside(
      "class Solver { solve(text) {\nconst grid = text.match(/.{9}/g).map((row) => [...row].map((x) => +x || 0));",
      'return solve(grid) ? { solution: grid.flat().join("") } : { error: "no" }; } }',
    ),
    "a board in a constructor": inside(
      "function Game(rows) { this.rows = structuredClone(rows); }\nGame.prototype.solve = function () {",
      "solve(this.rows); }",
    ),
    "a global board that starts empty": `let grid;\n${GLOBAL}`,
    "a solver that prints and then erases": lister(PRINT),
    "a demo on a board inside main": inside(
      `(function main() { const grid = ${OWN};`,
      `solve(grid); ${PRINT} })()`,
    ),
    "tables that the demo fills first": `const grid = ${OWN}; let ready = false;\n${ON_NUMBERS.replace("return true;", "return ready;")}ready = true; solve(grid);`,
    "a pause between steps": ON_NUMBERS.replace("function solve", "async function solve").replace(
      "if (solve(grid))",
      "await new Promise((go) => setTimeout(go, 500));\nif (await solve(grid))",
    ),
    "a web page around it": `${ON_NUMBERS}const $$ = document.querySelector("#go");\n$$.onclick = () => solve(read());`,
    "a global that the last run left": `if (window.ran) throw 1; ran = true;\n${ON_NUMBERS}`,
    "a size that is never written": `// 4 kyu\n${ON_NUMBERS.replaceAll(/(<=?) 9/g, "$1 grid.length")}`,
    "a guess by chance that is printed": `${ON_NUMBERS}function solveIt(grid) {
      console.log(grid.map((row) => row.map((digit) => digit || Math.ceil(Math.random() * 9))));
      solve(grid); }`,
    "a button that reads the page through a helper": `${ON_NUMBERS}
      const read = () => [...document.querySelectorAll("tr")].map((row) => row.digits);
      function onSolve() { solve(read()); }`,
    "an n that counts up from 0": withN("if (n === 60) return true;", "n + 1"),
    "an n that counts down from who knows where": withN("if (n === 0) return true;", "n - 1"),
    "a search by chance that gives up on a full board": `${ON_NUMBERS}function solveIt(grid) {
      if (solve(grid)) return;
      for (const row of grid) row.forEach((_, at) => (row[at] ||= Math.ceil(Math.random() * 9)));
      ${PRINT} }`,
    "a global in place of the clock": `performance = {};\n${ON_NUMBERS}`,
    "a 4×4": ON_NUMBERS.replaceAll("9", "4").replaceAll("3", "2"),
  };
  assertVerdicts(
    Object.fromEntries(Object.entries(cases).map(([name, code]) => [name, [code, "right solves"]])),
  );
  assertVerdicts({
    "a counter": [`let count = 0;\n${lister("count++;")}`, "right counts"],
    "a counter around its search": [
      `let seen;\n${lister("seen++;")}function countAll(grid) { seen = 0; solve(grid); return seen; }`,
      "right counts",
    ],
  });
});

describe("what is wrong", releaseOnly, () => {
  assertVerdicts({
    "numbers compared with strings": [LEETCODE.replaceAll("String(digit)", "digit"), "wrong clash"],
    "an erased solution": [lister(""), "wrong erased"],
    "a lister that lists too much": [lister(PRINT).replace(/.*top \+.*\n/, ""), "wrong clash"],
    "success on any puzzle": [
      `${ON_NUMBERS}function solveIt(grid) { solve(grid); return true; }`,
      "wrong false-success",
    ],
    "a broken wrapper around a right search": [
      `${ON_NUMBERS}function solveIt(grid) { return solve(gird); }\nsolveIt(${OWN});`,
      "wrong exception",
    ],
    "an answer that is turned on its side": [
      `${ON_NUMBERS}function solveIt(grid) { solve(grid); return grid.map((_, at) => grid.map((row) => row[at])); }`,
      "wrong changed-given",
    ],
    "a made-up answer from a solver that shuffles": [
      `${ON_NUMBERS.replace(...SHUFFLED)}function solveIt(grid) { solve(grid); return grid.map((row) => row.map((digit) => digit || 1)); }`,
      "wrong false-success",
    ],
    "a lister that shuffles, and lists too much": [
      lister(PRINT)
        .replace(/.*top \+.*\n/, "")
        .replace(...SHUFFLED),
      "wrong clash",
    ],
    "the solver that is used, beside a right one that isn't": [
      `${ON_NUMBERS}${ON_NUMBERS.replaceAll(/solve|fits/g, "$&2").replace("<= 9", "< 9")}solve2(${OWN});`,
      "wrong unsolved",
    ],
    "a tenth digit": [ON_NUMBERS.replace("digit <= 9", "digit <= 10"), "wrong not-a-digit"],
  });

  test("a change that breaks its worker doesn't end the search for the line", async () => {
    // With `true` in place of `false`, reading its variables afterwards throws.
    const trap = 'if (false) note = { get text() { throw "read"; } };';
    const code = `let note;\nfunction check(grid) { ${trap} }\n${ON_NUMBERS}`
      .replace("solve(grid) {", "solve(grid) { check(grid);")
      .replace("digit <= 9", "digit < 9");
    const { watched } = await judged(code, { isEnough: ({ suspects }) => suspects.length });
    assert.equal(watched.suspects[0].line, lineWith(code, "digit < 9"));
  });

  const faults = {
    "a swapped index": ["grid[at][column]", "grid[column][at]"],
    "a box's corner": ["column - (column % 3)", "row - (column % 3)"],
    "a missing undo": ["        grid[row][column] = 0;\n", "", "if (solve(grid))"],
    "a dropped result": ["if (solve(grid)) return true;", "solve(grid); "],
  };
  for (const [name, [right, wrong, near = wrong]] of Object.entries(faults)) {
    test(`${name} is told at its line`, async () => {
      const code = ON_NUMBERS.replace(right, wrong);
      const isFound = ({ suspects }) => suspects.some(({ line }) => line === lineWith(code, near));
      assert.ok(isFound((await judged(code, { isEnough: isFound })).watched));
    });
  }
});

describe("what can't be told", releaseOnly, () => {
  const withSecret = ON_NUMBERS.replace(
    "function solve(grid) {",
    "function solve(grid, key) {\nif (key !== 42) return;",
  ).replace("if (solve(grid))", "if (solve(grid, key))");
  assertVerdicts({
    "a syntax error": ["function solve(board {", "unknown syntax"],
    "no solver": ["const twice = (n) => n * 2;", "unknown no-solver"],
    "an argument that can't be guessed": [withSecret, "unknown call"],
    "until the call line gives it": [
      withSecret,
      "right solves",
      { call: "solve(thePuzzle(), 42)" },
    ],
    "tables that only a button fills": [
      `const grid = ${OWN}; let ready;\n${GLOBAL.replace("let at = 0;", "let at = ready ? 0 : 9;").replace("at < 9", "ready && at < 9")}
      document.onclick = () => { ready = true; solve(); };`,
      "unknown call",
    ],
    "tables from a puzzle that can't be replaced": [
      `const grid = [];\n${rowsOf(SHORT).map((row) => `grid.push([${row}])`)};
      const given = grid.map((row) => row.map(Boolean));
      ${ON_NUMBERS.replace("if (grid[row][column]", "if (given[row][column] || grid[row][column]")}solve(grid);`,
      "unknown call",
    ],
    "arrays that would fill the memory": [
      "function solve(board) {\n  const all = [];\n  for (;;) all.push(Array(1e6).fill(0));\n}",
      "unknown memory",
    ],
    "an answer in a form of its own": [
      `${ON_NUMBERS}function solveIt(grid) { const copy = structuredClone(grid); solve(copy); return copy.flat().map((digit) => ({ digit })); }`,
      "unknown unreadable",
    ],
  });
});
