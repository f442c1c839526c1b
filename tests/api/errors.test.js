import assert from "node:assert/strict";
import { test } from "node:test";
import * as undoku from "undoku";
import { CLASSIC } from "../support/puzzles.js";

const { compare, generate, grade, grids, init, parse, review, solve, trace, validate } = undoku;
await init();

const withCell = (value) => [...CLASSIC].with(10, value);
const rows = CLASSIC.match(/.{9}/g);

/** By code: the call, its `reason.kind`, and what the message must name. */
const FAULTS = {
  "bad-puzzle": [
    [() => validate(), "notABoard", /not undefined/],
    [() => validate(null), "notABoard", /not null/],
    [() => validate({ length: 81 }), "notABoard", /not an object/],
    [() => validate(Symbol("s")), "notABoard", /Symbol/],
    [() => validate(""), "empty", /empty/],
    [() => validate(CLASSIC.slice(1)), "cellCount", /80 cells/],
    [() => validate(`${CLASSIC}\n${CLASSIC}`), "several", /2 puzzles/],
    [() => validate([...CLASSIC, "1"]), "arrayLength", /has 82/],
    [() => validate(rows.with(2, "1234")), "arrayRow", /row 3/],
    [() => validate(withCell(10)), "arrayCell", /r2c2 is 10/],
    [() => validate(withCell(257)), "arrayCell", /r2c2 is 257/],
    [() => validate(withCell(-1)), "arrayCell", /r2c2 is -1/],
    [() => validate(withCell(1.5)), "arrayCell", /r2c2 is 1.5/],
    [() => validate(withCell(NaN)), "arrayCell", /r2c2 is NaN/],
    [() => validate(withCell([1])), "arrayCell", /r2c2 is an array/],
    [() => validate(new Array(81)), "arrayCell", /r1c1 is undefined/],
    [() => trace("\ud800 is half a letter"), "noPuzzle", /no puzzle/],
    [() => compare("no puzzle", { strategies: [] }), "noPuzzle", /no puzzle/],
    [() => compare("queens:3"), "queensSize", /from 4 to 20, not "3"/],
    [() => trace("queens:260"), "queensSize", /not "260"/],
    ...[solve, grade, validate, parse, review, (puzzle) => review([CLASSIC], { puzzle })].map(
      (call) => [() => call("queens:8"), "sudokuOnly", /only a Sudoku/],
    ),
    [() => solve(7), "notABoard", /not 7/],
    [() => grade(true), "notABoard", /not true/],
    [() => parse([CLASSIC]), "notText", /not an array/],
    [() => parse(Promise.resolve(CLASSIC)), "notText", /not a Promise/],
  ],
  "bad-option": [
    [() => trace(CLASSIC, "naive"), "notAnObject", /not "naive"/],
    [() => trace(CLASSIC, null), "notAnObject", /not null/],
    [() => compare(CLASSIC, ["naive"]), "notAnObject", /not an array/],
    [() => trace(CLASSIC, { maxsteps: 5 }), "unknownOption", /"maxsteps".*maxSteps/],
    [() => compare(CLASSIC, { strategy: "book" }), "unknownOption", /"strategy".*strategies/],
    [() => trace(CLASSIC, { strategy: "Naive" }), "unknownChoice", /naive, forward.*"Naive"/],
    [() => trace(CLASSIC, { all: 1 }), "unknownChoice", /all must be one of true, false/],
    [() => trace("queens:8", { strategy: "singles" }), "queensStrategy", /singles has no meaning/],
    [() => compare("queens:8", { strategies: ["mrv-norvig"] }), "queensStrategy", /mrv-norvig/],
    [() => compare(CLASSIC, { strategies: "book" }), "notAnArray", /strategies/],
    [() => compare(CLASSIC, { strategies: ["book", 1] }), "unknownChoice", /strategies\[1\]/],
    ...[-1, 1.5, NaN, Infinity, 1e12 + 1, "5", 5n, null].flatMap((maxSteps) => [
      [() => trace(CLASSIC, { maxSteps }), "outOfRange", /maxSteps/],
      [() => compare(CLASSIC, { maxSteps }), "outOfRange", /maxSteps/],
    ]),
    ...[-1, 0.5, NaN, "3", undefined].map((n) => [
      () => trace(CLASSIC).at(n),
      "outOfRange",
      /step/,
    ]),
    ...[0, 10_000_001, 2 ** 32 + 1, undefined].map((n) => [() => grids(n), "outOfRange", /count/]),
    ...[0, 10, 263, "7"].map((first) => [() => grids(1, { first }), "outOfRange", /first/]),
    [() => generate({ seed: 2 ** 32 }), "outOfRange", /seed/],
    [() => generate({ clues: 50 }), "notARange", /clues/],
    [() => generate({ clues: [50, 40] }), "outOfRange", /clues\[1\]/],
  ],
  "too-large": [
    [() => parse("a".repeat(2 ** 24 + 1)), "tooLong", /16 MB/],
    [() => parse(new ArrayBuffer(2 ** 28 + 1)), "inputTooLarge", /256 MB/],
    [() => validate("a".repeat(2 ** 28 + 1)), "inputTooLarge", /256 MB/],
  ],
  "not-found": [[() => generate({ seed: 1, clues: [0, 16] }), "impossibleClues", /17/]],
};

for (const [code, faults] of Object.entries(FAULTS)) {
  test(`${code} names its cause, and the module works on`, () => {
    for (const [call, kind, message] of faults) {
      assert.throws(call, (error) => {
        assert.ok(error instanceof Error, String(call));
        assert.deepEqual([error.code, error.reason?.kind], [code, kind], `${call}: ${error}`);
        assert.match(error.message, message);
        return true;
      });
      assert.equal(compare(CLASSIC)[0].undos, 4157);
    }
  });
}

test("line is set only where there is one, beside the details", () => {
  assert.throws(() => parse(`${CLASSIC}\n\n${CLASSIC.slice(3)}`), {
    line: 3,
    reason: { kind: "cellCount", line: 3, cells: 78 },
  });
  assert.throws(
    () => parse(""),
    (error) => !("line" in error),
  );
});
