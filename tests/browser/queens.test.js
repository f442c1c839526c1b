import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import {
  assertAccessible,
  choose,
  follow,
  PHONE,
  playerState,
  press,
  snapshot,
  untilAddress,
  untilStep,
  usePage,
} from "../support/page.js";
import { releaseOnly } from "../support/release.js";

const open = usePage();
const SMALL = "3......31.3..314";

async function solutionMark(page, step, steps) {
  const { x, y, width, height } = await page.locator(".plot").first().boundingBox();
  return [x + ((step - 0.5) / steps) * width + 3, y + height - 3];
}

test("the Puzzle menu leads to queens, to all their solutions, and back to the Sudoku", async (t) => {
  const page = await open(t, `puzzle=${SMALL}&strategies=book,naive`);
  await choose(page, "Puzzle", "4 queens");
  await page.getByText("works only on Sudoku were left out").waitFor();
  await press(page, "Dismiss");
  const lane = { strategy: "naive", board: "queens:.,.,.,.", placements: 0, undos: 0 };
  assert.deepEqual((await playerState(page)).lanes, [{ ...lane, outcome: null }]);

  await press(page, "Puzzle");
  await page.getByLabel("Find all solutions").check();
  await page.keyboard.press("Escape");
  await untilAddress(page, /puzzle=queens:4&strategies=naive&all-solutions/);
  await page.mouse.click(...(await solutionMark(page, 20, 32)));
  await untilStep(page, 20);
  assert.equal(await page.locator("[part=solutions]").textContent(), "2 solutions");
  await page.keyboard.press("i");
  await untilStep(page, 12);
  const [{ board, solutions }] = (await playerState(page)).lanes;
  assert.deepEqual([board, solutions], ["queens:2,4,1,3", 1]);

  await page.reload();
  await choose(page, "Puzzle", "Back to the Sudoku");
  const { puzzle, strategies } = await snapshot(page);
  assert.deepEqual([puzzle, strategies], [SMALL, "book,naive"]);
});

describe("further cases", releaseOnly, () => {
  test("four queens can be practised by pointer and keyboard, and read by a screen reader", async (t) => {
    const page = await open(t, "puzzle=queens:4&strategies=naive&panels=why,tree,practice");
    const square = (name) => page.getByRole("gridcell", { name });
    await square("r1c1: empty").click();
    await square("r2c2: attacked").click();
    await page.getByText("The queen in row 1 attacks that square.").first().waitFor();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
    await square("r3c4: dead end").waitFor();
    await square("r2c3: queen, more to try, attacker").waitFor();
    await page.getByRole("treeitem", { name: "Dead end: row 3 has no square left" }).waitFor();
    await assertAccessible(page);
    await page.keyboard.press("u");
    await untilStep(page, 3);
  });

  test("on a phone, twenty queens get the whole width, and a finger finds a solution", async (t) => {
    const race = "puzzle=queens:20&panels=controls,timeline,why,score";
    const page = await open(t, race, { viewport: PHONE, hasTouch: true });
    assert.ok((await page.locator(".board").first().boundingBox()).width > 300);
    await follow(page, "puzzle=queens:4&strategies=naive&all-solutions&panels=timeline");
    const [x, y] = await solutionMark(page, 12, 32);
    await page.touchscreen.tap(x + 9, y - 20);
    await untilStep(page, 12);
  });

  test("what needs a Sudoku says so, and keeps the last one", async (t) => {
    const page = await open(t, `puzzle=${SMALL}`);
    await choose(page, "Puzzle", "8 queens");
    await page.keyboard.press("e");
    await page.getByText("N-Queens has no givens to edit.").waitFor();
    await press(page, "Dismiss");
    await press(page, "Panels");
    assert.equal(await page.getByLabel(/Tables|Singles|Norvig|book’s code/).count(), 0);
    await page.keyboard.press("Escape");
    await choose(page, "More", "Check");
    await page.getByText("Check works on Sudoku only").waitFor();
    await press(page, "Dismiss");
    await press(page, "Share");
    const link = await page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
    assert.ok(link.includes(`puzzle=${SMALL}`));
    await page.keyboard.press("Escape");
    for (const view of ["Your solver", "Lab", "Race"]) await press(page, view);
    assert.equal((await snapshot(page)).puzzle, "queens:8");
  });

  test("a link that asks for a fresh chessboard opens the only one, and says so", async (t) => {
    const page = await open(t, "lesson=four-queens&fresh");
    await page.getByText("one puzzle of each size").waitFor();
    await untilAddress(page, /^#puzzle=queens:4(?!.*fresh)/);
  });

  test("a tag, a picture and a worksheet all have the chessboard", async (t) => {
    const page = await open(t, "puzzle=queens:4&strategies=naive&all-solutions&step=12");
    await press(page, "Share");
    const tag = await page.getByRole("textbox", { name: "Tag" }).inputValue();
    assert.match(tag, /puzzle="queens:4" strategies="naive" all-solutions step="12"/);
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "SVG")]);
    assert.equal(download.suggestedFilename(), "undoku-queens-4-all-solutions-step-12.svg");
    const picture = readFileSync(await download.path(), "utf8");
    assert.equal(picture.match(/<polygon/g).length, 4);
    assert.match(picture, /1 solution/);

    await follow(page, "view=worksheet&sheet-size=queens:4&sheet-all");
    const key = page.locator(".sheet.key");
    await key.getByRole("columnheader", { name: "Column" }).first().waitFor();
    assert.equal(await key.locator("polygon").count(), 4);
    assert.deepEqual(await key.locator(".totals b").allTextContents(), ["16", "16", "2"]);
    assert.doesNotMatch(await key.textContent(), /cell|digit/i);
    await page.getByRole("combobox", { name: "Board" }).selectOption("queens:8");
    await page.getByText("more than the 70 steps that fit on a page").waitFor();
  });
});
