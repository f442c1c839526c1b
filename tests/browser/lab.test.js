import assert from "node:assert/strict";
import { test } from "node:test";
import { download, drop, sudoku, watchWorkers } from "../support/batch.js";
import {
  assertAccessible,
  assertFits,
  PHONE,
  playerState,
  press,
  usePage,
} from "../support/page.js";
import { CLASSIC } from "../support/puzzles.js";

const openSite = usePage();

async function openLab(t, hash = "", options = {}) {
  const page = await openSite(t, `view=lab&${hash}`, options);
  await page.locator(".lab").waitFor();
  return page;
}

const finished = (page) => page.getByText("Finished.").waitFor({ timeout: 180_000 });
const puzzleOnShow = (page) => page.locator("undoku-player").getAttribute("puzzle");
const rowsOf = (csv) =>
  csv
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(","));

async function figures(page, row) {
  const cells = page.getByRole("row", { name: new RegExp(`^${row}`) }).getByRole("cell");
  return (await cells.allTextContents()).map((text) => text.replace(/\s/g, " "));
}

test("a seed gives the console's counts, and the summary is theirs", async (t) => {
  const page = await openLab(t);
  // The seeds wrap halfway.
  await page.getByLabel("Seed").fill("4294966800");
  await press(page, "Run");
  await finished(page);

  const puzzles = await sudoku("generate -n 1000 --seed 4294966800");
  const expected = await sudoku("compare --format csv", puzzles);
  const { text } = await download(page, "Download CSV");
  assert.ok(text.replace(/,[^,\n]*$/gm, "") === expected);
  assert.ok(rowsOf(text).every((row) => Number(row.at(-1)) > 0));

  for (const [measure, column] of Object.entries({ Undos: 5, Lookups: 6 })) {
    await page.getByRole("radio", { name: measure }).check();
    const values = rowsOf(expected).map((row) => Number(row[column]));
    const sides = [0, 1].map((side) => values.filter((_, index) => index % 2 === side));
    const sorted = sides.map((side) => side.toSorted((a, b) => a - b));
    const shown = {
      Wins: sides.map((own, side) => own.filter((value, at) => value < sides[1 - side][at]).length),
      Median: sorted.map((side) => (side[499] + side[500]) / 2),
      Worst: sorted.map((side) => side[999]),
    };
    for (const [row, pair] of Object.entries(shown)) {
      const texts = pair.map((value) => value.toLocaleString("en"));
      assert.deepEqual(await figures(page, row), texts, `${measure} ${row}`);
    }
  }
});

test("disguises are of the player's puzzle, and Cancel keeps what came in", async (t) => {
  const page = await openLab(t, "", { prepare: watchWorkers });
  await page.evaluate(() => Object.assign(window, { tasksLeft: 20 }));
  await page.getByLabel("Puzzles").selectOption("disguises");
  await press(page, "Run");
  await page.getByRole("heading", { name: "20 of 1,000 puzzles" }).waitFor();
  await press(page, "Cancel");
  await page.getByText("Cancelled.").waitFor();
  assert.equal(await page.evaluate(() => window.liveWorkers), 0);

  const naive = rowsOf((await download(page, "Download CSV")).text).filter(
    (row) => row[2] === "naive",
  );
  const shape = (puzzle) => [..."123456789"].map((digit) => puzzle.split(digit).length).sort();
  for (const [, puzzle] of naive) assert.deepEqual(shape(puzzle), shape(CLASSIC));
  assert.equal(new Set(naive.map((row) => row[1])).size, 20);
  assert.ok(new Set(naive.map((row) => row[5])).size > 10, "luck moves the undos");
});

test("a dropped file's point opens its race, by pointer or keys", async (t) => {
  const page = await openLab(t);
  await page.getByLabel("Against").selectOption("book");
  const upset = (await sudoku("generate --seed 1 --undos naive=0..200 --undos book=500..")).trim();
  await drop(page, "<b>two.txt", `${CLASSIC}\n${upset}\n`);
  await finished(page);
  await page.getByText("From “<b>two.txt”.").waitFor();
  assert.deepEqual(await figures(page, "Wins"), ["1", "1"]);

  const plot = page.getByRole("application");
  await plot.press("End");
  assert.equal(
    await page.locator(".lab .caption").textContent(),
    "Puzzle 1: Naive 4,157, The book’s code 7",
  );
  await plot.press("ArrowLeft");
  const { x, y, width, height } = await page.locator(".lab .ring").boundingBox();
  await plot.press("ArrowRight");
  await plot.press("Enter");
  assert.equal(await puzzleOnShow(page), CLASSIC);
  assert.deepEqual(
    (await playerState(page)).lanes.map(({ strategy }) => strategy),
    ["naive", "book"],
  );

  await press(page, "Lab");
  await page.mouse.click(x + width / 2, y + height / 2);
  assert.equal(await puzzleOnShow(page), upset);
  await press(page, "Lab");
  await press(page, "4,157");
  assert.equal(await puzzleOnShow(page), CLASSIC);
});

test("a stopped run is shown as a bound, and opens with its limit", async (t) => {
  const page = await openLab(t);
  await page.getByLabel("Step limit").fill("1,000");
  await drop(page, "one.txt", CLASSIC);
  await finished(page);
  const [stopped] = rowsOf(await sudoku("compare --max-steps 1000 --format csv", CLASSIC));
  assert.deepEqual(await figures(page, "Median"), [`≥ ${stopped[5]}`, "0"]);
  assert.deepEqual(await figures(page, "Stopped"), ["1", "0"]);
  await page.getByText("An arrowhead is a stopped run").waitFor();
  await press(page, /^≥/);
  assert.equal(await page.locator("undoku-player").getAttribute("max-steps"), "1000");
});

test("a bad seed or file is named, and the earlier results stay", async (t) => {
  const page = await openLab(t);
  await drop(page, "one.txt", CLASSIC);
  await finished(page);
  await drop(page, "bad.txt", `${CLASSIC}\n${CLASSIC.slice(1)}\n`);
  await page.locator(".lab .fault", { hasText: "Line 2" }).waitFor();
  await page.getByLabel("Puzzles").selectOption("generated");
  await page.getByLabel("Seed").fill("-1");
  await press(page, "Run");
  await page.locator(".lab .fault", { hasText: "The seed must be" }).waitFor();
  assert.deepEqual(await figures(page, "Worst"), ["4,157", "0"]);
});

for (const [lang, colorScheme] of Object.entries({ en: "light", zh: "dark" })) {
  test(`it fits and passes axe in ${lang}, ${colorScheme}`, async (t) => {
    const page = await openLab(t, `lang=${lang}`, { colorScheme });
    await assertAccessible(page);
    await drop(page, "one.txt", CLASSIC);
    await page.locator(".lab .finding:not(:empty)").waitFor();
    await assertAccessible(page);
    await assertFits(page);
    await page.locator("button.present").click();
    await assertFits(page, 20);
  });
}

test("on a phone it is no wider than the screen", async (t) => {
  const page = await openLab(t, "", { viewport: PHONE });
  await drop(page, `${"long".repeat(30)}.txt`, CLASSIC);
  await finished(page);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
});
