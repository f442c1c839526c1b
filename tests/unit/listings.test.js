import assert from "node:assert/strict";
import { test } from "node:test";
import { runAsTold, runQuickly } from "../support/programs.js";
import { CLASSIC, CLASSIC_SOLUTION, fixtureRows } from "../support/puzzles.js";
import { releaseOnly } from "../support/release.js";
import { importSource } from "../support/sources.js";

const { compare, trace } = await importSource("api.js");
const { shapeOf } = await importSource("replay/shape.js");
const { strategies } = await importSource("api/strategy.js");
const { pairedLines } = await importSource("page/learn/two-listings.js");
const { tokensOf } = await importSource("ui/code/colour.js");
const { LANGUAGES, languageFor, listing, program } = await importSource("ui/code/listing.js");

/** The longer rows of the tables would take Python several seconds. */
const MOST_PLACEMENTS = 250;

const SMALL = "3......31.3..314";
const SIX = "..43.......1.62..4.....2..5.2....6..";
const SEVERAL = "1...........2...";
const PUZZLES = [
  ...[SMALL, "3.2....31.3..314", "33..............", SIX],
  ...[CLASSIC_SOLUTION, CLASSIC_SOLUTION.slice(0, 40) + CLASSIC.slice(40)],
];
const WITH_BRACES = ["java", "cpp", "javascript"];

const searchOf = (puzzle, name, all) => ({
  strategy: strategies().find((one) => one.name === name),
  shape: shapeOf(puzzle),
  solutions: all ? 0 : undefined,
});
const namesIn = (codeLang) =>
  strategies()
    .filter(LANGUAGES[codeLang].has)
    .map(({ name }) => name);
/** Each puzzle with each of the strategies that have a meaning for it. */
const pairs = (puzzles, names, all = false) =>
  puzzles
    .flatMap((puzzle) => names.map((name) => [puzzle, name, all]))
    .filter(
      ([puzzle, name]) => !(/^q/.test(puzzle) && searchOf(puzzle, name).strategy.isSudokuOnly),
    );

/** What a program should print: the last board or every solution, less spaces, and the counts. */
function expectedOutput([puzzle, strategy, all]) {
  const [tally] = compare(puzzle, { strategies: [strategy], all });
  const run = trace(puzzle, { strategy, all });
  const steps = tally.placements + tally.undos;
  const boards = all
    ? Array.from({ length: steps + 1 }, (_, step) => run.at(step).board).filter(
        (board) => !board.includes("."),
      )
    : [run.at(steps).board];
  const names = ["placements", "undos", "lookups", ...(all ? ["solutions"] : [])];
  const counts = names.map((name) => `${tally[name]} ${name}`).join(", ");
  return [boards.join("").replace(/queens:|,/g, ""), `${tally.outcome}: ${counts}`];
}

/** Runs each `[puzzle, name, all]`, checks all that it prints against the core, and returns its counts. */
function assertSameAsCore(codeLang, cases, run = (programs) => runQuickly(codeLang, programs)) {
  const programs = cases.map((one) => program(searchOf(...one), codeLang, one[0], "测试"));
  return run(programs).map((printed, index) => {
    assert.deepEqual(
      [printed.slice(0, -1).join("").replaceAll(" ", ""), printed.at(-1)],
      expectedOutput(cases[index]),
      `${codeLang}: ${cases[index]}`,
    );
    return printed.at(-1);
  });
}

for (const codeLang of ["python", "javascript"]) {
  test(`every ${codeLang} program prints the core's boards and counts, on every size and outcome`, () => {
    assertSameAsCore(codeLang, [
      ...pairs([...PUZZLES, "queens:4", "queens:6"], namesIn(codeLang)),
      ...pairs(
        [...PUZZLES.slice(0, 3), SEVERAL, CLASSIC_SOLUTION, "queens:5"],
        namesIn(codeLang),
        true,
      ),
    ]);
  });
}

for (const codeLang of Object.keys(LANGUAGES)) {
  test(`the command in a ${codeLang} program runs it, on each kind of search`, releaseOnly, (t) => {
    const cases = [
      ...pairs([SMALL, SIX, CLASSIC], ["naive", "optimized"]),
      [SEVERAL, "naive", true],
      ["queens:12", "naive", false],
      ["queens:6", "optimized", true],
    ];
    assertSameAsCore(codeLang, cases, (programs) => runAsTold(t, programs));
  });
}

test("the programs print the reference counts for queens and all solutions", releaseOnly, () => {
  const rows = fixtureRows("solutions.tsv")
    .slice(1)
    .filter((row) => Number(row[3]) < 5000);
  const programs = rows.map(([puzzle, name, all]) =>
    program(searchOf(puzzle, name, all === "true"), "python", puzzle, ""),
  );
  runQuickly("python", programs).forEach((printed, index) => {
    const [, , all, placements, undos, solutions] = rows[index];
    const found = all === "true" ? `, ${solutions} solutions` : "";
    const counts = `^solved: ${placements} placements, ${undos} undos, \\d+ lookups${found}$`;
    assert.match(printed.at(-1), new RegExp(counts), String(rows[index]));
  });
});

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
  const puzzles = [SMALL, SIX, CLASSIC, "queens:6", "queens:7", "queens:20"];
  const unindented = (code) => code.replace(/^ +/gm, "");
  for (const codeLang of Object.keys(LANGUAGES)) {
    const cases = [false, true].flatMap((all) => pairs(puzzles, namesIn(codeLang), all));
    for (const [puzzle, name, all] of cases) {
      const search = searchOf(puzzle, name, all);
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

test("one line of solve differs for all solutions, and only the names for queens", () => {
  const textOf = (codeLang, ...search) =>
    listing(searchOf(...search), codeLang).solve.map(({ text }) => text);
  for (const codeLang of Object.keys(LANGUAGES)) {
    for (const [queens, name] of pairs(["queens:4"], namesIn(codeLang))) {
      const [first, all] = [false, true].map((all) => textOf(codeLang, SMALL, name, all));
      const changed = all.filter((line, index) => line !== first[index]);
      assert.match(changed.join("\n"), /^ +return count_?and_?go_?on\(\);?$/i);
      assert.deepEqual(
        textOf(codeLang, queens, name),
        first
          .map((line) => line.replaceAll("cell", "row").replaceAll("digit", "column"))
          .map((line) => line.replace("DIGITS", "COLUMNS")),
      );
    }
  }
});

test("side by side, all of Sudoku's lines are there, and queens add only the diagonals", () => {
  for (const codeLang of Object.keys(LANGUAGES)) {
    const lines = pairedLines([SMALL, "queens:4"], codeLang);
    const { solve, helpers } = listing(searchOf(SMALL, "naive"), codeLang);
    const whole = [...solve.map(({ text }) => text), helpers.at(-1)].join("");
    const paired = lines.map(({ sudoku }) => sudoku).join("");
    assert.equal(paired.replace(/\s/g, ""), whole.replace(/\s/g, ""));
    const added = lines.filter(({ sudoku }) => sudoku === undefined).map(({ queens }) => queens);
    assert.match(
      added.join("\n"),
      /^.*queen = .*\n.*dx = .*\n.*dy = .*\n.*dx ===? dy.*\n.*diagonal$/,
    );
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
