import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  assertFits,
  choose,
  follow,
  nextFrame,
  PHONE,
  press,
  untilStep,
  usePage,
} from "../support/page.js";
import { LONG_RUN } from "../support/puzzles.js";
import { isReleaseRun, releaseOnly } from "../support/release.js";

const open = usePage();
const FIVE = "naive,forward,optimized,book,singles";
const ALL_PANELS = "controls,timeline,why,score,candidates,code,tables,predict";

test("the page follows the system's theme, and its own switch", async (t) => {
  const page = await open(t, "", { colorScheme: "dark" });
  const paper = async () => {
    await nextFrame(page);
    const canvas = page.locator(".board canvas").first();
    return canvas.evaluate(
      (board) =>
        board.getContext("2d").getImageData(board.width - 6, board.height / 2, 1, 1).data[0],
    );
  };
  assert.ok((await paper()) < 60);
  await choose(page, "More", "Light colours");
  assert.equal(await paper(), 255);
});

test("Present is full screen, and a clicker steps it", async (t) => {
  const page = await open(t, "step=5");
  await press(page, "Present");
  await page.waitForFunction(() => document.fullscreenElement !== null);
  for (const key of ["PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  await untilStep(page, 6);
  await press(page, "Stop presenting");
  await page.getByRole("navigation").waitFor();
});

test("on a phone the board, the step buttons and the open panel are in view together", async (t) => {
  const page = await open(t, "lesson=first-backtrack", { viewport: PHONE });
  await press(page, "Step forward");
  for (const part of [".board", ".transport", ".panel"]) {
    const { y, height } = await page.locator(part).boundingBox();
    assert.ok(y >= 0 && y + height <= PHONE.height && height > 30, `${part} at ${y}`);
  }
});

test("the first screen has both boards, both counts and Play in view, and its end moves none", async (t) => {
  const sizes = [PHONE, { width: 720, height: 900 }, { width: 1024, height: 768 }];
  for (const viewport of isReleaseRun ? sizes : [PHONE]) {
    const page = await open(t, "", { viewport });
    const parts = await page.locator(".board, .lane .counter, .play").all();
    const boxes = () => Promise.all(parts.map((part) => part.boundingBox()));
    const before = await boxes();
    assert.equal(before.length, 5);
    const controls = await page.locator(".controls").boundingBox();
    for (const { x, y, width, height } of before.slice(0, 4))
      assert.ok(x + width <= viewport.width && y >= 0 && y + height <= controls.y);
    assert.ok(controls.y + controls.height <= viewport.height);

    await press(page, "Step forward");
    await page.getByRole("slider").fill("50");
    await untilStep(page, 8365);
    await page.getByText("Why 7?").waitFor();
    // A count grows with its digits.
    const steady = (all) => all.map((box, index) => ([0, 2].includes(index) ? box.y : box));
    assert.deepEqual(steady(await boxes()), steady(before));
  }
});

describe("further cases", releaseOnly, () => {
  test("a phone has domains on a full-width board, the verdict, and no flash on a tap", async (t) => {
    const link = `puzzle=${".".repeat(81)}&panels=controls,why,candidates,lookups&step=3`;
    const page = await open(t, link, { viewport: PHONE });
    assert.ok((await page.locator(".board:visible").boundingBox()).width > 340);
    await page.getByText("more than one solution").waitFor();
    await page.getByText("3 placed · 3 lookups", { exact: true }).waitFor();
    const cell = page.getByRole("gridcell").first();
    await page.keyboard.press("Tab");
    await cell.focus();
    const style = await cell.evaluate((element) => {
      const { webkitTapHighlightColor, outlineStyle } = getComputedStyle(element);
      return [webkitTapHighlightColor, outlineStyle];
    });
    assert.deepEqual(style, ["rgba(0, 0, 0, 0)", "dashed"]);
  });

  test("a phone shows one board of several, every lane's undos and Play together", async (t) => {
    for (const lanes of ["naive,optimized,book", FIVE]) {
      const page = await open(t, `strategies=${lanes}&puzzle=${LONG_RUN}&step=2000000`, {
        viewport: PHONE,
      });
      const parts = await page.locator(".board:visible, .lane-tab .undos, .play").all();
      assert.equal(parts.length, lanes.split(",").length + 2);
      for (const part of parts) {
        const { x, y, width, height } = await part.boundingBox();
        assert.ok(
          x >= 0 && y >= 0 && x + width <= PHONE.width && y + height <= PHONE.height,
          lanes,
        );
      }
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
      await page.locator(".lane-tab").last().click();
      await page.locator(".lane").last().locator(".board").waitFor();
    }
  });

  test("a canvas has one pixel for each of the screen's", async (t) => {
    for (const deviceScaleFactor of [1, 1.25, 3]) {
      const page = await open(t, "", { deviceScaleFactor });
      await nextFrame(page);
      const errors = await page
        .locator("canvas")
        .evaluateAll((canvases) =>
          canvases.map(
            (canvas) => canvas.width - canvas.getBoundingClientRect().width * devicePixelRatio,
          ),
        );
      assert.deepEqual(
        errors.map((error) => Math.abs(error) < 1),
        [true, true, true, true],
      );
    }
  });

  test("Present has no small text and no scrolling, whatever is switched on", async (t) => {
    const arrangements = [
      `puzzle=${LONG_RUN}&step=1000000`,
      `strategies=${FIVE}&step=8000`,
      `strategies=${FIVE}&step=8000&panels=controls,timeline,why`,
      `strategies=singles,book&step=50&panels=${ALL_PANELS}`,
      `strategies=${FIVE}&step=8000&panels=${ALL_PANELS}`,
    ];
    const page = await open(t);
    await press(page, "Present");
    for (const hash of arrangements) {
      await follow(page, hash);
      await assertFits(page, 20, ".panel, .listing, .stack");
      for (const tab of await page.locator(".tabs button").all()) {
        await tab.click();
        await assertFits(page, 20, ".panel, .listing, .stack");
      }
      await page.keyboard.press("t");
      await assertFits(page, 20, ".panel, .listing, .stack");
    }
  });

  test("a presentation shows a lesson's words, and reaches every view and lesson", async (t) => {
    const page = await open(t);
    await press(page, "Present");
    const goTo = (name) => press(page, "Go to a view or lesson").then(() => press(page, name));
    await goTo(/fewest choices/);
    await page.getByText("9⁵¹").waitFor();
    await page.keyboard.press("Space");
    await page.getByRole("button", { name: "Pause" }).waitFor();
    await goTo("Lab");
    await page.getByRole("button", { name: "Run", exact: true }).waitFor();
    await press(page, "Stop presenting");
    await page.getByRole("button", { name: "Share" }).waitFor();
  });

  test("on a phone, a lesson's Play and Predict's question are in view", async (t) => {
    const isInView = async (locator) => {
      const { y, height } = await locator.boundingBox();
      return y >= 0 && y + height <= PHONE.height;
    };
    const lesson = await open(t, "lesson=first-backtrack", { viewport: PHONE });
    await lesson.locator(".lesson-text:not(:empty)").waitFor();
    assert.ok(await isInView(lesson.locator(".play")));
    await press(lesson, "Play");
    await lesson.waitForFunction(() => scrollY > 0);
    assert.ok(await isInView(lesson.locator(".board")));

    const quiz = await open(t, "panels=controls,timeline,why,predict&speed=max", {
      viewport: PHONE,
    });
    await press(quiz, "Play");
    const question = quiz.locator(".exercise p", { hasText: "How far back" });
    await question.waitFor();
    assert.ok((await isInView(question)) && (await isInView(quiz.locator(".board:visible"))));
  });
});
