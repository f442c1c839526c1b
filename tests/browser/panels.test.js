import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { compare, init } from "../../lib/api.js";
import { playerState, press, seek, usePage } from "../support/page.js";
import { CLASSIC } from "../support/puzzles.js";

await init();
const open = usePage();
const STRATEGIES = ["naive", "forward", "optimized", "book", "singles"];
const PYTHON = process.platform === "win32" ? "python" : "python3";

test("panels are off until asked for", async (t) => {
  const page = await open(t);
  assert.equal(await page.locator(".code, .tables, .exercise").count(), 0);
  await press(page, /^Panels/);
  await page.getByLabel("Tables of used digits").check();
  await page.getByRole("table", { name: "Digits in use" }).waitFor();
  await page.getByRole("checkbox", { name: "Singles" }).check();
  assert.equal((await playerState(page)).lanes.length, 3);
});

test("every copied program runs, with the same counts as the core", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await open(t, `strategies=${STRATEGIES}&panels=code`, { permissions });
  const puzzles = [
    CLASSIC,
    CLASSIC.replace(".", "1"),
    CLASSIC.replace(".", "5"),
    ".".repeat(81),
    "..342.....286...3..1489..7....2.1..6.8..4.35.9.....7.....7..8.4.........4..3..69.",
  ];
  for (const [lane, strategy] of STRATEGIES.entries()) {
    await page.evaluate((next) => document.querySelector("undoku-player").configure(next), {
      lane: lane + 1,
    });
    await press(page, "Copy");
    const program = await page.evaluate(() => navigator.clipboard.readText());
    for (const listing of await page.locator(".code code").allTextContents()) {
      assert.ok(
        program.includes(listing.trimEnd()),
        `the program holds the listing of ${strategy}`,
      );
    }
    for (const puzzle of puzzles) {
      const input = program.replace(CLASSIC, puzzle);
      const printed = execFileSync(PYTHON, ["-"], { input, encoding: "utf8" }).trim().split("\n");
      const [{ outcome, placements, undos, lookups }] = compare(puzzle, { strategies: [strategy] });
      assert.equal(
        printed.at(-1),
        `${outcome}: ${placements} placements, ${undos} undos, ${lookups} lookups`,
      );
    }
  }
});

test("the lit line, the call stack and the tables follow the step, forward and back", async (t) => {
  const page = await open(t, "strategies=naive&panels=code,tables");
  const expected = [
    [17, "return False", 9, "set", "3"],
    [6, "undo(cell)", 4, "cleared", "9"],
    [8365, "if all(board): return True", 51, "set", "1"],
    [1, "place(cell, digit)", 1, "set", "1"],
  ];
  for (const [step, line, calls, change, digit] of expected) {
    await seek(page, step);
    assert.equal((await page.locator(".code [aria-current=step]").textContent()).trim(), line);
    assert.equal(await page.locator(".stack li").count(), calls);
    assert.deepEqual(await page.locator(`.tables .${change}`).allTextContents(), [
      digit,
      digit,
      digit,
    ]);
  }
  assert.deepEqual(await page.locator(".stack li").allTextContents(), ["r1c3 1"]);
  const firstUnits = await page.locator(".tables tr").nth(1).locator("td").allTextContents();
  assert.deepEqual(firstUnits, ["1·3·5·7··", "···45678·", "1·3·56·89"]);
});

test("candidates are those of the step on show", async (t) => {
  const page = await open(t, "strategies=naive&panels=candidates");
  const r1c9 = page.getByRole("gridcell").nth(8);
  assert.equal(await r1c9.textContent(), "r1c9: empty, candidates 2 4 8");
  await seek(page, 3);
  assert.equal(await r1c9.textContent(), "r1c9: empty, candidates 8");
  await seek(page, 2);
  assert.equal(await r1c9.textContent(), "r1c9: empty, candidates 4 8");
});

test("predict asks by board and by button, hides the answer, and keeps its question and feedback", async (t) => {
  const page = await open(t, "panels=controls,timeline,why,score,code,tables,predict&speed=max");
  const says = (text) => page.locator(".exercise p", { hasText: text }).waitFor();
  await press(page, "Tables");
  await press(page, "Play");
  await says("How far back");
  assert.doesNotMatch(await page.locator(".stage").innerText(), /8,365|4,157/);
  await page.locator(".lane").nth(1).locator(".board").click();
  await page.locator(".lane").nth(1).getByRole("gridcell").first().focus();
  await page.getByRole("gridcell").nth(6).click();
  await says(/^Right\. It goes back to r1c7/);
  await page.keyboard.press("Enter");

  await says("Which digit does it try next in r1c7?");
  assert.equal((await page.locator(".why").first().textContent()).trim(), "Naive: Undo 8 in r1c7.");
  await press(page, "2");
  await says(/^Not this time\. 9 is next/);
  await page.getByText("1 of 2 right").waitFor();
});
