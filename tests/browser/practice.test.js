import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { compare, init, trace } from "../../lib/api.js";
import {
  assertAccessible,
  choose,
  follow,
  nextFrame,
  PHONE,
  playerState,
  press,
  snapshot,
  untilAddress,
  untilState,
  untilStep,
  usePage,
} from "../support/page.js";
import { releaseOnly } from "../support/release.js";

await init();
const open = usePage();
const PUZZLE = "3.....344.1..243";
const EXERCISE = `puzzle=${PUZZLE}&strategies=naive&panels=practice,why`;

const SMALL = "3......31.3..314";

/** Makes the solver's steps by keyboard, from the one on show up to `last`. */
async function makeSteps(page, last = Infinity) {
  const { puzzle, step } = await snapshot(page);
  for (const move of [...trace(puzzle)].slice(step, last)) {
    await page.locator(".selected [role=gridcell]").nth(move.cell).focus();
    await page.keyboard.press(move.type === "undo" ? "u" : String(move.digit));
  }
}

const says = (page, text) => page.locator(".exercise p", { hasText: text }).waitFor();

test("an attempt survives a reload, Back, a second tab and another lane, until Start again", async (t) => {
  const link = `puzzle=${SMALL}&strategies=naive,optimized&panels=controls,why,practice`;
  const score = /24 of 25 steps right.*repeated digit ×2/;
  const page = await open(t, link);
  await page.getByRole("gridcell").nth(1).focus();
  await page.keyboard.type("33");
  await makeSteps(page, 20);
  await page.reload();
  await untilStep(page, 20);
  for (const key of ["ArrowRight", "Space", "End"]) await page.keyboard.press(key);
  await says(page, "press Show me");

  const tab = await page.context().newPage();
  await tab.goto(`${page.url().split("#")[0]}#${link}`);
  await tab.locator(".exercise").waitFor();
  await untilStep(tab, 20);
  await makeSteps(tab);
  await tab.keyboard.press("Enter");
  await nextFrame(tab);
  await says(tab, score);
  await says(page, score);
  await tab.close();

  await page.locator(".lane .board").nth(1).click();
  await says(page, "Your move");
  await page.locator(".lane .board").first().click();
  await says(page, score);
  await follow(page, "lesson=classic");
  await follow(page, link);
  await page.keyboard.press("Home");
  await press(page, "中文");
  await says(page, /25 步中有 24 步/);

  await press(page, "重新开始");
  await press(page, "恢复刚才的练习");
  await says(page, /25 步中有 24 步/);
  await press(page, "重新开始");
  await says(page, "轮到你了");
  await follow(page, `${link}&step=25`);
  await untilStep(page, 0);
  // Tab leads through the second lane to the digits.
  while (!(await page.locator(".digits :focus").count())) await page.keyboard.press("Tab");
  assert.equal((await snapshot(page)).lane, undefined);
});

test("in Learn, no key makes the solver's move, and an attempt outlasts Next and Back", async (t) => {
  const page = await open(t, "view=learn&screen=your-turn");
  await page.locator(".exercise").waitFor();
  for (const key of ["ArrowRight", "Space", "End", "n"]) await page.keyboard.press(key);
  await untilStep(page, 0);
  await makeSteps(page, 3);
  await page.keyboard.press("PageDown");
  await press(page, "← Previous");
  await untilStep(page, 3);
  await makeSteps(page);
  await press(page, /^Next/);
  await untilAddress(page, /screen=choose/);
  await page.goBack();
  await says(page, "14 of 14 steps right");
});

describe("further cases", releaseOnly, () => {
  test("no control on screen passes a step that is still to be made", async (t) => {
    const panels = "controls,timeline,why,tree,practice";
    const page = await open(t, `puzzle=${SMALL}&strategies=naive&panels=${panels}&speed=max`);
    const clickRightEnd = async (selector) => {
      const { x, y, width, height } = await page.locator(selector).boundingBox();
      await page.mouse.click(x + width - 9, y + height / 2);
    };
    const strays = [
      () => press(page, "Play"),
      () => page.locator(".to-forward").click(),
      () => clickRightEnd(".scrubber"),
      () => press(page, "Go to the end"),
      () => clickRightEnd(".plot"),
      () => choose(page, "Jump", /^Next dead end/),
    ];
    for (const [step, stray] of strays.entries()) {
      await stray();
      await says(page, "press Show me");
      await untilStep(page, step);
      await makeSteps(page, step + 1);
    }
    await page.keyboard.press("Home");
    await press(page, "Play");
    await untilStep(page, strays.length);
    await makeSteps(page);
    await says(page, "25 of 25 steps right");
  });

  test("Start again can be taken back until the next move", async (t) => {
    const page = await open(t, `puzzle=${SMALL}&strategies=naive&panels=controls,practice`);
    await makeSteps(page, 3);
    await press(page, "Start again");
    await page.getByRole("gridcell").nth(1).click();
    await press(page, "Play");
    await press(page, "Restore my attempt");
    await untilStep(page, 3);
    await press(page, "Start again");
    await makeSteps(page, 1);
    await untilStep(page, 1);
    assert.equal(await page.getByText("Restore my attempt").count(), 0);
  });

  test("on a phone the controls don't cover an exercise", async (t) => {
    const page = await open(t, "", { viewport: PHONE });
    for (const panel of ["practice", "predict&step=3&question=digit"]) {
      await follow(page, `puzzle=${SMALL}&panels=controls,timeline,why,${panel}`);
      await page.locator(".digits").waitFor();
      const digits = await page.locator(".digits").boundingBox();
      assert.ok(digits.y + digits.height <= PHONE.height, panel);
      const { y, height } = await page.locator(".exercise").boundingBox();
      assert.ok((await page.locator(".controls").boundingBox()).y >= y + height, panel);
    }
  });

  test("the longest reasons fit the exercise at every width", async (t) => {
    const link = `puzzle=${".".repeat(81)}&strategies=mrv-degree-lcv&panels=controls`;
    const page = await open(t);
    const fits = () =>
      page.locator(".exercise").evaluate((bar) => {
        const [outer, text] = [bar, bar.querySelector("p")];
        return outer.scrollHeight <= outer.clientHeight && text.scrollHeight <= outer.clientHeight;
      });
    for (const width of [360, 600, 720, 1024]) {
      await page.setViewportSize({ width, height: 768 });
      await follow(page, `${link},predict&step=1&question=cell&answer=80`);
      await says(page, "empty neighbours");
      assert.ok(await fits(), `Predict at ${width}`);
      await follow(page, `${link},practice`);
      for (const [cell, reason] of [
        [80, "empty neighbours"],
        [0, "ruling out"],
      ]) {
        await page.getByRole("gridcell").nth(cell).focus();
        await page.keyboard.press("9");
        await says(page, reason);
        assert.ok(await fits(), `${reason} at ${width}`);
      }
    }
  });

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
});
