import assert from "node:assert/strict";
import { test } from "node:test";
import { Draft } from "../../www/page/race/draft.js";

test("Backspace takes typing back cell by cell, and leaves the givens ahead alone", () => {
  const draft = new Draft("...4".padEnd(16, "."));
  for (const digit of "123") draft.type(digit);
  const seen = [1, 2, 3, 4].map(() => {
    draft.backspace();
    return `${draft.puzzle.slice(0, 4)} ${draft.cursor}`;
  });
  assert.deepEqual(seen, ["12.4 2", "1..4 1", "...4 0", "...4 0"]);
});

test("Backspace on a cell that was picked clears that cell, and Undo brings it back", () => {
  const draft = new Draft("1234".padEnd(16, "."));
  draft.moveTo(2);
  draft.backspace();
  assert.equal(draft.puzzle.slice(0, 4), "12.4");
  draft.undo();
  assert.deepEqual([draft.puzzle.slice(0, 4), draft.canUndo], ["1234", false]);
});
