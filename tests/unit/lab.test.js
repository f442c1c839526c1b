import assert from "node:assert/strict";
import { test } from "node:test";
import { timeOf } from "../../www/page/batch/stopwatch.js";
import { figureText } from "../../www/page/lab/figures.js";
import { scaleFor } from "../../www/page/lab/scale.js";
import { summarize, winnerOf } from "../../www/page/lab/statistics.js";

/** "5 9+" is a trial in which the first side made 5 undos, and the second was stopped at 9. */
function trials(...pairs) {
  return pairs.map((pair, index) => ({
    number: index + 1,
    results: pair.split(" ").map((figure) => ({
      undos: Number.parseFloat(figure),
      microseconds: Number.parseFloat(figure),
      outcome: figure.endsWith("+") ? "stopped" : "solved",
    })),
  }));
}

test("a stopped run can lose, but never win or tie", () => {
  const pairs = ["1 2", "2 1", "0 0", "1 2+", "2+ 1", "1+ 2", "2 2+", "1+ 2+"];
  assert.deepEqual(
    trials(...pairs).map((trial) => winnerOf(trial, "undos")),
    [0, 1, "tie", 0, 1, "unknown", "unknown", "unknown"],
  );
});

test("a median is a bound only if a stopped run could move it", () => {
  const { sides, wins } = summarize(trials("1 8+", "2 3", "5 9+", "9+ 4"), "undos");
  assert.deepEqual(sides[0].median, { value: 3.5, isBound: false });
  assert.deepEqual(sides[1].median, { value: 6, isBound: true });
  assert.deepEqual(sides[0].worst, { value: 9, isBound: true });
  assert.deepEqual(wins, { 0: 3, 1: 1, tie: 0, unknown: 0 });
  assert.deepEqual([sides[0].stopped, sides[1].stopped], [1, 2]);
});

test("the worst case doesn't depend on the order of arrival", () => {
  const all = trials("1 0", "7 0", "7 0");
  for (const order of [all, all.toReversed()]) {
    const worst = summarize(order, "undos").sides.map(({ worstTrial }) => worstTrial.number);
    assert.deepEqual(worst, [2, 1]);
  }
});

test("zero has a strip of its own, and the powers of ten are evenly spaced", () => {
  const { place, zeroStrip, exponents } = scaleFor(trials("0 1", "4157 7"), "undos");
  assert.deepEqual(exponents, [0, 1, 2, 3, 4]);
  assert.ok(place(0) > 0 && place(0) < zeroStrip && zeroStrip < place(1) && place(1e4) < 1);
  assert.ok(Math.abs(place(10) - place(1) - (place(1e4) - place(1e3))) < 1e-12);
  assert.deepEqual(scaleFor(trials("0 0"), "undos").exponents, [0, 1]);
  assert.deepEqual(scaleFor(trials("0.4 35"), "microseconds").exponents, [-1, 0, 1, 2]);
});

test("a time has two digits and a fitting unit", () => {
  const text = (value, isBound) => figureText({ value, isBound }, "microseconds");
  assert.deepEqual(
    [text(0.314), text(996), text(12_345), text(2.5e6, true)].map((t) => t.replace(/\s/g, " ")),
    ["0.31 µs", "1 ms", "12 ms", "≥ 2.5 s"],
  );
});

for (const tick of [0.1, 1, 16]) {
  test(`a clock that ticks every ${tick} ms times shorter and longer work within 10%`, () => {
    for (const duration of [0.003, 0.7, 400]) {
      let time = 0.37 * tick;
      const now = () => {
        time += 0.00005;
        return Math.floor(time / tick) * tick;
      };
      const measured = timeOf(() => {
        time += duration;
      }, now);
      assert.ok(Math.abs(measured / duration - 1) < 0.1, `${measured} for ${duration}`);
    }
  });
}
