import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { init, trace } from "../../lib/api.js";
import {
  assertAccessible,
  assertFits,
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
import { CLASSIC } from "../support/puzzles.js";
import { releaseOnly } from "../support/release.js";
import { importSource } from "../support/sources.js";

await init();
const open = usePage();
const { SCREENS } = await importSource("page/learn/screens.js");

async function makeSteps(page) {
  const { puzzle, step, range } = await snapshot(page);
  for (const move of [...trace(puzzle)].slice(step, range?.split("..")[1])) {
    if (move.type === "place") await page.getByRole("gridcell").nth(move.cell).click();
    await press(page, move.type === "place" ? String(move.digit) : "Undo");
  }
  await page
    .locator(".exercise", {
      hasText: range ? "That ends this exercise." : /Done: (\d+) of \1 steps/,
    })
    .waitFor();
}

test(
  "a clicker alone gets through Learn in Present, where every screen fits",
  releaseOnly,
  async (t) => {
    const page = await open(t, "view=learn", { viewport: { width: 1024, height: 768 } });
    await page.keyboard.press("f");
    for (const { id } of SCREENS) {
      const title = await page.locator(".learn-words h2").textContent();
      await assertFits(page, 20, ".listing, .stack");
      for (
        let click = 0;
        await page.getByRole("heading", { name: title, exact: true }).count();
        click++
      ) {
        assert.ok(click < 60, id);
        await page.keyboard.press("PageDown");
      }
    }
    assert.equal((await snapshot(page)).puzzle, CLASSIC);
  },
);

describe("further cases", releaseOnly, () => {
  test("a newcomer gets from the first screen through Learn, doing each task, and back to the race", async (t) => {
    const page = await open(t, "", { viewport: PHONE });
    const reply = (text) => page.locator(".reply", { hasText: text }).waitFor();
    const tasks = {
      async rules() {
        await press(page, "box");
        assert.equal((await snapshot(page)).highlight, "b3");
        await press(page, "1");
        await reply("this row already has a 1, in r4c3");
        await press(page, "2");
        await reply("Yes, 2 fits");
        assert.match((await playerState(page)).lanes[0].board, /2314$/);
      },
      try: () => makeSteps(page),
      async "dead-end"() {
        for (const digit of "1234") {
          await press(page, digit);
          await reply(`${digit} doesn’t fit`);
        }
      },
      async undo() {
        await makeSteps(page);
        assert.match((await playerState(page)).lanes[0].board, /^\d{4}/);
      },
      tree: () => press(page, "Step forward").then(() => untilStep(page, 1)),
      code: () =>
        press(page, "the last digit").then(() => page.getByText(/^Place 2 in r4c1/).waitFor()),
      pruning: () =>
        press(page, "36").then(() => reply(/4⁹ = 262,144\. The solver placed only 17 digits/)),
      "your-turn": () => makeSteps(page),
      choose: () => press(page, "Step forward").then(() => untilStep(page, 1)),
      async queens() {
        const lit = await page.locator(".two-listings .lit").allTextContents();
        assert.match(lit.join(""), /^\s*queen = .*diagonal$/);
        const isTooWide = () => document.documentElement.scrollWidth > innerWidth;
        assert.equal(await page.evaluate(isTooWide), false);
        for (const { type, cell, digit } of trace("queens:4")) {
          if (type === "undo") await press(page, "Undo");
          else
            await page
              .getByRole("gridcell")
              .nth(4 * cell + digit - 1)
              .click();
        }
        await page.locator(".exercise", { hasText: /Done: 12 of 12 steps/ }).waitFor();
      },
    };
    await press(page, /^New to this/);
    for (const { id } of SCREENS) {
      await untilAddress(page, new RegExp(`screen=${id}`));
      assert.equal(await page.locator(".learn-words h2:focus").count(), 1, id);
      await tasks[id]();
      if (["rules", "code", "queens"].includes(id)) await assertAccessible(page);
      await press(page, /→$/);
    }
    await untilState(page, ({ lanes }, puzzle) => lanes[0].board === puzzle, CLASSIC);
    await page.goBack();
    await page.getByRole("heading", { name: "The same search solves queens" }).waitFor();
    assert.equal((await playerState(page)).step, 12);
  });

  test("a clicker follows True up the stack before it leaves the code", async (t) => {
    const page = await open(t, "view=learn&screen=code");
    await press(page, "the last digit");
    for (const _ of "123") await page.keyboard.press("PageDown");
    assert.equal((await snapshot(page)).line, "3");
  });

  test("Learn gives the race back as it was, and the teacher's guide links to lessons", async (t) => {
    const page = await open(t, "strategies=book&step=19");
    const race = await snapshot(page);
    await press(page, "Learn");
    await page.getByRole("heading", { name: "A very small Sudoku" }).waitFor();
    await press(page, "Race");
    assert.deepEqual(await snapshot(page), race);
    await press(page, "More");
    await press(page, "Teacher’s guide");
    await page.getByRole("link", { name: "#lesson=classic" }).click();
    await page.getByRole("heading", { name: "The classic puzzle" }).waitFor();
  });

  test("on a phone, each screen opens with its subject in view, and nothing over it", async (t) => {
    const page = await open(t, "view=learn", { viewport: PHONE });
    const subjects = {
      tree: [".board", ".tree"],
      code: [".tabs", ".listing"],
      pruning: [".tree"],
      queens: [".two-listings"],
    };
    for (const { id } of SCREENS) {
      await follow(page, `view=learn&screen=${id}`);
      const buttons = await page.locator(".transport").all();
      const fold = (await buttons[0]?.boundingBox())?.y ?? PHONE.height;
      for (const subject of subjects[id] ?? [".board:visible"]) {
        const { y, height } = await page.locator(subject).boundingBox();
        assert.ok(
          y + height <= Math.min(fold, PHONE.height),
          `${id}: ${subject} ends at ${y + height} px`,
        );
      }
    }
  });

  test("on a phone, Your turn opens with its digits in view", async (t) => {
    const page = await open(t, "view=learn&screen=your-turn", { viewport: PHONE });
    await page.locator(".practice").waitFor();
    await nextFrame(page);
    const { y, height } = await page.locator(".practice .answers").boundingBox();
    assert.ok(y + height <= PHONE.height, `the digits end at ${y + height} px`);
  });
});
