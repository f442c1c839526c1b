// N-Queens and all solutions in the player: the board's marks, the sentences and the exercises.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLASSIC } from "../support/puzzles.js";
import { isReleaseRun } from "../support/release.js";
import { importSource } from "../support/sources.js";

const { trace } = await importSource("api.js");
const { playerWords } = await importSource("locales/player.js");
const { laneLooks } = await importSource("player/board/looks.js");
const { exerciseSentence } = await importSource("player/exercise/sentence.js");
const { perform } = await importSource("player/model/commands.js");
const { Session } = await importSource("player/model/session.js");
const { readState } = await importSource("player/model/state.js");
const { pointedAt, timelineOf } = await importSource("player/model/timeline.js");
const { sentenceOf } = await importSource("player/reason.js");
const { isFailing, linesOf } = await importSource("replay/lines.js");
const { countBlanks, strategiesFor } = await importSource("replay/shape.js");
const { buildTree } = await importSource("ui/tree/nodes.js");
const { laneWords } = await importSource("ui/strategy-words.js");

const ALL = { "all-solutions": "" };
const SUDOKU_WORDS = /\b(cells?|digits?|givens|sudoku)\b|数字|空格|格子|一格|已知|数独|宫/i;
const BROKEN = /undefined|null|NaN|object/;

function open(t, attributes, options) {
  const { state, faults } = readState({ strategies: "first", ...attributes });
  assert.deepEqual(faults, []);
  const session = new Session(state, undefined, options);
  t.after(() => session.free());
  return session;
}

const wordsOf = (session, language = "en") => playerWords(language, session.race.shape.problem);
const said = (session, language) => sentenceOf(session, 0, wordsOf(session, language)).join(" ");
const asked = (session, language) =>
  exerciseSentence({ session, words: wordsOf(session, language) }).join(" ");
const flatten = (node) => [node, ...node.children.flatMap(flatten)];

/** The squares as [row, column] from 0, with their looks. */
function squaresOf(session) {
  const { size } = session.race.shape;
  const at = (square) => [Math.floor(square / size), square % size];
  return laneLooks(session, 0).map((look, square) => ({
    ...look,
    at: at(square),
    attacks: look.attacks?.map(at) ?? [],
  }));
}

const attacks = ([r1, c1], [r2, c2]) => c1 === c2 || Math.abs(r1 - r2) === Math.abs(c1 - c2);

test("the board marks exactly the attacked squares, and an attacker for each square of a dead end", async (t) => {
  let deadEnds = 0;
  for (const strategies of ["first", "mrv-fc", "forward"]) {
    const session = open(t, { puzzle: "queens:11", strategies });
    for (let step = 0; step < 60; step++) {
      await session.seek(step);
      const { path, deadEnd } = session.moment;
      const queens = path.map(({ cell, digit }) => [cell, digit - 1]);
      const squares = squaresOf(session);
      const drawn = squares.filter(({ digit, isStruck }) => digit && !isStruck);
      assert.deepEqual(drawn.map(({ at }) => at).sort(), queens.toSorted());
      for (const { at, isAttacked = false } of squares) {
        const isEmptyRow = queens.every(([row]) => row !== at[0]);
        assert.equal(isAttacked, isEmptyRow && queens.some((queen) => attacks(queen, at)));
      }
      const lines = squares.flatMap(({ at, attacks }) => attacks.map((target) => [at, target]));
      assert.equal(new Set(lines.map(([, target]) => target[1])).size, deadEnd ? 11 : 0);
      assert.ok(lines.every(([from, to]) => to[0] === deadEnd.cell && attacks(from, to)));
      deadEnds += Boolean(deadEnd);
    }
  }
  assert.ok(deadEnds > 10);
});

test("every sentence about queens fits its room, and speaks of no cell or digit", async (t) => {
  const names = strategiesFor("queens").map(({ name }) => name);
  assert.equal(names.length, 21);
  for (const strategies of names) {
    for (const [puzzle, steps] of [
      ["queens:4", 33],
      ["queens:20", isReleaseRun ? 300 : 24],
    ]) {
      const session = open(t, { puzzle, strategies, ...ALL });
      for (let step = 0; step < steps; step++) {
        await session.seek(step);
        const [en, zh] = [said(session), said(session, "zh")];
        assert.ok(en.length <= 125 && zh.length <= 80, `${en}\n${zh}`);
        assert.doesNotMatch(en + zh, SUDOKU_WORDS);
        assert.doesNotMatch(en + zh, BROKEN);
      }
    }
    for (const language of ["en", "zh"]) {
      const naming = laneWords(playerWords(language, "queens"), strategies);
      assert.doesNotMatch(Object.values(naming).join(" "), SUDOKU_WORDS);
    }
  }
});

test("a branch that led to a solution is never said to have failed", async (t) => {
  const session = open(t, { puzzle: "queens:4", ...ALL });
  for (const [step, expected] of [
    [12, "Solution 1. The queen in row 4, column 3 completes it. Count it, and search on."],
    [16, "Undo the queen in row 1, column 2. It led to 1 solution. Try column 3 next."],
    [
      32,
      "Both solutions are found. By step 32 the solver had tried everything, so there is no other.",
    ],
  ]) {
    await session.seek(step);
    assert.equal(said(session), expected);
  }
  const empty = open(t, { puzzle: ".".repeat(16), ...ALL });
  for (let step = 17; step < 40; step++) {
    await empty.seek(step);
    assert.doesNotMatch(said(empty), /fail|dead end/);
  }
});

test("what led to a solution is never orange, on the board or in the code", async (t) => {
  for (const pace of ["step", "line"]) {
    const session = open(t, { puzzle: "queens:4", strategies: "naive", pace, ...ALL });
    /** The lines of a step that are lit as failing, and whether any of them has orange on the board. */
    async function orangeAt(step) {
      await session.seek(step);
      const lines = linesOf(session.moment).filter(({ statement }) => statement !== "fits");
      const failing = lines.filter((line) => isFailing(line, session.moment));
      let isOnBoard = false;
      for (const line of lines) {
        await session.seek(step, linesOf(session.moment).indexOf(line));
        isOnBoard ||= JSON.stringify(laneLooks(session, 0)).includes("undone");
      }
      return [failing.length > 0, isOnBoard];
    }
    // Step 12 completes the first solution, which the next four undo. Step 28 undoes a dead end.
    for (const step of [12, 13, 14, 15, 16]) assert.deepEqual(await orangeAt(step), [false, false]);
    for (const step of [3, 28]) assert.deepEqual(await orangeAt(step), [true, true]);
  }
});

test("the timeline is green only where a placement leads to a solution, and never orange there", async (t) => {
  for (const [puzzle, zoom, isExact] of [
    ["queens:8", undefined, true],
    [".".repeat(16), undefined, true],
    ["queens:8", "250..500", false],
    ["queens:9", undefined, false],
    [CLASSIC, undefined, false],
  ]) {
    const session = open(t, { puzzle, ...ALL, zoom, enlarged: zoom && "" });
    await session.race.lanes[0].counted();
    const { timeline, fruitful } = timelineOf(session, 0);
    const full = countBlanks(puzzle);
    // The placements that each step's column shows, of which a solution marks its own.
    let path = [];
    const columns = [...trace(puzzle, { strategy: "first", all: true })].map(({ type }) => {
      const column = type === "place" ? [...path, {}] : path;
      if (column.length === full) for (const placement of column) placement.isFruitful = true;
      path = type === "place" ? column : path.slice(0, -1);
      return column;
    });
    const levels = columns.map((column) => column.filter(({ isFruitful }) => isFruitful).length);
    const { start, stride, depths } = timeline;
    const truth = depths.map((_, span) =>
      Math.max(...levels.slice(start + span * stride, start + (span + 1) * stride)),
    );
    const { sure, maybe } = fruitful;
    assert.ok(truth.every((level, span) => sure[span] <= level && level <= maybe[span]));
    if (isExact) assert.deepEqual([sure, maybe], [truth, truth]);
  }
});

test("each solution is a leaf, a mark and a place to jump to, and hidden totals hide the marks ahead", async (t) => {
  const attributes = { puzzle: "queens:6", ...ALL };
  const run = trace("queens:6", { strategy: "first", all: true });
  const steps = [...run].flatMap((_, at) => (run.at(at + 1).board.includes(".") ? [] : at + 1));
  assert.equal(steps.length, 4);
  const session = open(t, attributes);
  await session.race.lanes[0].counted();
  for (const [index, step] of steps.entries()) {
    await perform(session, "next-solution");
    assert.deepEqual([session.step, session.moment.solutions], [step, index + 1]);
    const pointed = await pointedAt(session, 0, { x: (step + 1) / 304, y: 1, reach: 0.01 });
    assert.deepEqual([pointed.step, pointed.solution], [step, index + 1]);
  }
  await perform(session, "previous-solution");
  assert.equal(session.step, steps[2]);

  await session.seek(Infinity);
  const whole = flatten(buildTree(await session.race.lanes[0].findTree(200)).root);
  const leaves = whole.filter(({ kind }) => kind === "solution");
  assert.deepEqual(
    leaves.map(({ step, number }) => [step, number]),
    steps.map((step, index) => [step, index + 1]),
  );

  const hidden = open(t, { ...attributes, "hide-totals": "", step: String(steps[1] - 1) });
  assert.deepEqual(timelineOf(hidden, 0).marks, [{ number: 1, step: steps[0] }]);
});

test("Practice takes a square as a move, explains every slip, and keeps an attempt for each search", async (t) => {
  const attempts = new Map();
  const kinds = new Set();
  for (const [strategies, all] of [
    ["first", true],
    ["first", false],
    ["mrv-lcv-mac", true],
  ]) {
    const attributes = { puzzle: "queens:4", strategies, panels: "practice", ...(all && ALL) };
    const session = open(t, attributes, { attempts });
    assert.equal(session.step, 0);
    for (const { type, cell, digit } of trace("queens:4", { strategy: strategies, all })) {
      for (let square = 0; square < 16; square++) {
        const move = { cell: square >> 2, digit: (square % 4) + 1 };
        if (type === "place" && move.cell === cell && move.digit === digit) continue;
        session.practice.pick(move);
        kinds.add(session.message.mistake.kind);
        const text = asked(session) + asked(session, "zh");
        assert.doesNotMatch(text, SUDOKU_WORDS);
        assert.doesNotMatch(text, BROKEN);
        if (session.moment.isSolution) assert.doesNotMatch(text, /dead end/);
      }
      if (type === "place") session.practice.pick({ cell, digit });
      else session.practice.make("undo");
      assert.equal(session.message.kind, "right");
    }
    assert.equal(session.practice.result.steps, session.step);
  }
  assert.equal(attempts.size, 3);
  assert.ok(kinds.size >= 7, String([...kinds]));
});

test("Predict takes a row or a square from the board", (t) => {
  for (const [question, step, right] of [
    ["back", 2, { cell: 1, digit: 3 }],
    ["digit", 3, { cell: 1, digit: 4 }],
    ["cell", 1, { cell: 1, digit: 1 }],
  ]) {
    const session = open(t, { puzzle: "queens:4", panels: "predict", question, step: `${step}` });
    assert.doesNotMatch(asked(session) + asked(session, "zh"), SUDOKU_WORDS);
    session.exercise.pick(right);
    assert.match(asked(session), /^Right\. .*(row 2|column 4)/);
  }
});

test("Predict spells False as the code on show does", (t) => {
  const attributes = { puzzle: "queens:4", panels: "predict", question: "returns", step: "7" };
  for (const [strategies, expected] of [
    ["naive", /^Right\. false:/],
    ["mrv", /^Right\. False:/],
  ]) {
    const session = open(t, { ...attributes, strategies, "code-lang": "java" });
    session.exercise.respond("false");
    assert.match(asked(session), expected);
  }
});

test("what has no meaning for queens is refused with its cause, or left out", async (t) => {
  for (const [attributes, attribute, cause] of [
    [{ puzzle: "queens:21" }, "puzzle", /4 to 20/],
    [{ strategies: "naive,book" }, "strategies", /book/],
    [{ strategies: "mrv-norvig" }, "strategies", /norvig/],
    [{ highlight: "r8c8 b1" }, "highlight", /b1/],
    [{ fresh: "" }, "fresh", /only one puzzle/],
  ]) {
    const [fault, ...others] = readState({ puzzle: "queens:8", ...attributes }).faults;
    assert.deepEqual([fault.attribute, others], [attribute, []]);
    assert.match(fault.error.message, cause);
  }
  const another = perform(open(t, { puzzle: "queens:8" }), "another-puzzle");
  await assert.rejects(another, { code: "bad-option", message: /^another-puzzle needs a Sudoku/ });
  const rowsOf = (attributes) =>
    open(t, { panels: "score", ...attributes }).scoreboard.rows.map(({ strategy }) => strategy);
  const usual = rowsOf({ puzzle: "queens:8", "all-scores": "" });
  assert.deepEqual(usual, ["naive", "forward", "optimized", "first"]);
  assert.deepEqual(rowsOf({ puzzle: CLASSIC, ...ALL }), ["first"]);
});

test("the scoreboard never sets Naive against itself under the name `first`", (t) => {
  const rival = (strategies) =>
    open(t, { puzzle: "queens:8", panels: "score", strategies }).scoreboard.rival.strategy;
  assert.deepEqual(["first,mrv-fc", "first", "naive,first"].map(rival), [
    "mrv-fc",
    "optimized",
    "optimized",
  ]);
});
