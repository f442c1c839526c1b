import assert from "node:assert/strict";
import { test } from "node:test";
import { LONG_RUN } from "../support/puzzles.js";
import { importSource } from "../support/sources.js";

const { Session } = await importSource("player/model/session.js");
const { perform } = await importSource("player/model/commands.js");
const { readState } = await importSource("player/model/state.js");
const { variantOf } = await importSource("player/model/variant.js");
const { exerciseSentence } = await importSource("player/exercise/sentence.js");
const { strategyNames } = await importSource("api/strategy.js");
const { compare, generate, solve, trace } = await importSource("api.js");
const { en: words } = (await importSource("locales/player.js")).PLAYER_WORDS;

const SMALL = "3......31.3..314";
const SEVERAL = "...12..61..4...21.....4..4..6..13...";
const PUZZLES = [
  SMALL,
  ...[6, 9].map((size) => generate({ size, seed: 3, undos: { naive: [5, 30] } }).puzzle),
];

function practise(t, attributes, attempts) {
  const session = new Session(
    readState({ strategies: "naive", panels: "practice", ...attributes }).state,
    undefined,
    { attempts },
  );
  t.after(() => session.free());
  return session;
}

const said = (session) => exerciseSentence({ session, words }).join(" ");

test("each wrong move has its own reason, and the score counts steps made unaided", (t) => {
  const session = practise(t, { puzzle: SMALL, range: "0..5" });
  const says = (move) => {
    session.practice.make(move);
    return said(session);
  };
  const moves = [
    ["undo", /nothing to undo/],
    [{ cell: 0, digit: 1 }, /r1c1 already has a digit/],
    [{ cell: 1, digit: 3 }, /3 is already in this row, at r1c1/],
    [
      { cell: 1, digit: 4 },
      /4 fits, but this solver tries 1 first\. It takes the lowest of those left \(1, 2, 4\)/,
    ],
    [{ cell: 12, digit: 2 }, /goes to r1c2: the first empty cell/],
    [{ cell: 1, digit: 1 }, /^Right/],
    ["undo", /r1c3 still has a digit to try/],
    [{ cell: 2, digit: 2 }, /no digit fits r1c4.*What does the solver do now/],
    [{ cell: 4, digit: 4 }, /dead end/],
    ["undo", /^Right/],
    [{ cell: 2, digit: 2 }, /2 has been tried in r1c3/],
  ];
  for (const [move, reason] of moves) assert.match(says(move), reason);
  session.skipTo(4);
  session.playback.goTo(3);
  assert.match(says({ cell: 2, digit: 4 }), /^Right/);
  assert.match(says({ cell: 3, digit: 2 }), /^That ends this exercise/);
  assert.deepEqual([session.practice.result.right, session.practice.result.steps], [1, 5]);
  const once = ["filled", "clash", "otherDigit", "otherCell", "mustUndo", "alreadyTried"];
  assert.deepEqual(session.practice.result.mistakes, {
    ...Object.fromEntries(once.map((kind) => [kind, 1])),
    digitLeft: 2,
  });
});

test("every strategy's own steps get full marks on every size, with domains where it infers", (t) => {
  for (const strategy of strategyNames()) {
    for (const puzzle of PUZZLES) {
      const session = practise(t, { puzzle, strategies: strategy });
      assert.equal(session.shows("candidates"), /-(fc|mac|norvig)$/.test(strategy));
      const steps = [...trace(puzzle, { strategy })];
      for (const step of steps) session.practice.make(step.type === "undo" ? "undo" : step);
      const { length } = steps;
      assert.deepEqual(session.practice.result, {
        puzzle,
        strategy,
        steps: length,
        right: length,
        mistakes: {},
      });
    }
  }
});

/** The kind of reason for choosing `cell`, and what it must say, worked out from the domains alone. */
function expectedReason(
  { board, domains, next, shape: { size, boxRows, boxColumns } },
  strategy,
  cell,
) {
  const empty = [...board].flatMap((digit, index) => (digit === "." ? [index] : []));
  const unitsOf = (index) => {
    const [row, column] = [Math.floor(index / size), index % size];
    return [row, column, `${Math.floor(row / boxRows)} ${Math.floor(column / boxColumns)}`];
  };
  const degreeOf = (index) =>
    empty.filter(
      (it) => it !== index && unitsOf(it).some((unit, kind) => unit === unitsOf(index)[kind]),
    ).length;
  const left = domains[cell].length;
  const tied = empty.filter((index) => domains[index].length === left);
  if (/^(naive|forward|first)/.test(strategy)) return ["first", "the first empty cell"];
  if (strategy === "book" && domains[cell].includes(size))
    return ["miscounted", `never counts the ${size}.*\\(${left - 1}\\)`];
  if (/optimized|singles/.test(strategy) && left === 1)
    return ["stopped", "first cell with only one digit"];
  if (strategy === "singles" && next.options.length < left) return ["place", "only one place"];
  if (tied.length === 1) return ["fewest", `it has the fewest digits left \\(${left}\\)`];
  const tie = `${tied.length} cells (that )?tie for (the )?fewest digits( left)? \\(${left}\\)`;
  if (!strategy.includes("degree")) return ["tie", `${tie}, it comes first`];
  const best = tied.filter((index) => degreeOf(index) === degreeOf(cell)).length;
  const most = `the most empty neighbours \\(${degreeOf(cell)}\\)`;
  if (best === 1) return ["degree", `${tie}, and it has ${most}`];
  return ["degree tie", `${tie}, and it is the first of ${best} with ${most}`];
}

test("for every strategy, both kinds of question give the reason for the cell, and for a tie", (t) => {
  const kinds = new Set();
  for (const strategy of strategyNames()) {
    for (const puzzle of [SEVERAL, PUZZLES[2], LONG_RUN]) {
      const practice = practise(t, { puzzle, strategies: strategy });
      const predict = practise(t, { puzzle, strategies: strategy, panels: "predict" });
      for (const step of [...trace(puzzle, { strategy, maxSteps: 12 })]) {
        const { moment } = practice;
        const other = moment.domains.findLastIndex(
          (left, cell) => left.length > 0 && cell !== step.cell,
        );
        if (step.type === "place" && moment.last?.type !== "undo" && other >= 0) {
          const [kind, reason] = expectedReason(moment, strategy, step.cell);
          const { size } = moment.shape;
          const name = `r${Math.floor(step.cell / size) + 1}c${(step.cell % size) + 1}`;
          const expected = new RegExp(`goes to ${name}: .*${reason}`);
          practice.practice.make({ cell: other, digit: moment.domains[other][0] });
          assert.match(said(practice), expected, `${strategy} at step ${moment.step}`);
          predict.update({ step: moment.step, question: "cell" });
          predict.exercise.pick({ cell: other });
          if (moment.step > 0) assert.match(said(predict), expected);
          kinds.add(kind);
        }
        practice.practice.showNext();
      }
    }
  }
  assert.equal(
    [...kinds].sort().join(),
    "degree,degree tie,fewest,first,miscounted,place,stopped,tie",
  );
});

test("a slip is compared with the solver's choice, and a shown move doesn't tell the next", (t) => {
  const says = (attributes, move) => {
    const session = practise(t, attributes);
    if (move) session.practice.make(move);
    else session.practice.showNext();
    return said(session);
  };
  assert.match(
    says({ puzzle: SEVERAL, strategies: "mrv-fc" }, { cell: 0, digit: 3 }),
    /goes to r6c5: it has the fewest digits left \(1\); r1c1 has 3\.$/,
  );
  assert.match(
    says({ puzzle: ".".repeat(16), strategies: "first-lcv" }, { cell: 0, digit: 3 }),
    /tries 1 first\. It is the lowest of those that tie for ruling out the fewest .*\(7\)/,
  );
  assert.match(says({ step: "6" }), /^Undo 8 in r1c7\. $/);
  assert.match(says({ puzzle: SEVERAL, strategies: "mrv" }), /^Place . in r6c5\..* fewest/);
});

test("an exercise that is turned on at the end starts over concealed, as does Start again", async (t) => {
  const session = practise(t, { puzzle: SMALL, strategies: "naive,book", panels: "controls" });
  await session.seek(Infinity);
  session.update({ panels: ["practice"] });
  for (const attempt of [1, 2]) {
    assert.deepEqual([session.step, session.isConcealed], [0, true], `attempt ${attempt}`);
    if (attempt === 1) session.practice.make("undo");
    for (const step of trace(SMALL)) {
      session.practice.make(step.type === "undo" ? "undo" : step);
      if (!session.practice.result) session.selectLane(1);
    }
    assert.equal(session.practice.result.right, attempt === 1 ? 24 : 25);
    session.exercise.startAgain();
  }
});

test("whatever else is done on the way, the score is that of the reader's moves", async (t) => {
  const steps = [...trace(SMALL)].map((step) => (step.type === "undo" ? "undo" : step));
  const usual = { puzzle: SMALL, strategies: "naive,optimized", panels: "controls,practice" };
  for (let seed = 1; seed <= 30; seed++) {
    let random = seed;
    const below = (bound) => {
      random = (random * 48_271) % (2 ** 31 - 1);
      return random % bound;
    };
    const attempts = new Map();
    const open = (more) => practise(t, { ...usual, ...more }, attempts);
    let [session, other] = [open(), open()];
    const there = (patch) => {
      const before = Object.fromEntries(Object.keys(patch).map((key) => [key, session.state[key]]));
      session.update(patch);
      session.playback.goTo(Infinity);
      session.update(before);
    };
    const detours = [
      () => (session = open({ step: String(below(26)) })),
      () => ([session, other] = [other, session]),
      () => there({ lane: 1 }),
      () => there({ panels: ["controls"] }),
      () => there({ strategies: ["book"] }),
      () => there({ puzzle: PUZZLES[1] }),
      () => session.playback.goTo(below(session.step + 1)),
      () => session.playback.goTo(session.step + 1 + below(26)),
      () => {
        session.playback.play();
        for (let frame = 0; frame < 9; frame++) session.tick(1);
      },
      () => perform(session, ["forward", "end", "toggle", "next-dead-end"][below(4)]),
    ];
    const expected = { right: 0, slips: 0 };
    for (let at = 0; at < steps.length; at++) {
      // A slip, a step that is shown, one that is skipped, or the right move at once.
      const way = at === 0 ? 0 : below(6);
      if (way === 0) session.practice.make({ cell: 0, digit: 1 });
      if (way === 1) session.practice.showNext();
      else if (way === 2) session.skipTo(at + 1);
      else session.practice.make(steps[at]);
      expected.slips += way === 0;
      expected.right += way > 2;
      await detours[below(detours.length)]();
      session.practice.refresh();
      assert.ok(session.step <= at + 1, `seed ${seed}, step ${at}`);
      session.playback.goTo(at + 1);
    }
    const { right, steps: all, mistakes } = open().practice.result;
    assert.deepEqual(
      { right, slips: mistakes.filled, all },
      { ...expected, all: 25 },
      `seed ${seed}`,
    );
  }
});

test("a score covers the steps before a link's, and a damaged attempt is as none", (t) => {
  const attempts = new Map();
  const session = practise(t, { puzzle: SMALL, step: "20" }, attempts);
  for (const step of [...trace(SMALL)].slice(20)) session.practice.make(step);
  assert.match(said(session), /5 of 25 .* skipped: 20/);
  const [[name, whole]] = attempts;
  for (const damaged of [
    null,
    7,
    "x",
    [],
    { ...whole, reached: "9" },
    { ...whole, mistakes: { clash: -1 } },
  ]) {
    attempts.set(name, damaged);
    assert.equal(practise(t, { puzzle: SMALL }, attempts).practice.isBegun, false);
  }
});

test("predict's tally outlives its session, counts a question once, and is its lane's", (t) => {
  const attempts = new Map();
  const asked = { strategies: "naive,book", panels: "predict", step: "7", question: "digit" };
  practise(t, asked, attempts).exercise.respond("2");
  const again = practise(t, asked, attempts);
  again.exercise.respond("9");
  assert.deepEqual(again.exercise.tally, { asked: 1, right: 0 });
  assert.equal(practise(t, { ...asked, lane: "2" }, attempts).exercise.tally.asked, 0);
  again.exercise.startAgain();
  assert.equal(again.exercise.tally.asked, 0);
});

test("another puzzle is a different one of the same length, with one solution", async () => {
  for (const puzzle of PUZZLES) {
    const other = await variantOf(puzzle, "naive", false, 1);
    assert.notEqual(other, puzzle);
    assert.equal(solve(other).verdict, "unique");
    assert.deepEqual(compare(other)[0].undos, compare(puzzle)[0].undos);
  }
});
