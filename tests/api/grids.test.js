import assert from "node:assert/strict";
import { test } from "node:test";
import { grids, init, validate } from "undoku";

await init();

test("grids are distinct, complete, valid and start with 7", () => {
  const boards = [...grids(10_000)];
  assert.equal(new Set(boards).size, 10_000);
  for (const board of boards) {
    assert.deepEqual(validate(board), { valid: true, complete: true, conflicts: [] });
    assert.equal(board[0], "7");
  }
});

test("first sets the top-left digit", () => {
  for (let first = 1; first <= 9; first++) {
    const corners = Array.from(grids(3, { first }), (board) => Number(board[0]));
    assert.deepEqual(corners, [first, first, first]);
  }
});

test("grids are made lazily, and can be iterated again", () => {
  const many = grids(10_000_000);
  const [[a, b], [c, d]] = [many, many];
  assert.deepEqual([c, d], [a, b]);
  assert.notEqual(a, b);
});
