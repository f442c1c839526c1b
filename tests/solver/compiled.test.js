// The test programs for Java, C and C++, compiled and run by the real javac, gcc and g++.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { inRoot } from "../../scripts/support/paths.js";
import { outputOf, programFor, resultOf } from "../support/compilers.js";
import { releaseOnly } from "../support/release.js";
import { importSource } from "../support/sources.js";
import { fits, SOLVERS, search } from "./compiled-solvers.js";

const { battery } = await importSource("page/solver/battery.js");
const { compiledLanguageOf } = await importSource("page/solver/compiled/recognise.js");

const fixture = (name) => readFileSync(inRoot("tests/fixtures/solvers", name), "utf8");
const [C, JAVA] = [SOLVERS["C: LeetCode"], SOLVERS["Java: LeetCode"]];
const withSteps = (code) => programFor(code).stepLine.code;

async function judged(code, options = {}) {
  const output = await outputOf(code, options);
  const result = await resultOf(code, output, options.call);
  return { ...result, ...result.watched.verdict, output };
}

/** The verdict and its cause's kind. */
async function outcome(code, output) {
  const { verdict, cause } =
    output === undefined ? await judged(code) : (await resultOf(code, output)).watched.verdict;
  return `${verdict} ${cause.kind}`;
}

/** Does `statement` on the one puzzle that begins with 7, 6, 4, which is the fifth. */
const onFifth = (code, statement) =>
  code.replace(
    /solveSudoku\(.*?\) \{/,
    `$& if (board[0][0] == '7' && board[0][1] == '6' && board[0][2] == '4') { ${statement} }`,
  );

test("each language is recognised, and no other text is taken for one", () => {
  const names = { Java: "java", C: "c", "C++": "cpp" };
  for (const [name, code] of Object.entries(SOLVERS)) {
    assert.equal(compiledLanguageOf(code), names[name.split(":")[0]], name);
  }
  for (const text of [
    fixture("script.py"),
    "function solve(board) {\n  for (let i = 0; i < 9; i++) if (board[i].length) { return true; }\n}",
    "public class Solution { public void Solve(char[][] b) { foreach (var row in b) {} } }",
    "func solve(board [][]byte) bool {\n  return true\n}",
    "fn solve(board: &mut Vec<Vec<char>>) -> bool { true }",
    "[[5, 3, 0], [6, 0, 0]]\nat Sudoku.solve(Sudoku.java:12)",
  ]) {
    assert.equal(compiledLanguageOf(text), undefined, text);
  }
});

test("the program holds every line of the code, whatever has been typed so far", () => {
  for (const [name, code] of Object.entries(SOLVERS)) {
    const source = programFor(code).source("");
    assert.ok(
      code.split("\n").every((line) => source.includes(line)),
      name,
    );
    for (let length = code.length; compiledLanguageOf(code.slice(0, length)); length -= 37) {
      assert.match(programFor(code.slice(0, length)).source(""), /undoku=/);
    }
  }
});

test("a call is sure only if the code shows how it takes a board and gives an answer", () => {
  const check = `int fits(int b[9][9], int r, int c, int d) ${fits("b")}\n`;
  const plain = `${check}int solve(int b[9][9]) ${search()}`;
  const withMore = (parameters, start) =>
    `${plain.replace("solve(int b[9][9]", `$&, ${parameters}`)} int main() { ${start} }`;
  const copying = (
    head,
    end,
  ) => `${SOLVERS["Java: methods with no class"].replaceAll("solve(", "fill(")}
    ${head}(int[][] b) { int[][] copy = copyOf(b); fill(copy); return ${end}; }`;
  const global = `int b[9][9]; int fits(int r, int c, int d) ${fits("b")}
    int solve() ${search({ check: "fits(", next: "solve()" })}`;
  const printing = `${SOLVERS["Java: methods with no class"]} void print(int[][] b) { System.out.print(b); }`;
  for (const code of [plain, global, printing, withMore("int at", "int at = 0; solve(b, at);")]) {
    assert.ok(programFor(code).plan.isSure, code);
  }
  for (const code of [
    withMore("int at", "int at = 0; findBlank(b, &at); solve(b, at);"),
    withMore("int row, int col", "solve(b, 1, 1);"),
    withMore("int &count", "int count = 0; solve(b, count);"),
    plain.replace("if (solve(b))", 'if (solve(b) && fopen("x", "w"))'),
    `${plain} int main() { b[0][0] = 1 << digit; }`,
    `${plain} int n = 4;`,
    `#define M (9 + 1)\n${plain.replaceAll("[9][9]", "[M][M]")}`,
    `${global} int run() { b[0][0] = 5; return solve(); }`
      .replaceAll("solve(", "fill(")
      .replace("run", "solve"),
    copying("String solve", "Arrays.deepToString(copy)"),
    copying("boolean isSolvable", "copy[0][0] > 0"),
  ]) {
    const { line, isSure } = programFor(code).plan;
    assert.ok(line && !isSure, code);
  }
});

test("the size is that of the board, whatever other numbers the code has", () => {
  const bands = JAVA.replaceAll("< 9", "< b.length").replace(
    "r / 3 * 3",
    "(r < 3 ? 0 : r < 6 ? 3 : 6)",
  );
  const small = `#define N 4\nint solve(int b[N][N]) { printf("%*d", 8, b[0][0]); return solve(b); }`;
  assert.deepEqual(
    [bands, small].map((code) => programFor(code).plan.size),
    [9, 4],
  );
});

test("a right solver is right, and with the line its steps are naive's", async () => {
  const code = withSteps(C);
  const { verdict, puzzles, play, output } = await judged(code);
  assert.deepEqual([verdict, puzzles], ["right", battery(9).length]);
  assert.deepEqual(
    [play.review.placements, play.review.undos, play.review.sameAs[0]],
    [4208, 4157, "naive"],
  );
  assert.ok(play.take.recorded.isWhole && !play.review.fault);
  assert.ok(output.length < 32_000, `${output.length} characters`);

  const lines = output.split("\n");
  for (const [text, expected] of [
    [`$ ./undoku-test\r\n${output.replace(/.{50}/g, "$&\r\n  ")}\nExit code 0`, "right solves"],
    [`${lines.slice(0, 5).join("\n")}\n${output}`, "right solves"],
    [output.slice(0, -5000), "right solves"],
    [output.slice(0, 1000), "unknown cut-report"],
    [output.slice(1000), "unknown cut-report"],
    [lines.toSpliced(7, 1).join("\n"), "unknown cut-report"],
    [output.replace(/board=\d{9}/, "board="), "unknown cut-report"],
    ["Hello", "unknown no-report"],
    ["undoku-test.c:(.text+0x1f): undefined reference to `check'", "unknown not-compiled"],
  ]) {
    assert.equal(await outcome(code, text), expected, text.slice(0, 200));
  }
  assert.equal(await outcome(code.replace("k < 9", "k < 8"), output), "unknown other-report");

  const gapped = await resultOf(code, lines.toSpliced(60, 20, "... truncated ...").join("\n"));
  assert.ok(!gapped.play.take.recorded.isWhole && !gapped.play.review.fault);
  assert.ok(gapped.play.review.placements < 4208 && !gapped.play.review.firstDifference?.logged);
});

test("a Java solver that erases its solution is wrong, and the steps show it", async () => {
  const { verdict, cause, witness } = await judged(
    withSteps(fixture("compiled/erases-solution.java")),
  );
  assert.deepEqual([verdict, cause.kind, witness], ["wrong", "erased", battery(9)[0].puzzle]);
});

describe("further cases", releaseOnly, () => {
  for (const [name, code] of Object.entries(SOLVERS)) {
    test(`${name} is right, and wrong once it checks one cell too few`, async () => {
      const right = await judged(withSteps(code));
      assert.equal(right.verdict, "right", right.output.slice(0, 400));
      assert.equal(right.play.review.sameAs[0], "naive");
      const wrong = await judged(code.replace("k < 9", "k < 8"));
      assert.equal(wrong.verdict, "wrong", wrong.output.slice(0, 400));
    });
  }

  test("the two solvers that a log misjudges are wrong with no line added", async () => {
    for (const name of ["erases-solution.java", "box-table-not-cleared.cpp"]) {
      assert.equal(await outcome(fixture(`compiled/${name}`)), "wrong unsolved");
    }
  });

  test("the failing puzzle's steps are recorded", async () => {
    const code = withSteps(fixture("compiled/box-table-not-cleared.cpp"));
    const { watched, witness } = await resultOf(code, await outputOf(code));
    assert.equal(witness.review.puzzle, watched.verdict.witness);
    assert.deepEqual([witness.review.placements, witness.review.undos], [3, 3]);
  });

  test("a crash names its puzzle, and in Java its line", async () => {
    const inC = await judged(onFifth(C, "*(volatile int *) 0 = 1;"));
    const inJava = await judged(onFifth(JAVA, "board[9][0] = 1;"));
    for (const { witness, puzzles } of [inC, inJava]) {
      assert.deepEqual([witness, puzzles], [battery(9)[4].puzzle, battery(9).length - 1]);
    }
    assert.deepEqual(inC.cause, { kind: "signal", name: "SIGSEGV" });
    assert.match(inJava.cause.message, /ArrayIndexOutOfBoundsException: Index 9 out/);
    assert.deepEqual(
      inJava.watched.suspects.map(({ line }) => line),
      [2],
    );
  });

  test("an endless loop keeps the earlier results, and names its puzzle", async () => {
    for (const code of [
      onFifth(C, 'for (;;) puts("1");'),
      onFifth(JAVA, "while (board != null) {}"),
    ]) {
      const { verdict, cause, puzzles } = await judged(code);
      assert.deepEqual(
        [verdict, cause.kind, cause.puzzle, puzzles],
        ["unknown", "late", battery(9)[4].puzzle, 4],
      );
    }
  });

  test("a claim of success on a puzzle with no solution is wrong", async () => {
    const code = `${SOLVERS["Java: methods with no class"].replaceAll("solve(", "fill(")}
      boolean solve(int[][] b) { fill(b); return true; }`;
    assert.equal(await outcome(code), "wrong false-success");
  });

  test("a guessed call is never blamed, and an edited one is used", async () => {
    const code = SOLVERS["C: its own main, and further arguments"]
      .replace(/\bn\b/g, "limit")
      .replace("0, 0, N", "0, 0, 3 * 3");
    assert.equal(await outcome(code), "unknown call");
    const call = programFor(code).call.replace("0, 0, 0", "0, 0, 9");
    assert.equal((await judged(code, { call })).verdict, "right");
  });

  test("the compiler's error names the student's line", async () => {
    for (const code of [C, JAVA]) {
      const { cause } = await judged(code.replace("k < 9", "k < nine"));
      const line = code.split("\n").findIndex((text) => text.includes("k < 9")) + 1;
      assert.deepEqual([cause.kind, cause.line], ["not-compiled", line]);
    }
  });

  test("a playground's way of compiling works too", async () => {
    for (const [name, command] of [
      [
        "Java: a package, a public Main and private methods",
        "javac -encoding UTF-8 --release 8 Main.java && java Main",
      ],
      ["C: a main that reads", "gcc -std=c99 -O2 undoku-test.c && ./a.out"],
      ["C++: a contest's main", "g++ -std=c++11 -O2 undoku-test.cpp && ./a.out"],
      ["C++: a returned board", "g++ -std=c++20 -O2 -include unistd.h undoku-test.cpp && ./a.out"],
    ]) {
      const { verdict, output } = await judged(SOLVERS[name], { command });
      assert.equal(verdict, "right", output.slice(0, 400));
    }
  });
});
