import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { compare, init, solve } from "../../lib/api.js";
import {
  choose,
  PHONE,
  PROJECTOR,
  playerState,
  press,
  untilState,
  usePage,
} from "../support/page.js";
import { CLASSIC, LONG_RUN } from "../support/puzzles.js";
import { releaseOnly } from "../support/release.js";

await init();
const open = usePage();
const puzzleOf = async (page) => (await playerState(page)).lanes[0].board;
const cell = (page, index) => page.getByRole("dialog").getByRole("gridcell").nth(index);
const untilNew = (page) => untilState(page, (state, old) => state.lanes[0].board !== old, CLASSIC);

function paste(page, text) {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", pasted);
    document.activeElement.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true }),
    );
  }, text);
}

test("typing shows conflicts and the verdict at once, and Backspace takes it back", async (t) => {
  const page = await open(t);
  await choose(page, "Puzzle", "Edit or paste");
  await page.keyboard.type("535");
  assert.equal(await cell(page, 0).textContent(), "r1c1: 5, given, clashes");
  assert.equal(await page.locator(".editor-verdict").textContent(), "31 givens · the givens clash");
  assert.equal((await playerState(page)).lanes[0].outcome, "conflict");
  await page.keyboard.press("Backspace");
  assert.equal(await puzzleOf(page), CLASSIC);
  await page.keyboard.type("1");
  assert.equal(await page.locator(".verdict").textContent(), "31 givens · no solution");
});

test("the digit pad works by touch on a phone", async (t) => {
  const page = await open(t, "", { viewport: PHONE, hasTouch: true });
  await choose(page, "Puzzle", "Edit or paste");
  await cell(page, 2).tap();
  await page.getByRole("button", { name: "4", exact: true }).tap();
  await cell(page, 0).tap();
  await page.getByRole("button", { name: "Erase" }).tap();
  assert.equal(await puzzleOf(page), `.34${CLASSIC.slice(3)}`);
});

test("a pasted puzzle opens, and a faulty one loses nothing", async (t) => {
  const page = await open(t);
  const faulty = LONG_RUN.match(/.{9}/g).with(4, "<b>").join("\n");
  await paste(page, faulty);
  await page.locator(".notice .fault", { hasText: /^Line \d/ }).waitFor();
  assert.equal(await puzzleOf(page), CLASSIC);
  await choose(page, "Puzzle", "Edit or paste");
  assert.equal(await page.getByRole("textbox").inputValue(), faulty);

  await page.getByRole("textbox").fill(LONG_RUN.match(/.{9}/g).join("\n"));
  await press(page, "Use this text");
  await untilNew(page);
  assert.equal(await puzzleOf(page), LONG_RUN);

  await page.keyboard.type("9");
  await page.getByRole("textbox").press("Space");
  assert.equal(await puzzleOf(page), `9${LONG_RUN.slice(1)}`);
});

test("a dropped file opens", async (t) => {
  const page = await open(t);
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "puzzle.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, `# a title\n${LONG_RUN}\n`);
  await untilNew(page);
  assert.equal(await puzzleOf(page), LONG_RUN);
});

test("New puzzle meets a named goal or a difficulty", async (t) => {
  const page = await open(t);
  await press(page, "Puzzle");
  await press(page, /^An upset/);
  await untilNew(page);
  const [naive, optimized] = compare(await puzzleOf(page));
  assert.ok(naive.undos <= 200 && optimized.undos >= 500);
  assert.equal(solve(await puzzleOf(page)).verdict, "unique");

  await press(page, "Puzzle");
  await press(page, "Medium");
  await page.locator(".verdict", { hasText: "one solution · medium" }).waitFor();
});

describe("further cases", releaseOnly, () => {
  test("a new puzzle that takes a while shows its progress, and can be cancelled", async (t) => {
    const page = await open(t);
    for (const isCancelled of [true, false]) {
      // The generator's slices wait for a message, so holding that makes it slow on any machine.
      await page.evaluate(() => {
        const { postMessage } = MessagePort.prototype;
        const held = [];
        MessagePort.prototype.postMessage = function hold() {
          held.push(this);
        };
        window.release = () => {
          MessagePort.prototype.postMessage = postMessage;
          for (const port of held) port.postMessage(null);
        };
      });
      await choose(page, "Puzzle", "Any puzzle");
      await page.getByRole("progressbar", { name: "Looking for such a puzzle…" }).waitFor();
      if (isCancelled) await press(page, "Cancel");
      await page.evaluate(() => release());
      await page.getByRole("dialog").waitFor({ state: "detached" });
      assert.equal((await puzzleOf(page)) === CLASSIC, isCancelled);
    }
  });

  test("Solve at once leaves the puzzle alone, and Clear can be undone", async (t) => {
    const page = await open(t);
    await choose(page, "Puzzle", "Solve at once");
    assert.equal(await cell(page, 2).textContent(), "r1c3: 4, placed");
    assert.equal(await puzzleOf(page), CLASSIC);
    await press(page, "Clear");
    assert.equal(await page.locator(".verdict").textContent(), "0 givens · more than one solution");
    await press(page, "Undo");
    assert.equal(await puzzleOf(page), CLASSIC);
  });

  test("a paste that the editor refuses is told in view, on any screen", async (t) => {
    const page = await open(t);
    await page.keyboard.press("e");
    for (const viewport of [PROJECTOR, PHONE]) {
      await page.setViewportSize(viewport);
      await page.getByRole("textbox").fill("12345");
      await press(page, "Use this text");
      const { y, height } = await page.getByRole("dialog").getByRole("alert").boundingBox();
      assert.ok(y >= 0 && y + height <= viewport.height, `${y}`);
    }
  });

  test("pasting several puzzles offers a choice", async (t) => {
    const page = await open(t);
    await paste(page, `${CLASSIC}\n${LONG_RUN}`);
    await press(page, /^Puzzle 2 17 givens/);
    await untilNew(page);
    assert.equal(await puzzleOf(page), LONG_RUN);
  });

  test("custom ranges are met, refused with a cause, or cancelled", async (t) => {
    const page = await open(t);
    await press(page, "Puzzle");
    await press(page, "Custom ranges…");
    await page.getByLabel("Givens: at most").fill("16");
    await press(page, "Generate");
    await page.getByText("No puzzle has that many clues").waitFor();

    await page.getByLabel("Givens: at most").fill("21");
    assert.equal(await page.getByText("No puzzle has that many clues").count(), 0);
    await page.reload();
    await choose(page, "Puzzle", "Custom ranges…");
    assert.equal(await page.getByLabel("Givens: at most").inputValue(), "21");
    // In one task, so that the search cannot end between the two clicks.
    await page.locator(".custom").evaluate(async (form) => {
      await form.requestSubmit();
      form.querySelector(".job button").click();
    });
    await page.getByText("Cancelled.").waitFor();
    assert.equal(await puzzleOf(page), CLASSIC);

    await page.getByLabel("Givens: at least").fill("40");
    await page.getByLabel("Givens: at most").fill("40");
    await page.getByLabel("Naive undos: at least").fill("30");
    await press(page, "Generate");
    await untilNew(page);
    assert.equal((await puzzleOf(page)).replaceAll(".", "").length, 40);
    assert.ok(compare(await puzzleOf(page))[0].undos >= 30);
  });

  test("a text of several puzzles can be typed in, and offers its choice by a button", async (t) => {
    const page = await open(t);
    await choose(page, "Puzzle", "Edit or paste");
    const box = page.locator(".editor textarea");
    await box.fill(`${CLASSIC}\n${LONG_RUN}\n`);
    await box.pressSequentially("# a");
    assert.match(await box.inputValue(), /\n# a$/);
    await press(page, "Use this text");
    await press(page, /^Puzzle 2/);
    await untilState(page, (state, puzzle) => state.lanes[0].board === puzzle, LONG_RUN);
  });

  test("a custom range that runs backwards is refused in the form's own words", async (t) => {
    const page = await open(t);
    await press(page, "Puzzle");
    await press(page, /^Custom ranges/);
    await page.getByLabel("Naive undos: at least").fill("20");
    const most = page.getByLabel("Naive undos: at most");
    await most.fill("10");
    await press(page, "Generate");
    await page.getByText(/can’t be less/).waitFor();

    // A strategy's row comes and goes with its tick, and its range goes with it.
    const dialog = page.getByRole("dialog");
    await press(page, "Strategies");
    await dialog.getByRole("checkbox", { name: "Singles" }).check();
    await dialog.getByRole("checkbox", { name: "Naive" }).uncheck();
    await page.keyboard.press("Escape");
    assert.equal(await page.getByLabel("Optimized undos: at most").inputValue(), "");
    await page.getByLabel("Singles undos: at most").fill("0");
    await press(page, "Generate");
    await untilNew(page);
    assert.equal(compare(await puzzleOf(page), { strategies: ["singles"] })[0].undos, 0);
  });

  test("typing goes on in the grid after a click on Clear or the pad", async (t) => {
    const page = await open(t);
    await choose(page, "Puzzle", "Edit or paste");
    await press(page, "Clear");
    await page.keyboard.type("12");
    await press(page, "3");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.type("4");
    assert.equal(await puzzleOf(page), "1234".padEnd(81, "."));
  });
});
