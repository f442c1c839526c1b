import assert from "node:assert/strict";
import { test } from "node:test";
import { compare, init, trace } from "../../lib/api.js";
import {
  assertAccessible,
  PHONE,
  playerState,
  press,
  snapshot,
  untilState,
  untilStep,
  usePage,
} from "../support/page.js";

await init();
const open = usePage();
const PUZZLE = "3.....344.1..243";
const EXERCISE = `puzzle=${PUZZLE}&strategies=naive&panels=practice,why`;

test("a run can be made by touch and by keys, and ends with a score, an event and another puzzle", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await open(t, EXERCISE, { viewport: PHONE, hasTouch: true, permissions });
  await page.evaluate(() =>
    addEventListener("practice", ({ detail }) => (globalThis.result = detail)),
  );
  const cell = (index) => page.getByRole("gridcell").nth(index);
  const [first, , ...rest] = trace(PUZZLE);
  await press(page, "1");
  await page.locator(".exercise", { hasText: "Pick a cell on the board first." }).waitFor();
  await cell(first.cell).tap();
  await page.getByRole("button", { name: "3", exact: true }).tap();
  await page.locator(".exercise", { hasText: "3 is already in this row" }).waitFor();
  await assertAccessible(page);
  await page.getByRole("button", { name: String(first.digit), exact: true }).tap();
  await press(page, "Show me");
  await untilStep(page, 2);
  for (const step of rest) {
    await cell(step.cell).focus();
    await page.keyboard.press(step.type === "undo" ? "u" : String(step.digit));
  }

  await press(page, "Copy score");
  const steps = rest.length + 2;
  assert.deepEqual(await page.evaluate(() => result), {
    puzzle: PUZZLE,
    strategy: "naive",
    steps,
    right: rest.length,
    mistakes: { clash: 1 },
  });
  assert.match(
    await page.evaluate(() => navigator.clipboard.readText()),
    /Naive on 3\.{5}344.*\nDone: 12 of 14 steps.*\nSlips: repeated digit ×1/,
  );
  await press(page, "Another puzzle");
  await untilStep(page, 0);
  assert.notEqual((await playerState(page)).lanes[0].board, PUZZLE);
});

test("a fresh link gives each student a puzzle of the same length, which a reload keeps", async (t) => {
  const page = await open(t, `${EXERCISE}&fresh`);
  await page.waitForFunction(
    (set) => !/fresh/.test(location.hash) && !location.hash.includes(set),
    PUZZLE,
  );
  const { puzzle } = await snapshot(page);
  assert.equal(compare(puzzle)[0].undos, compare(PUZZLE)[0].undos);
  await page.reload();
  await untilState(page, ({ lanes }, own) => lanes[0]?.board === own, puzzle);
});
