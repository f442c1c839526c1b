// The player's model, with no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { CLASSIC, LONG_RUN } from "../support/puzzles.js";
import { importSource } from "../support/sources.js";

const { Session } = await importSource("player/model/session.js");
const { QUESTIONS, readState } = await importSource("player/model/state.js");
const { perform } = await importSource("player/model/commands.js");
const { statusText, sentenceOf } = await importSource("player/reason.js");
const { en: words } = (await importSource("locales/player.js")).PLAYER_WORDS;

function sessionOf(t, attributes) {
  const { state, faults } = readState(attributes);
  assert.deepEqual(faults, []);
  const session = new Session(state);
  t.after(() => session.free());
  return session;
}

const sentence = (session) => sentenceOf(session, 0, words).join(" ");

test("each kind of step has its own sentence", async (t) => {
  const session = sessionOf(t, { strategies: "naive" });
  const sentences = {
    0: "Nothing is placed yet. There are 51 empty cells to fill.",
    1: "Place 1 in r1c3. 1, 2 and 4 fit there. Try 1 first.",
    5: "Place 9 in r1c8. Now no digit fits r1c9: a dead end.",
    6: "Undo 9 in r1c8. It led to a dead end. No other digit is left to try there, so go further back.",
    7: "Undo 8 in r1c7. Everything tried after it failed. Try 9 there next.",
    14: "Place 8 in r1c9. It is the only digit that fits there, given the guesses so far.",
    667: "Place 2 in r1c3. 1, 2 and 4 fit there. 1 failed, so try 2.",
    8365: "Solved at step 8,365. The board is full, after 4,157 undos.",
  };
  for (const [step, expected] of Object.entries(sentences)) {
    await session.seek(Number(step));
    assert.equal(sentence(session), expected);
  }
});

test("a solved puzzle that has other solutions says so, and no other does", async (t) => {
  const { solve } = await importSource("api.js");
  const loosened = [...CLASSIC].map((_, cell) => ".".repeat(cell) + CLASSIC.slice(cell));
  const verdicts = new Set();
  for (const puzzle of [...loosened, "3......31.3..314", ".".repeat(16), ".".repeat(36)]) {
    const session = sessionOf(t, { puzzle, strategies: "optimized" });
    await session.seek(Infinity);
    const isUnique = solve(puzzle).verdict === "unique";
    assert.equal(/more than one solution/.test(sentence(session)), !isUnique, puzzle);
    verdicts.add(isUnique);
  }
  assert.equal(verdicts.size, 2);
});

test("a digit's only place, and a digit with none, are told as such", (t) => {
  const single = sessionOf(t, { puzzle: LONG_RUN, strategies: "singles", step: "1" });
  assert.match(
    sentence(single),
    /^Place (\d) in r\dc\d\. It is the only place for \1 in \w+ \d\.$/,
  );
  const puzzle =
    "......4...........................4......................4......4...............2";
  assert.match(
    sentence(sessionOf(t, { puzzle, strategies: "singles" })),
    /4 has no place in row 9/,
  );
});

test("the costliest guess waits for the whole run", async (t) => {
  const session = sessionOf(t, { puzzle: LONG_RUN, strategies: "naive" });
  const jumping = perform(session, "costliest-guess");
  await session.race.settled;
  assert.match(statusText(session, words), /^Running to the end/);
  await jumping;
  assert.match(statusText(session, words), /costs 16,746,786 undos$/);
});

test("a jump answers for the selected lane alone, and a later move calls it off", async (t) => {
  const session = sessionOf(t, { lane: "2" });
  await perform(session, "next-dead-end");
  assert.deepEqual([session.step, session.state.lane], [0, 1]);
  assert.equal(statusText(session, words), "Optimized: There is no later dead end.");

  const calledOff = sessionOf(t, {});
  const jumping = perform(calledOff, "costliest-guess");
  await calledOff.race.settled;
  calledOff.seek(3);
  await jumping;
  assert.equal(calledOff.step, 3);
});

test("a new puzzle starts at the start, paused and with its totals hidden again", async (t) => {
  const session = sessionOf(t, { "hide-totals": "", step: "3", enlarged: "", zoom: "0..9" });
  await session.seek(Infinity);
  assert.deepEqual([session.state.step, session.isConcealed], [8365, false]);
  session.playback.play();
  session.update({ puzzle: CLASSIC.replace(".", "4") });
  const { step, zoom } = session.state;
  assert.deepEqual(
    [step, zoom, session.isConcealed, session.playback.isPlaying],
    [3, null, true, false],
  );
});

test("totals that are hidden again in mid-run leave the axis long enough for the step", (t) => {
  const session = sessionOf(t, { "hide-totals": "", revealed: "", step: "667" });
  session.update({ revealed: false });
  assert.deepEqual(session.axis, { from: 0, to: 800 });
});

test("a hidden axis stays more than a step ahead of the clock", async (t) => {
  const session = sessionOf(t, { "hide-totals": "" });
  for (const step of [48, 49, 50, 99, 100]) {
    await session.seek(step);
    assert.ok(session.axis.to > step + 1, `step ${step}`);
  }
});

test("a zoom needs an end and some width", () => {
  for (const zoom of ["0..", "5..5"]) assert.equal(readState({ zoom }).faults[0].attribute, "zoom");
});

test("predict asks each kind of question, with the search's answer, and none just explained", async (t) => {
  const session = sessionOf(t, {
    strategies: "naive",
    panels: "predict",
    speed: "max",
    "max-steps": "100",
  });
  const oracle = sessionOf(t, { strategies: "naive" });
  const kinds = new Set();
  let explained = { step: 0 };
  session.setCounting(true);
  while (session.moment.outcome !== "solved") {
    if (session.moment.outcome === "stopped") session.update({ maxSteps: 10_000 });
    session.playback.play();
    while (session.playback.isPlaying) {
      session.tick(0.1);
      await setImmediate();
    }
    const { question } = session.exercise;
    if (!question) continue;
    assert.notEqual(question.placement.cell, explained.cell, `step ${session.step}`);
    assert.ok(session.step >= explained.step, `step ${session.step}`);
    kinds.add(question.kind);
    await oracle.seek(session.step + 1);
    const isNextAPlacement = oracle.moment.last.type === "place";
    while (oracle.moment.last.type === "undo") await oracle.seek(oracle.step + 1);
    const { cell, digit } = oracle.moment.last.placement;
    explained = { cell: question.placement.cell, step: question.kind === "back" ? oracle.step : 0 };
    session.exercise.respond(
      String({ cell, digit, result: isNextAPlacement ? "later" : "false" }[question.answeredBy]),
    );
  }
  assert.deepEqual([...kinds].sort(), QUESTIONS.toSorted());
  const { asked, right } = session.exercise.tally;
  assert.ok(asked > 10 && asked < 50, `${asked}`);
  assert.equal(right, asked);
});

test("at speed, the sentence and the stack speak only of digits that are on the board", (t) => {
  const session = sessionOf(t, { strategies: "naive" });
  let guesses = 0;
  session.playback.play();
  while (session.playback.isPlaying) {
    session.tick(0.05);
    const { board, path } = session.moment;
    const steady = session.steadyPath(0);
    assert.deepEqual(steady, path.slice(0, steady.length));
    const [, digit, row, column] = /guess of (\d) in r(\d)c(\d)/.exec(sentence(session)) ?? [];
    if (!digit) continue;
    guesses++;
    assert.equal(board[(row - 1) * 9 + (column - 1)], digit, `step ${session.step}`);
  }
  assert.ok(guesses > 100, `${guesses}`);
});
