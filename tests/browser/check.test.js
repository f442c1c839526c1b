import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { inRoot } from "../../scripts/support/paths.js";
import {
  assertAccessible,
  assertFits,
  nextFrame,
  PHONE,
  playerState,
  press,
  untilState,
  usePage,
} from "../support/page.js";
import { CLASSIC } from "../support/puzzles.js";

const openSite = usePage();

/** The 5 in r1c3 repeats r1c1's in both its row and its box. */
const TWO_FIVES = CLASSIC.replace(".", "5");

async function open(t, hash = "", options = {}) {
  const page = await openSite(t, `view=check${hash}`, options);
  await page.locator(".check").waitFor();
  await nextFrame(page);
  return page;
}

/** The texts of what `selector` finds in the view, once it has been drawn. */
async function texts(page, selector) {
  await nextFrame(page);
  return page.locator(`.check ${selector}`).allTextContents();
}

async function goTo(page, step) {
  await page.locator(".check .scrubber").fill(String(step));
  await nextFrame(page);
}

async function finish(page, example) {
  await press(page, example);
  await page.keyboard.press("End");
  await nextFrame(page);
}

/** The cells in which a board's canvas has the orange of a clash. */
function litCells(page, card) {
  return page.locator(`.check .${card} canvas`).evaluate((canvas) => {
    const side = canvas.width / 9;
    return [...Array(81).keys()].filter((cell) => {
      const [x, y] = [((cell % 9) + 0.22) * side, (Math.floor(cell / 9) + 0.78) * side];
      return String(canvas.getContext("2d").getImageData(x, y, 1, 1).data) === "253,217,194,255";
    });
  });
}

test("at every step the cursors, arithmetic and sets are those of the textbook loop", async (t) => {
  const page = await open(t);
  const shown = await page.evaluate(async () => {
    const all = (selector) => [...document.querySelectorAll(`.check ${selector}`)];
    const said = (selector) => all(selector).map((element) => element.textContent);
    const cellOf = (kind) =>
      all(".cursor-marks > span").findIndex((cell) => cell.querySelector(`[data-cursor=${kind}]`));
    const steps = [];
    while (steps.length < 81) {
      document.querySelector(".check [aria-label='Step forward']").click();
      await new Promise(requestAnimationFrame);
      const [loop, working, results, sets] = [".loop b", ".working", ".result", ".set"].map(said);
      const cells = ["row", "column", "box"].map(cellOf);
      steps.push({ loop, working, results, sets, cells, reads: said(".reads") });
    }
    return steps;
  });

  const div = (number) => Math.floor(number / 3);
  const places = (i, j) => [
    [i, j],
    [j, i],
    [div(i) * 3 + div(j), (i % 3) * 3 + (j % 3)],
  ];
  shown.forEach((actual, index) => {
    const [i, j] = [Math.floor(index / 9), index % 9];
    const sets = [0, 1, 2].map((kind) => {
      const read = Array.from({ length: j + 1 }, (_, offset) => places(i, offset)[kind]);
      const digits = read.map(([row, column]) => CLASSIC[row * 9 + column]).filter(Number);
      return `{${digits.sort().join(", ")}}`;
    });
    assert.deepEqual(actual, {
      loop: [`${i}`, `${j}`],
      working: [`= board[${i}/3*3+${j}/3][${i}%3*3+${j}%3]`],
      results: places(i, j).map(([row, column]) => `= board[${row}][${column}]`),
      sets,
      cells: places(i, j).map(([row, column]) => row * 9 + column),
      reads: [`${3 * (index + 1)}`, `${2 * (index + 1)}`],
    });
  });
});

test("cursors that share a cell differ in shape and place", async (t) => {
  const page = await open(t);
  await goTo(page, 41);
  const marks = page.locator(".cursor-marks > span").nth(40).locator(".mark");
  const shapes = await marks.evaluateAll((all) =>
    all.map((mark) => [getComputedStyle(mark).clipPath, `${mark.offsetLeft} ${mark.offsetTop}`]),
  );
  assert.equal(new Set(shapes.flat()).size, 6);
});

test("each step has its sentence, by keyboard, and is announced", async (t) => {
  const page = await open(t);
  assert.deepEqual(await texts(page, "[role=status]"), [""]);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("PageDown");
  const sentences = [
    "No repeat so far: 3 is new to row 1, 6 is new to column 1, 3 is new to box 1.",
    "Row 1, r1c1 and r1c3: one is blank, so no repeat.",
  ];
  assert.deepEqual(await texts(page, ".why"), sentences);
  assert.deepEqual(await texts(page, "[role=status]"), [
    `Step 2, Single pass: ${sentences[0]} Every pair: ${sentences[1]}`,
  ]);
  await page.keyboard.press("ArrowLeft");
  assert.equal((await texts(page, ".why"))[1], "Row 1, r1c1 and r1c2: 5 and 3 differ.");
  await goTo(page, 10);
  assert.match((await texts(page, ".why"))[0], /^A new round, with empty sets: 6 is new to row 2/);
  assert.equal((await playerState(page)).step, 0, "the keys moved the Watch view's clock");
});

test("both ways stop on the first repeat, with its two cells lit", async (t) => {
  const page = await open(t, `&puzzle=${TWO_FIVES}`);
  await goTo(page, 2);
  assert.deepEqual([await litCells(page, "pass"), await litCells(page, "pairs")], [[], [0, 2]]);
  await page.keyboard.press("End");
  assert.deepEqual(await texts(page, ".why"), [
    "Not valid, so it stops: row 1 has 5 in both r1c1 and r1c3; box 1 has 5 in both r1c1 and r1c3.",
    "Not valid, so it stops: row 1 has 5 in both r1c1 and r1c3.",
  ]);
  assert.deepEqual(await litCells(page, "pass"), [0, 2]);
  assert.deepEqual(await texts(page, ".set"), ["{3, 5 again}", "{5, 6}", "{3, 5 again}"]);
  assert.deepEqual(await texts(page, ".reads"), ["9", "4"]);
  assert.deepEqual(await texts(page, ".step"), ["Step 3 of 3"]);
});

test("the examples are what they say, and leave the person's puzzle alone", async (t) => {
  const page = await open(t);
  assert.deepEqual(await texts(page, ".answer b"), ["?", "?"]);
  for (const [example, answers, reads] of [
    ["A valid one", ["valid", "one solution"], ["243", "1,944"]],
    ["With a repeat", ["not valid", "the givens clash"], ["108", "1,528"]],
    ["Valid, no solution", ["valid", "no solution"], ["243", "1,944"]],
  ]) {
    await finish(page, example);
    assert.deepEqual(await texts(page, "[aria-pressed=true]"), [example]);
    assert.deepEqual(await texts(page, ".answer b"), answers);
    assert.deepEqual(await texts(page, ".reads"), reads);
    assert.equal((await playerState(page)).lanes[0].board, CLASSIC);
  }
  assert.match((await texts(page, "[role=status]"))[0], /Valid doesn’t mean solvable/);
});

test("the conclusion leads to a valid board with no solution, and on to its search", async (t) => {
  const page = await open(t);
  await finish(page, "Your puzzle");
  await finish(page, "Try a valid board with no solution");
  await press(page, "Watch the search fail");
  await page.locator("undoku-player").waitFor();
  await page.keyboard.press("End");
  await untilState(page, ({ lanes }) => lanes.every(({ outcome }) => outcome === "unsolvable"));
  assert.ok((await playerState(page)).lanes.every(({ undos }) => undos > 0));
});

test("an edit is made to the person's puzzle, and stays in the view", async (t) => {
  const page = await open(t);
  await press(page, "With a repeat");
  await page.keyboard.press("e");
  await page.keyboard.type("535");
  await press(page, "Done");
  await page.keyboard.press("End");
  assert.deepEqual(await texts(page, "[aria-pressed=true]"), ["Your puzzle"]);
  assert.deepEqual(await texts(page, ".reads"), ["9", "4"]);
  assert.equal((await playerState(page)).lanes[0].board, TWO_FIVES);
});

test("fast play summarizes and is silent, and stops at the end", async (t) => {
  const page = await open(t);
  await page.locator(".check .speed").selectOption("20");
  await press(page, "Play");
  await page.locator(".check .pairs").getByText("Too fast to follow").waitFor();
  assert.deepEqual(await texts(page, "[role=status]"), [""]);
  await page.locator(".check .speed").selectOption("max");
  await page.locator(".check").getByText("Step 972 of 972").waitFor();
  assert.deepEqual(await texts(page, ".play"), ["Play"]);
});

test("another language, theme or view loses nothing", async (t) => {
  const page = await open(t);
  await press(page, "With a repeat");
  await nextFrame(page);
  await goTo(page, 36);
  for (const name of ["Light or dark", "Watch", "Check", "中文"]) await press(page, name);
  assert.equal((await texts(page, ".why"))[0], "无效，到此停止： 第 4 宫的 r4c1 和 r6c3 都是 4。");
  const corner = await page
    .locator(".check .pass canvas")
    .evaluate((canvas) => [...canvas.getContext("2d").getImageData(8, 8, 1, 1).data]);
  assert.ok(corner[3] === 255 && corner[0] < 100, `the board is not dark: ${corner}`);
});

for (const [theme, lang] of [
  ["light", "en"],
  ["dark", "zh"],
]) {
  test(`it is accessible and fits, also when presented (${theme}, ${lang})`, async (t) => {
    const page = await open(t, `&theme=${theme}&lang=${lang}&puzzle=${TWO_FIVES}`);
    await assertFits(page);
    await page.keyboard.press("End");
    await assertFits(page);
    await assertAccessible(page);
    await page.keyboard.press("f");
    await assertFits(page, 20);
  });
}

test("on a phone nothing sticks out, and Play is in reach", async (t) => {
  const page = await open(t, "", { viewport: PHONE });
  await goTo(page, 41);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
  const { y, height } = await page.locator(".check .play").boundingBox();
  assert.ok(y + height <= PHONE.height);
});

test("it works in offline.html, from a file", async (t) => {
  const page = await openSite(t);
  await page.goto(`${pathToFileURL(inRoot("dist/offline.html"))}#view=check`);
  await finish(page, "Valid, no solution");
  assert.deepEqual(await texts(page, ".answer b"), ["valid", "no solution"]);
});
