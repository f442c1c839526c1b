import assert from "node:assert/strict";
import { test } from "node:test";
import { number } from "../../www/locales/format.js";

test("numbers are grouped as Intl groups them", () => {
  for (const value of [0, 7, 999, 1000, 19763.5, 0.125, 138350568, -4157, 2 ** 53]) {
    assert.equal(number(value), value.toLocaleString("en-US"));
  }
});
