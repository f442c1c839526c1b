import assert from "node:assert/strict";
import { test } from "node:test";
import { arrange, naturalSize, SLIDE } from "../../www/page/share/pictures/arrange.js";
import { sampleSteps } from "../../www/page/share/pictures/frames.js";
import { wrap } from "../../www/page/share/pictures/wrap.js";

const CHOICES = ["boards", "tree", "code", "sentence", "captions"];

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test("whatever a picture holds, its parts lie inside it and apart", () => {
  for (let mask = 0; mask < 2 ** CHOICES.length; mask++) {
    const contents = Object.fromEntries(
      CHOICES.map((name, bit) => [name, Boolean((mask >> bit) & 1)]),
    );
    if (!contents.boards && !contents.tree && !contents.code) continue;
    for (const laneCount of [1, 2, 3, 4, 5]) {
      for (const size of [SLIDE, naturalSize(contents, laneCount)]) {
        const about = JSON.stringify({ contents, laneCount, size });
        const { lanes, tree, code, sentence } = arrange(contents, laneCount, size);
        assert.deepEqual(
          [lanes.length, Boolean(tree), Boolean(code), Boolean(sentence ?? lanes[0]?.sentence)],
          [contents.boards ? laneCount : 0, contents.tree, contents.code, contents.sentence],
          about,
        );
        const boxes = [...lanes.flatMap(Object.values), tree, code, sentence].filter(Boolean);
        boxes.forEach((box, index) => {
          assert.ok(box.x >= 0 && box.x + box.width <= size.width && box.width > 150, about);
          assert.ok(box.y >= 0 && box.y + box.height <= size.height, about);
          assert.ok(!boxes.slice(0, index).some((other) => overlap(box, other)), about);
        });
      }
    }
  }
});

test("a long range is sampled evenly, with both its ends", () => {
  assert.deepEqual(sampleSteps(5, 9, 100), [5, 6, 7, 8, 9]);
  assert.deepEqual(sampleSteps(7, 7, 2), [7]);
  assert.deepEqual(sampleSteps(0, 8365, 5), [0, 2091, 4183, 6274, 8365]);
  const steps = sampleSteps(3, 103, 100);
  assert.deepEqual([new Set(steps).size, steps[0], steps.at(-1)], [100, 3, 103]);
});

test("a sentence breaks between words or Chinese characters, and keeps its styles", () => {
  const lines = (runs, width) =>
    wrap(runs, width, ({ text }) => text.length).map((line) =>
      line.map(({ text, isBold }) => (isBold ? `[${text}]` : text)).join(""),
    );
  assert.deepEqual(
    lines([{ text: "Place 2 in r2c2. ", isBold: true }, { text: "A dead end." }], 11),
    ["[Place 2 in ]", "[r2c2. ]A ", "dead end."],
  );
  assert.deepEqual(lines([{ text: "这是死路。撤销 r2c2" }], 4), ["这是死", "路。撤销 ", "r2c2"]);
});
