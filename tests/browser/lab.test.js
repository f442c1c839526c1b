import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { download, drop, sudoku, watchWorkers } from "../support/batch.js";
import { textFaults } from "../support/inspect.js";
import {
  assertAccessible,
  assertFits,
  choose,
  nextFrame,
  PHONE,
  playerState,
  press,
  untilAddress,
  usePage,
} from "../support/page.js";
import { CLASSIC } from "../support/puzzles.js";
import { releaseOnly } from "../support/release.js";
import { assertRaceInView, boardOnShow, openView, paste, raceOnShow } from "../support/views.js";

const openSite = usePage();

/** Its first row is empty and ends up as 987654321, the last order that Naive tries. */
const AGAINST_NAIVE =
  "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

async function openLab(t, hash = "", options = {}) {
  const page = await openSite(t, `view=lab&${hash}`, options);
  await page.locator(".lab").waitFor();
  return page;
}

const finished = (page) => page.getByText("Finished.").waitFor({ timeout: 180_000 });
const puzzleOnShow = async (page) => (await raceOnShow(page)).puzzle;
const rowsOf = (csv) =>
  csv
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(","));

async function figures(page, row) {
  await nextFrame(page);
  const cells = page.getByRole("row", { name: new RegExp(`^${row}`) }).getByRole("cell");
  return (await cells.allTextContents()).map((text) => text.trim().replace(/\s/g, " "));
}

test("textbook strategies on small boards give the console's counts", async (t) => {
  const page = await openLab(t, "", { prepare: watchWorkers });
  await page.evaluate(() => Object.assign(window, { tasksLeft: 12 }));
  const field = (name) => page.getByRole("combobox", { name });
  for (const [side, ...parts] of [
    [/^Strategy:/, "LCV"],
    [/^Against:/, "MRV + degree", "LCV", "Arc consistency"],
  ]) {
    await press(page, side);
    for (const name of parts) await page.getByRole("radio", { name, exact: true }).click();
    await page.keyboard.press("Escape");
  }
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "Against: MRV+Deg+LCV+MAC");
  await field("Size").selectOption("6");
  await press(page, "Run");
  await page.getByRole("heading", { name: "12 of 1,000 puzzles" }).waitFor();
  const puzzles = await sudoku("generate -n 12 --seed 1 --size 6");
  const expected = await sudoku(
    "compare --strategies first-lcv,mrv-degree-lcv-mac --format csv",
    puzzles,
  );
  const { text } = await download(page, "Download CSV");
  assert.equal(text.replace(/,[^,\n]*$/gm, ""), expected);

  await page.getByRole("application").press("End");
  await page.keyboard.press("Enter");
  const { puzzle, strategies } = await raceOnShow(page);
  assert.deepEqual([puzzle.length, strategies], [36, "first-lcv,mrv-degree-lcv-mac"]);
});

test("clashing puzzles change no figure, and a file of nothing else has no winner", async (t) => {
  const page = await openLab(t);
  const clashing = `${CLASSIC.replace(".", "5")}\n`;
  await drop(page, "mixed.txt", `${clashing}${CLASSIC}\n${clashing}`);
  await page.getByText("Left out: 2 puzzles whose givens clash").waitFor();
  await finished(page);
  assert.deepEqual(await figures(page, "Median"), ["4,157", "0"]);
  await page.getByText("Optimized made fewer undos on 1 of 1 puzzle.").waitFor();

  await drop(page, "clashes.txt", clashing, 7);
  await page.getByText(/Left out: 7 puzzles .*no\. 1, 2, 3, 4, 5…/).waitFor();
  assert.equal(await page.locator(".lab :is(.finding, table)").count(), 0);
});

test("results are marked as old exactly while the form differs from theirs", async (t) => {
  const page = await openLab(t, "limit=9000");
  const isOld = async () => /Old results/.test(await page.locator(".lab").textContent());
  const select = (name, value) => page.getByRole("combobox", { name }).selectOption(value);
  await paste(page, CLASSIC);
  await finished(page);
  for (const [change, expected] of [
    [() => page.getByRole("radio", { name: "Lookups" }).check(), false],
    [() => choose(page, /^Against:/, /^Optimized, the book/), true],
    [() => choose(page, /^Against:/, /^Optimized Takes/), false],
    [() => page.getByLabel("Step limit").fill("90"), true],
    [() => page.getByLabel("Step limit").fill("9,000"), false],
    [() => select("Puzzles", "disguises"), true],
  ]) {
    await change();
    assert.equal(await isOld(), expected, String(change));
  }
  assert.equal(await page.getByText("Finished.").count(), 0);

  // A puzzle to disguise is pasted, and outlasts another source and a reload.
  const small = "3......31.3..314";
  await paste(page, small);
  await select("Puzzles", "generated");
  await select("Puzzles", "disguises");
  await page.reload();
  await page.locator(".original").waitFor();
  assert.equal(await boardOnShow(page, ".original"), small);
});

describe("further cases", releaseOnly, () => {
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
        Wins: sides.map(
          (own, side) => own.filter((value, at) => value < sides[1 - side][at]).length,
        ),
        Median: sorted.map((side) => (side[499] + side[500]) / 2),
        Worst: sorted.map((side) => side[999]),
      };
      for (const [row, pair] of Object.entries(shown)) {
        const texts = pair.map((value) => value.toLocaleString("en"));
        assert.deepEqual(await figures(page, row), texts, `${measure} ${row}`);
      }
    }
  });

  test("disguises are of the puzzle on show, also after a point is watched, and Cancel keeps what came in", async (t) => {
    const page = await openLab(t, "", { prepare: watchWorkers });
    await page.evaluate(() => Object.assign(window, { tasksLeft: 20 }));
    await page.getByRole("combobox", { name: "Puzzles" }).selectOption("disguises");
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

    await page.getByRole("application").press("End");
    await page.keyboard.press("Enter");
    const watched = await puzzleOnShow(page);
    assert.notEqual(watched, CLASSIC);
    await openView(page, "Lab");
    assert.equal(await boardOnShow(page, ".original"), CLASSIC);
    await page.evaluate(() => Object.assign(window, { tasksLeft: 1 }));
    await press(page, "Run");
    await page.getByRole("heading", { name: "1 of 1,000 puzzles" }).waitFor();
    assert.equal(rowsOf((await download(page, "Download CSV")).text)[0][1], naive[0][1]);

    await press(page, "Use the race’s puzzle");
    assert.equal(await boardOnShow(page, ".original"), watched);
  });

  test("the form is in the link, and a bad value there is named", async (t) => {
    const page = await openLab(t);
    const form = { Puzzles: "disguises" };
    const typed = { Seed: "77", "Step limit": "5,000" };
    const field = (label) =>
      page
        .locator(".setup .field", { hasText: new RegExp(`^\\s*${label}`) })
        .locator("select, input");
    await choose(page, /^Strategy:/, /^Singles/);
    await choose(page, /^Against:/, /^Optimized, the book/);
    for (const [label, value] of Object.entries(form)) await field(label).selectOption(value);
    for (const [label, value] of Object.entries(typed)) await field(label).fill(value);
    await page.getByRole("radio", { name: "Time" }).check();
    await untilAddress(page, /measure=time/);
    await page.reload();
    for (const [label, value] of Object.entries({ ...form, ...typed })) {
      assert.equal(await field(label).inputValue(), value);
    }
    assert.ok(await page.getByRole("radio", { name: "Time" }).isChecked());
    await page.getByRole("button", { name: "Strategy: Singles" }).waitFor();
    await page.getByRole("button", { name: "Against: The book’s code" }).waitFor();

    await page.evaluate(() => location.assign("#view=lab&against=clever&seed=5"));
    await page.getByText(/damaged.*“against”.*clever/).waitFor();
    await page.getByRole("button", { name: "Against: Optimized" }).waitFor();
    assert.equal(await field("Seed").inputValue(), "5");
  });

  test("a dropped file's point opens its race, by pointer or keys", async (t) => {
    const page = await openLab(t);
    await choose(page, /^Against:/, /^Optimized, the book/);
    const upset = (
      await sudoku("generate --seed 1 --undos naive=0..200 --undos book=500..")
    ).trim();
    await drop(page, "<b>two.txt", `${CLASSIC}\n${upset}\n`);
    await finished(page);
    await page.getByText("From “<b>two.txt”.").waitFor();
    assert.deepEqual(await figures(page, "Wins"), ["1", "1"]);

    const plot = page.getByRole("application");
    await plot.press("End");
    await nextFrame(page);
    assert.equal(
      await page.locator(".lab .caption").textContent(),
      "Puzzle 1: Naive 4,157, The book’s code 7",
    );
    await plot.press("ArrowLeft");
    await nextFrame(page);
    const { x, y, width, height } = await page.locator(".lab .ring").boundingBox();
    await plot.press("ArrowRight");
    await plot.press("Enter");
    assert.equal(await puzzleOnShow(page), CLASSIC);
    assert.deepEqual(
      (await playerState(page)).lanes.map(({ strategy }) => strategy),
      ["naive", "book"],
    );

    await openView(page, "Lab");
    await page.mouse.click(x + width / 2, y + height / 2);
    assert.equal(await puzzleOnShow(page), upset);
    await openView(page, "Lab");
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
    await page.getByText("An arrowhead hit the step limit").waitFor();
    await press(page, /^≥/);
    assert.equal((await raceOnShow(page))["max-steps"], "1000");
  });

  test("a bad seed or file is named, and the earlier results stay, marked as old", async (t) => {
    const page = await openLab(t);
    await drop(page, "one.txt", CLASSIC);
    await finished(page);
    await drop(page, "bad.txt", `${CLASSIC}\n${CLASSIC.slice(1)}\n`);
    await page.locator(".lab .fault", { hasText: "“bad.txt” was not read. Line 2" }).waitFor();
    await page.getByText("Old results").waitFor();
    await page.getByRole("combobox", { name: "Puzzles" }).selectOption("generated");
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
      await page.setViewportSize({ width: 1024, height: 768 });
      await page.keyboard.press("f");
      await assertFits(page, 20);
    });
  }

  test("on a phone it is no wider than the screen, and a race opens in view", async (t) => {
    const page = await openLab(t, "", { viewport: PHONE });
    await drop(page, `${"long".repeat(30)}.txt`, CLASSIC);
    await finished(page);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
    assert.deepEqual(await page.evaluate(textFaults), []);
    await press(page, "4,157");
    await assertRaceInView(page);
  });

  test("in Present at 1024×768, long names and figures leave both columns whole", async (t) => {
    const hash = "strategy=naive&against=book&limit=3,000,000";
    const page = await openLab(t, hash, { viewport: { width: 1024, height: 768 } });
    await drop(page, "hard.txt", `${AGAINST_NAIVE}\n${CLASSIC.replace(".", "5")}\n`);
    await finished(page);
    await page.keyboard.press("f");
    await assertFits(page, 20);
    assert.deepEqual(await page.evaluate(textFaults), []);
    assert.match((await figures(page, "Worst"))[0], /^≥ 1,499,9\d\d$/);
    await page.getByRole("combobox", { name: "Puzzles" }).selectOption("disguises");
    // Under the disguised puzzle, the notes that follow the table may have to scroll.
    await assertFits(page, 20, ".summary");
    const { x, y, width, height } = await page.locator(".lab table").boundingBox();
    assert.ok(x + width <= 1024 && y + height <= 768);
  });
});
