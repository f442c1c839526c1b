import assert from "node:assert/strict";
import { test } from "node:test";
import { CLASSIC, LONG_RUN } from "../support/puzzles.js";
import { randomFrom } from "../support/random.js";
import { importSource } from "../support/sources.js";

const { readLink, writeLink } = await importSource("page/link.js");
const { LESSONS } = await importSource("page/lessons/lessons.js");
const { VIEWS } = await importSource("page/views.js");
const { PANELS, QUESTIONS, readState, writeState } = await importSource("player/model/state.js");

function randomState({ below, pick, flag, some }, puzzle) {
  const from = below(50);
  const isQueens = puzzle.startsWith("queens");
  const range = pick([null, { from, to: from + below(9) }, { from, to: Infinity }]);
  return {
    puzzle,
    strategies: [
      "naive",
      ...some(["forward", ...(isQueens ? ["mrv", "first-mac"] : ["book", "singles"]), "naive"]),
    ],
    allSolutions: flag(),
    step: range ? from : pick([0, 5, below(1e9)]),
    start: pick([0, 5, below(99)]),
    until: pick([Infinity, below(999)]),
    range,
    maxSteps: pick([200_000_000, below(1e9)]),
    speed: pick(["auto", "max", 0.5, 1e-7, 1e5]),
    codeLang: pick(["python", "java", "cpp", "javascript"]),
    autoplay: flag(),
    loop: flag(),
    panels: some(PANELS),
    hide: some(["board", "header", "labels"]),
    highlight: some(["r2c3", "r4", "c1", isQueens ? "c2" : "b2"]),
    hideTotals: flag(),
    revealed: flag(),
    allScores: flag(),
    lane: below(5),
    tab: pick([null, ...PANELS]),
    enlarged: flag(),
    zoom: pick([null, { from, to: from + 6 }]),
    question: pick([null, ...QUESTIONS]),
    answer: pick([null, "7", "a&b=c #"]),
  };
}

test("any state goes to a link and back", () => {
  const random = randomFrom(11);
  const { state: usual } = readState({});
  for (let round = 0; round < 500; round++) {
    const lesson = random.pick([undefined, random.pick(LESSONS)]);
    const puzzle = lesson?.attributes.puzzle ?? random.pick([CLASSIC, LONG_RUN, "queens:20"]);
    const state = { ...usual, ...randomState(random, puzzle) };
    const view = random.pick(Object.keys(VIEWS));
    const place = {
      view,
      lesson,
      lecture: random.pick([undefined, { name: "own-a&b", stop: 1 + random.below(40) }]),
      isBare: random.flag(),
      isFresh: random.flag(),
      params: Object.fromEntries(random.some(VIEWS[view].params).map((name) => [name, "a b&,"])),
      lang: random.pick([undefined, "en", "zh"]),
      theme: random.pick([undefined, "light", "dark"]),
    };
    const hash = writeLink({ ...place, player: writeState(state) });
    const {
      place: { player, ...read },
      unknown,
      faults,
      cutAt,
    } = readLink(hash);
    assert.deepEqual([unknown, faults, cutAt], [[], [], undefined], hash);
    assert.deepEqual(read, place, hash);
    assert.deepEqual(readState(player).state, state, hash);
  }
});

test("a link without panels keeps its scoreboard, and no link is the first screen", () => {
  const stateAt = (hash) => readState(readLink(hash).place.player).state;
  assert.ok(stateAt("#step=3").panels.includes("score"));
  for (const hash of ["", "#lang=zh", "#view=lab"]) {
    assert.deepEqual(
      [stateAt(hash).hideTotals, stateAt(hash).panels.includes("score")],
      [true, true],
    );
  }
  assert.equal(stateAt("#step=5&until=20&loop").start, 5);
  assert.equal(stateAt("#step=5").start, 0);
});
