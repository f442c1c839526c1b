import assert from "node:assert/strict";
import { test } from "node:test";
import { init, trace, validate } from "undoku";
import { CLASSIC, CLASSIC_SOLUTION, fixtureRows } from "../support/puzzles.js";

await init();

test("a puzzle is valid, and its solution complete too", () => {
  assert.deepEqual(validate(CLASSIC), { valid: true, complete: false, conflicts: [] });
  assert.deepEqual(validate(CLASSIC_SOLUTION), { valid: true, complete: true, conflicts: [] });
});

test("every conflict comes with its cells", () => {
  assert.deepEqual(validate(`535${CLASSIC.slice(3, 72)}5${CLASSIC.slice(73)}`).conflicts, [
    { unit: "row", index: 0, digit: 5, cells: [0, 2] },
    { unit: "column", index: 0, digit: 5, cells: [0, 72] },
    { unit: "box", index: 0, digit: 5, cells: [0, 2] },
  ]);
});

test("of the awkward boards, only those whose givens clash are invalid", () => {
  for (const [board, verdict, why] of fixtureRows("verdicts.tsv")) {
    assert.equal(validate(board).valid, verdict !== "conflict", why);
  }
});

const rows = CLASSIC.match(/.{9}/g);
const toNumber = (cell) => Number(cell) || 0;
const FORMS = {
  "text with zeros and line breaks": rows.join("\r\n").replaceAll(".", "0"),
  "LeetCode's JSON": JSON.stringify(rows.map((row) => [...row])),
  "81 strings": [...CLASSIC],
  "81 numbers": [...CLASSIC].map(toNumber),
  "81 cells with null for blanks": [...CLASSIC].map((cell) => Number(cell) || null),
  "81 cells with empty strings": [...CLASSIC].map((cell) => cell.replace(".", "")),
  "a typed array": Uint8Array.from(CLASSIC, toNumber),
  "9×9 strings": rows.map((row) => [...row]),
  "9×9 numbers": rows.map((row) => [...row].map(toNumber)),
  "nine strings": rows,
};
for (const [name, board] of Object.entries(FORMS)) {
  test(`a board may be ${name}`, () => assert.equal(trace(board).at(0).board, CLASSIC));
}
