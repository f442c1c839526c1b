import assert from "node:assert/strict";
import { test } from "node:test";
import { playerState, press, seek, untilStep, usePage } from "../support/page.js";
import { LONG_RUN } from "../support/puzzles.js";

const open = usePage();

/** The screen position of a point of the first lane's tree, given from 0 to 1. */
async function pointAt(page, across, down) {
  const { x, y, width, height } = await page.locator(".plot").first().boundingBox();
  return [x + across * width, y + down * height];
}

test("pointing at a bar names it and its cost, and a click goes there", async (t) => {
  const page = await open(t, "strategies=naive");
  await press(page, "Enlarge the search tree");
  await page.getByRole("button", { name: "Shrink the search tree" }).waitFor();
  await page.mouse.move(...(await pointAt(page, 0.9, 0.01)));
  await page.getByText("4 in r1c3: kept, in the solution").waitFor();
  await page.mouse.move(...(await pointAt(page, 0.3, 0.01)));
  await page.getByText("2 in r1c3: wrong, 1,874 undos").waitFor();
  await page.mouse.click(...(await pointAt(page, 0.3, 0.01)));
  await untilStep(page, 667);
});

test("dragging scrubs", async (t) => {
  const page = await open(t);
  await page.mouse.move(...(await pointAt(page, 0.1, 0.5)));
  await page.mouse.down();
  await page.mouse.move(...(await pointAt(page, 0.5, 0.5)), { steps: 3 });
  await page.mouse.up();
  assert.ok(Math.abs((await playerState(page)).step - 8365 / 2) < 25);
});

test("the jumps find dead ends, the end of a guess and the costliest one", async (t) => {
  const page = await open(t);
  const jumps = [
    ["Next dead end", 5],
    ["n", 8],
    ["n", 17],
    ["Previous dead end", 8],
    ["Costliest guess", 667],
    ["Skip this guess", 4414],
  ];
  for (const [control, step] of jumps) {
    await (control.length === 1 ? page.keyboard.press(control) : press(page, control));
    await untilStep(page, step);
  }
  assert.equal(await page.locator(".toast").textContent(), "2 in r1c3: wrong, 1,874 undos");
  await seek(page, Infinity);
  await press(page, "Next dead end");
  await page.locator(".toast", { hasText: "There is no later dead end." }).waitFor();
});

test("138 million steps zoom down to labelled placements", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      globalThis.labels = new Set();
      CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
        if (text.includes(" in ")) labels.add(text);
        fillText.call(this, text, ...rest);
      };
    });
  const page = await open(t, `puzzle=${LONG_RUN}&step=90000000`, { prepare });
  await page.getByText("138,350,568 steps").waitFor();
  assert.equal(await page.evaluate(() => labels.size), 0);
  for (let zoom = 0; zoom < 26; zoom++) await page.keyboard.press("+");
  await page.getByText("steps 89,999,997–90,000,003").waitFor();
  const [label] = /\d in r\dc\d/.exec(await page.locator(".why").first().textContent());
  await page.waitForFunction((wanted) => labels.has(wanted), label);

  await seek(page, 500);
  assert.match(await page.locator(".extent").first().textContent(), /^steps 49\d–50\d$/);
  await press(page, "Whole run");
  await page.getByText("138,350,568 steps").waitFor();
});

test("each kind of step has its own sentence", async (t) => {
  const page = await open(t, "strategies=naive");
  const sentences = {
    0: "Nothing placed yet. There are 51 empty cells to fill.",
    1: "Place 1 in r1c3: try 1 of these 3: 1, 2, 4.",
    5: "Dead end: nothing fits r1c9. After 9 in r1c8 (forced), its row, column and box hold all nine digits.",
    6: "Undo 9 in r1c8: it led straight to a dead end, and nothing else is left to try here.",
    7: "Undo 8 in r1c7: everything under it failed (2 undos), so 9 is tried here next.",
    15: "Place 2 in r2c2: try 1 of these 3: 2, 4, 7.",
    14: "Place 8 in r1c9: the only candidate, given the guesses so far.",
    8365: "Solved at step 8,365. The board is full, after 4,157 undos.",
  };
  for (const [step, sentence] of Object.entries(sentences)) {
    await seek(page, Number(step));
    assert.equal(await page.locator(".why").textContent(), sentence);
  }
});

test("a digit's only place, and a digit with none, are told as such", async (t) => {
  const single = await open(t, `puzzle=${LONG_RUN}&strategies=singles&step=1`);
  assert.match(
    await single.locator(".why").textContent(),
    /^Place (\d) in r\dc\d: the only place for \1 in (row|column|box) \d, with no guess so far\.$/,
  );
  const noFour =
    "......4...........................4......................4......4...............2";
  const stuck = await open(t, `puzzle=${noFour}&strategies=singles`);
  assert.match(await stuck.locator(".why").textContent(), /^Dead end: 4 has no place in row 9\./);
});
