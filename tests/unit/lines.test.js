import assert from "node:assert/strict";
import { test } from "node:test";
import { CLASSIC, CLASSIC_SOLUTION } from "../support/puzzles.js";
import { runPrograms } from "../support/python.js";
import { isReleaseRun } from "../support/release.js";
import { importSource } from "../support/sources.js";

const { strategies } = await importSource("api/strategy.js");
const { playerWords } = await importSource("locales/player.js");
const { laneLooks } = await importSource("player/board/looks.js");
const { listing, program } = await importSource("ui/code/listing.js");
const { showDomains } = await importSource("player/code/looks.js");
const { squaresOf } = await importSource("replay/shape.js");
const { abridged, stackAt } = await importSource("replay/stack.js");
const { perform } = await importSource("player/model/commands.js");
const { Session } = await importSource("player/model/session.js");
const { readState, writeState } = await importSource("player/model/state.js");
const { sentenceOf } = await importSource("player/reason.js");

const SMALL = "3......31.3..314";
const UNSOLVABLE = "3.2....31.3..314";
const SIX = "..43.......1.62..4.....2..5.2....6..";
const SEVERAL = "12..34..21..43..";
const ALL = { "all-solutions": "" };
const ON_QUEENS = strategies().filter(
  ({ name, isSudokuOnly }) =>
    !isSudokuOnly && (isReleaseRun || /^(naive|optimized|mrv-degree-lcv-mac)$/.test(name)),
);

function open(t, { strategies = "naive", ...attributes }) {
  const { state, faults } = readState({ puzzle: SMALL, pace: "line", ...attributes });
  assert.deepEqual(faults, []);
  const session = new Session({ ...state, strategies: strategies.split(",") });
  t.after(() => session.free());
  return session;
}

/** What `look` sees at each line, from the first to the last. */
async function walk(session, look) {
  await perform(session, "start");
  const seen = [];
  for (;;) {
    await session.race.settled;
    seen.push(look(session));
    if (session.playback.isFinished) return seen;
    await perform(session, "forward");
  }
}

const said = (session, language = "en") =>
  sentenceOf(session, session.state.lane, playerWords(language, session.moment.shape.problem)).join(
    " ",
  );
const place = ({ step, line }) => `${step} ${line.statement}`;

test("the lit lines, and the stack at each, are those that Python's tracer reports", async (t) => {
  const cases = [
    ...[SMALL, UNSOLVABLE].flatMap((puzzle) => strategies().map((one) => [puzzle, one])),
    ...strategies()
      .filter(({ name }) => /^(singles|first-mac|mrv-degree-lcv-.*)$/.test(name))
      .map((one) => [SIX, one]),
    ...strategies()
      .slice(0, 5)
      .flatMap((one) => [
        [CLASSIC_SOLUTION, one],
        [CLASSIC_SOLUTION.slice(0, 40) + CLASSIC.slice(40), one],
      ]),
    ...[SMALL, UNSOLVABLE, SEVERAL, CLASSIC_SOLUTION].flatMap((puzzle) =>
      ["naive", "optimized", "mrv-mac"].map((name) => [puzzle, { name }, ALL]),
    ),
    ...ON_QUEENS.flatMap((one) => [
      ["queens:4", one],
      ["queens:5", one, ALL],
    ]),
  ];
  const sessions = cases.map(([puzzle, { name }, more]) =>
    open(t, { puzzle, strategies: name, ...more }),
  );
  const programs = sessions.map(({ moment, state }) => program(moment, "python", state.puzzle, ""));
  const traced = runPrograms(programs, { trace: true });
  for (const [index, session] of sessions.entries()) {
    const { solve } = listing(session.moment, "python");
    const stops = await walk(session, ({ moment, line }) => ({ moment, line }));
    // A removal happens inside a line, so the tracer has no event for it.
    const lit = stops.filter(({ line }) => !line.removal || line.statement === "fits");
    const { events } = traced[index];
    const name = `${session.state.strategies} on ${session.state.puzzle}`;
    const textOf = (line) => solve.find(({ statement }) => statement === line.statement).text;
    assert.deepEqual(
      lit.map(({ moment, line }) => [textOf(line), stackAt(moment, line).length, line.result]),
      events.map(({ text, depth, result }) => [text, depth, result]),
      name,
    );
    for (const [at, { moment, line }] of lit.entries()) {
      // The tracer reports a line before it runs.
      const { row, column, cell = row, digit = column, domains } = events[at].locals;
      if (["fits", "place", "call", "succeed", "undo"].includes(line.statement)) {
        assert.deepEqual([stackAt(moment, line)[0].cell, line.digit], [cell, digit], name);
      }
      if (line.statement === "choose" && domains) {
        const looks = Array.from({ length: moment.shape.size ** 2 }, () => ({}));
        showDomains(looks, moment, line);
        for (const key in domains) {
          const shown = squaresOf(Number(key), moment.shape).flatMap((at) => looks[at].candidates);
          assert.deepEqual(shown, domains[key], name);
        }
      }
    }
  }
});

test("going back passes the same lines, and a link names each of them", async (t) => {
  const session = open(t, { strategies: "first-mac" });
  const look = (one) => [one.step, one.line];
  const forward = await walk(session, look);
  for (const expected of forward.reverse()) {
    assert.deepEqual(look(session), expected);
    assert.deepEqual(look(open(t, writeState(session.state))), expected);
    await perform(session, "back");
  }
  assert.equal(place(session), "0 def");
});

test("every line has a whole sentence in both languages", async (t) => {
  for (const { name } of strategies()) {
    for (const puzzle of [SIX, UNSOLVABLE]) {
      const session = open(t, { puzzle, strategies: name });
      const sentences = await walk(session, (one) => [said(one), said(one, "zh")]);
      for (const sentence of sentences.flat()) {
        assert.match(sentence, /^\S.{5,135}[.?。？]$/);
        assert.doesNotMatch(sentence, /undefined|NaN|null| {2}| \./);
      }
    }
  }
});

test("on queens every sentence is whole, and speaks of no cell or digit", async (t) => {
  const cases = [
    ...ON_QUEENS.flatMap(({ name }) => [{ strategies: name }, { strategies: name, ...ALL }]),
    { puzzle: "queens:20", strategies: "mrv-lcv-fc", range: "0..2" },
  ];
  for (const attributes of cases) {
    const session = open(t, { puzzle: "queens:4", ...attributes });
    for (const sentence of (await walk(session, (one) => [said(one), said(one, "zh")])).flat()) {
      assert.match(sentence, /^\S.{5,135}[.?。？]$/);
      assert.doesNotMatch(sentence, /undefined|NaN|null| {2}|cell|digit|r\d|数字|格|盘面/);
    }
  }
  const misfits = await walk(open(t, { puzzle: "queens:4", range: "1..1" }), said);
  assert.match(misfits.join(), /row 2, column 1\..*the column\..*row 2, column 2\..*a diagonal\./);
});

test("past a solution the search returns False, and no sentence calls that a failure", async (t) => {
  const session = open(t, { puzzle: "12343412214343..", ...ALL });
  const stops = await walk(session, (one) => ({ ...one.line, sentence: said(one) }));
  const from = stops.findIndex(({ statement }) => statement === "solution");
  assert.deepEqual(
    stops
      .slice(from)
      .filter(({ statement }) => /solution|call|fail/.test(statement))
      .map(({ sentence }) => sentence),
    [
      "Count solution 1, and return False. This one line makes the search go on, as it does from a dead end.",
      "False comes back. Everything has been tried with 1 in r4c4, so it comes off.",
      "Every digit that fits r4c4 has been tried. Return False, and go back to the call that is waiting.",
      "False comes back. Everything has been tried with 2 in r4c3, so it comes off.",
      "Every digit that fits r4c3 has been tried. The first call returns False, and the search ends with 1 solution.",
    ],
  );
  session.update({ step: 2 });
  assert.equal(place(session), "2 solution");
});

test("a frame of a large chessboard lists only the columns next to its own", (t) => {
  const { moment } = open(t, { puzzle: "queens:20", step: "1" });
  assert.deepEqual(abridged(stackAt(moment)[0]).left, [2, 3, "…"]);
});

test("a sentence spells true, false and no cell as the listing on show does", async (t) => {
  const all = async (attributes) => (await walk(open(t, attributes), said)).join("\n");
  const inJava = await all({ "code-lang": "java" });
  assert.doesNotMatch(inJava, /True|False|None/);
  assert.match(inJava, /return false\..*cell is -1\..*Return true\./s);
  assert.match(await all({ "code-lang": "java", strategies: "mrv" }), /Return True\./);
});

test("a digit that doesn't fit is shown with the cell that blocks it", (t) => {
  const session = open(t, { step: "1", line: "5" });
  assert.equal(said(session), "1 doesn’t fit r1c3. 1 is already in this row, at r1c2.");
  const looks = laneLooks(session, 0);
  assert.deepEqual(
    looks.slice(0, 5).map(({ fill }) => fill),
    ["undone-wash", "undone-tint", "undone-wash", "undone-wash", undefined],
  );
  assert.deepEqual([looks[2].digit, looks[2].isStruck], ["1", true]);
});

test("a dead end is marked only once its call has found it", (t) => {
  const isMarked = (attributes) => laneLooks(open(t, { step: "2", ...attributes }), 0)[3].isDeadEnd;
  assert.deepEqual(
    [isMarked({ line: "0" }), isMarked({}), isMarked({ pace: "step" })],
    [undefined, true, true],
  );
});

test("each frame has its digits tried and left, and True leaves none waiting", async (t) => {
  const session = open(t, { step: "11" });
  const frames = () => stackAt(session.moment, session.line).map((frame) => Object.values(frame));
  assert.deepEqual(frames(), [
    [6, [], null, [], "returnsFalse"],
    [5, [], 2, [], "waiting"],
    [4, [2], 4, [], "waiting"],
    [3, [], 2, [], "waiting"],
    [2, [2], 4, [], "waiting"],
    [1, [], 1, [2, 4], "waiting"],
  ]);
  await perform(session, "end");
  assert.deepEqual(frames(), [[1, [1], 2, [4], "returnsTrue"]]);
});

test("a digit turns green when True comes back to it, and stays so", async (t) => {
  const countGreen = (session) => laneLooks(session, 0).filter(({ ink }) => ink === "kept").length;
  const counts = await walk(open(t, { range: "25..25" }), countGreen);
  assert.equal(counts.join(""), "00000112233445566778899");
});

test("an inference takes one value from the board's domains at each of its stops", async (t) => {
  const session = open(t, { puzzle: ".".repeat(36), strategies: "mrv-degree-norvig" });
  const stops = await walk(session, (one) => ({ ...one.line, looks: laneLooks(one, 0) }));
  const causes = new Set();
  for (const [index, { removal, looks }] of stops.entries()) {
    if (!removal) continue;
    causes.add(removal.cause.kind);
    const before = stops[index - 1].looks[removal.cell].candidates;
    assert.ok(before.includes(removal.digit));
    assert.deepEqual(
      looks[removal.cell].candidates,
      before.filter((digit) => digit !== removal.digit),
    );
  }
  assert.deepEqual([...causes].sort(), ["clash", "forced", "onlyPlace"]);
});

test("the range holds every line of its steps, and no other", async (t) => {
  const session = open(t, { range: "2..3" });
  const places = await walk(session, place);
  assert.deepEqual([places[0], places.at(-1)], ["2 place", "3 fits"]);
  await perform(session, "forward");
  assert.equal(place(session), "3 fits");
  await perform(session, "start");
  await perform(session, "back");
  assert.equal(place(session), "2 place");
});

test("playing goes a line at a time, and at any speed ends on the last line", async (t) => {
  const all = await walk(open(t, {}), place);
  for (const speed of ["auto", "2", "20", "1000", "max"]) {
    const session = open(t, { speed });
    const seen = [place(session)];
    session.playback.play();
    while (session.playback.isPlaying) {
      const before = session.line;
      session.tick(0.04);
      if (session.line !== before) seen.push(place(session));
    }
    assert.equal(seen.at(-1), all.at(-1));
    if (!["1000", "max"].includes(speed)) assert.deepEqual(seen, all);
    session.playback.play();
    assert.equal(place(session), "0 def");
  }
});

test("a lane that has ended stays on its last line while the others go on", async (t) => {
  const session = open(t, { strategies: "optimized,naive", step: "9" });
  await perform(session, "forward");
  assert.equal(place(session), "10 succeed");
  await perform(session, "back");
  await perform(session, "back");
  assert.equal(place(session), "9 call");
});

test("with clashing givens no line runs", async (t) => {
  const session = open(t, { puzzle: "33.............." });
  await perform(session, "forward");
  assert.deepEqual([session.step, session.line, session.playback.isFinished], [0, undefined, true]);
});
