import assert from "node:assert/strict";
import { test } from "node:test";
import { runAsTold, runQuickly } from "../support/programs.js";
import { CLASSIC, CLASSIC_SOLUTION, fixtureRows } from "../support/puzzles.js";
import { releaseOnly } from "../support/release.js";
import { importSource } from "../support/sources.js";

const { compare, trace } = await importSource("api.js");
const { shapeOf } = await importSource("replay/shape.js");
const { strategies } = await importSource("api/strategy.js");
const { tokensOf } = await importSource("ui/code/colour.js");
const { LANGUAGES, languageFor, listing, program } = await importSource("ui/code/listing.js");

/** The longer rows of the tables would take Python several seconds. */
const MOST_PLACEMENTS = 250;

const SMALL = "3......31.3..314";
const SIX = "..43.......1.62..4.....2..5.2....6..";
const PUZZLES = [
  ...[SMALL, "3.2....31.3..314", "33..............", SIX],
  ...[CLASSIC_SOLUTION, CLASSIC_SOLUTION.slice(0, 40) + CLASSIC.slice(40)],
];
const WITH_BRACES = ["java", "cpp", "javascript"];

const searchOf = (puzzle, name) => ({
  strategy: strategies().find((one) => one.name === name),
  shape: shapeOf(puzzle),
});
const namesIn = (codeLang) =>
  strategies()
    .filter(LANGUAGES[codeLang].has)
    .map(({ name }) => name);
const pairs = (puzzles, names) => puzzles.flatMap((puzzle) => names.map((name) => [puzzle, name]));

/** Runs each `[puzzle, name]`, checks all that it prints against the core, and returns its counts. */
function assertSameAsCore(codeLang, cases, run = (programs) => runQuickly(codeLang, programs)) {
  const programs = cases.map(([puzzle, name]) =>
    program(searchOf(puzzle, name), codeLang, puzzle, "测试"),
  );
  return run(programs).map((printed, index) => {
    const [puzzle, strategy] = cases[index];
    const [{ outcome, placements, undos, lookups }] = compare(puzzle, { strategies: [strategy] });
    const { board } = trace(puzzle, { strategy }).at(placements + undos);
    assert.deepEqual(
      [printed.slice(0, -1).join("").replaceAll(" ", ""), printed.at(-1)],
      [board, `${outcome}: ${placements} placements, ${undos} undos, ${lookups} lookups`],
      `${codeLang}: ${cases[index]}`,
    );
    return printed.at(-1);
  });
}

for (const codeLang of ["python", "javascript"]) {
  test(`every ${codeLang} program prints the core's board and counts, on every size and outcome`, () => {
    assertSameAsCore(codeLang, pairs(PUZZLES, namesIn(codeLang)));
  });
}

for (const codeLang of Object.keys(LANGUAGES)) {
  test(`the command in a ${codeLang} program runs it, at every size`, releaseOnly, (t) => {
    const cases = pairs([SMALL, SIX, CLASSIC], ["naive", "optimized"]);
    assertSameAsCore(codeLang, cases, (programs) => runAsTold(t, programs));
  });
}

test("the programs print the counts of the reference tables", releaseOnly, () => {
  const rows = [
    ...fixtureRows("textbook.tsv").slice(1),
    ...fixtureRows("counts.tsv")
      .slice(1)
      .map((row) => row.slice(1)),
  ].filter((row) => Number(row[3]) <= MOST_PLACEMENTS && row[2] !== "stopped");
  assert.equal(new Set(rows.map((row) => row[1])).size, strategies().length);
  assertSameAsCore(
    "python",
    rows.map((row) => row.slice(0, 2)),
  ).forEach((counts, index) => {
    const [, , outcome, placements, undos] = rows[index];
    assert.ok(counts.startsWith(`${outcome}: ${placements} placements, ${undos} undos`), counts);
  });
});

test("what is on show is in the program, fits 36 columns and loses nothing to colouring", () => {
  const puzzles = [16, 36, 81].map((cells) => ".".repeat(cells));
  const unindented = (code) => code.replace(/^ +/gm, "");
  for (const codeLang of Object.keys(LANGUAGES)) {
    for (const [puzzle, name] of pairs(puzzles, namesIn(codeLang))) {
      const search = searchOf(puzzle, name);
      const { solve, helpers } = listing(search, codeLang);
      const whole = unindented(program(search, codeLang, puzzle, ""));
      for (const shown of [solve.map(({ text }) => text).join("\n"), ...helpers]) {
        assert.ok(whole.includes(unindented(shown)), shown);
        for (const line of shown.split("\n")) {
          assert.ok(line.length <= 36, line);
          assert.equal(
            tokensOf(line)
              .map(({ text }) => text)
              .join(""),
            line,
          );
        }
      }
    }
  }
});

test("every language has Python's statements in Python's order, or falls back to Python", () => {
  const statements = ({ solve }) => solve.flatMap(({ statement }) => statement ?? []);
  for (const codeLang of WITH_BRACES) {
    assert.deepEqual(namesIn(codeLang), ["naive", "optimized", "first"]);
    for (const name of namesIn(codeLang)) {
      const search = searchOf(SMALL, name);
      assert.deepEqual(
        statements(listing(search, codeLang)),
        statements(listing(search, "python")),
      );
    }
    const search = searchOf(SMALL, "mrv-fc");
    assert.equal(languageFor(search, codeLang).name, "Python");
    assert.equal(program(search, codeLang, SMALL, ""), program(search, "python", SMALL, ""));
  }
});

test("keywords, constants and comments are told from names", () => {
  const kinds = tokensOf('if ac3(inner, "in") is None: return 10  # for 1')
    .filter(({ kind }) => kind)
    .map(({ kind, text }) => `${kind} ${text}`);
  assert.deepEqual(kinds, [
    "keyword if",
    "name ac3",
    "name inner",
    'constant "in"',
    "keyword is",
    "constant None",
    "keyword return",
    "constant 10",
    "comment # for 1",
  ]);
  assert.deepEqual(tokensOf("return true; // if").at(-1), { text: "// if", kind: "comment" });
});
