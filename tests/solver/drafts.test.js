// A student's code and logs are kept, and nothing but a log is judged as one. None of this needs Python.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { download, drop } from "../support/batch.js";
import { assertAccessible, choose, press, snapshot, usePage } from "../support/page.js";
import { CLASSIC } from "../support/puzzles.js";
import { isReleaseRun, releaseOnly } from "../support/release.js";
import {
  codeOnShow,
  editor,
  fromDrafts,
  RIGHT,
  reachableTexts,
  replaceCode,
  untilTitled,
} from "../support/solver.js";
import { paste } from "../support/views.js";

const open = usePage();
const SOLVER = "view=solver&lang=en";
const MINE = "def mine(): pass  # why?";
const SMALL = "3......31.3..314";
const CLASH_LOG = ["..", "6.", "62"].map((start) => `53${start}${CLASSIC.slice(4)}`).join("\n");
const untilCode = (page, text) => page.locator(".cm-line", { hasText: text }).first().waitFor();

test("an example, a file, a paste and a second tab each leave a student's code whole", async (t) => {
  const page = await open(t, SOLVER);
  await editor(page).pressSequentially(MINE);
  await choose(page, "Examples", "A right solver");
  await page.reload();
  assert.equal(await codeOnShow(page), RIGHT);
  await page.goBack();
  await untilCode(page, "mine");

  await drop(page, "homework.py", "def dropped(): pass\r\n");
  await untilCode(page, "dropped");
  // Undo must not reach into the draft before.
  await editor(page).press("ControlOrMeta+z");
  await paste(page, "for cell in cells:\n    pass\n");
  await untilCode(page, "for cell");
  const homework = "for cell in cells:\n    pass\ndef dropped(): pass\n";
  await press(page, /^Drafts: /);
  assert.deepEqual(await download(page, "Download"), { name: "homework.py", text: homework });

  const other = await page.context().newPage();
  await other.goto(page.url());
  await untilCode(other, "dropped");
  await replaceCode(other, "def second(): pass");
  await page.getByText("is now kept as “homework.py (2)”").waitFor();
  await Promise.all([page.reload(), other.reload()]);
  assert.deepEqual(
    [await codeOnShow(page), await codeOnShow(other)],
    [homework, "def second(): pass"],
  );

  // The walk reads earlier versions in a quick run too.
  if (!isReleaseRun) return;
  await fromDrafts(page, "My solver");
  await replaceCode(page, "oops");
  await fromDrafts(page, "Earlier versions");
  await page.getByLabel("Name").fill("<b>first</b>");
  await assertAccessible(page);
  await press(page, "Restore this version");
  assert.equal(await codeOnShow(page), MINE);
  assert.ok((await reachableTexts(page)).includes("oops"));

  await fromDrafts(page, "<b>first</b>");
  await fromDrafts(page, "Earlier versions");
  await press(page, "Delete this draft…");
  await press(page, "Delete");
  assert.ok(!(await reachableTexts(page)).includes(MINE));
});

test("version 1 of saved code opens, and full storage is told before anything is typed", async (t) => {
  const page = await open(t, "lang=en");
  await page.evaluate((code) => {
    localStorage.setItem("undoku-solver-code", code);
    for (let size = 2 ** 23, index = 0; size >= 1; ) {
      try {
        localStorage.setItem(`other-${index++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  }, RIGHT);
  await press(page, "Your solver");
  await page.locator(".storage-warning", { hasText: "storage is full" }).waitFor();
  assert.equal(await codeOnShow(page), RIGHT);
  assert.equal(await page.evaluate(() => localStorage.getItem("undoku-solver-code")), RIGHT);

  await page.evaluate(() => localStorage.removeItem("other-1"));
  await editor(page).pressSequentially("#");
  await page.locator(".storage-warning").waitFor({ state: "detached" });
  await page.reload();
  assert.equal(await codeOnShow(page), `#${RIGHT}`);
});

test(
  "refused storage is told at once, and the page asks before it drops the work",
  releaseOnly,
  async (t) => {
    const refuse = () =>
      Object.defineProperty(window, "localStorage", { get: () => undefined.storage });
    const page = await open(t, SOLVER, { prepare: (page) => page.addInitScript(refuse) });
    await page.locator(".storage-warning", { hasText: "doesn’t let Undoku save" }).waitFor();
    await editor(page).pressSequentially("x = 1");
    await choose(page, "Examples", "Exercise 1");
    await fromDrafts(page, "My solver");
    const [asked] = await Promise.all([
      page.waitForEvent("dialog"),
      page.close({ runBeforeUnload: true }),
    ]);
    await asked.dismiss();
    assert.equal(await codeOnShow(page), "x = 1");
  },
);

test("a solver that is dropped on the race opens under its file's name", releaseOnly, async (t) => {
  const page = await open(t, "lang=en");
  await drop(page, "week3.py", RIGHT);
  await press(page, "Open it in Your solver");
  await page.getByRole("button", { name: "Drafts: week3.py" }).waitFor();
  assert.equal(await codeOnShow(page), RIGHT);
});

test("a puzzle or a program is not judged as a log, and a log's verdict stays with it", async (t) => {
  const page = await open(t, SOLVER);
  await editor(page).waitFor();
  await drop(
    page,
    "task.txt",
    `Homework 3\nSolve this by backtracking:\n\n${SMALL}\n\nIt is due on Friday.`,
  );
  await page.getByText("now on the board").waitFor();
  assert.equal((await snapshot(page)).puzzle, SMALL);
  await drop(page, "puzzles.txt", `${CLASSIC}\n${[...CLASSIC].reverse().join("")}\n`);
  await page.locator("dialog .puzzle-list").waitFor();
  await page.keyboard.press("Escape");

  await drop(page, "out.txt", `Solving\n${CLASH_LOG}`);
  await untilTitled(page, "It kept two 6s in one box");
  await page
    .getByText("Read 3 boards from lines 2–4 of out.txt, and skipped 1 other line.")
    .waitFor();
  await press(page, "Remove");
  await untilTitled(page, "See where");

  const box = page.locator("#solver-log");
  const review = async (text, title) => {
    await box.fill(text);
    await press(page, "Review");
    await untilTitled(page, title);
  };
  const rows = CLASSIC.replaceAll(".", "0")
    .match(/.{9}/g)
    .map((row) => `{${[...row]}}`);
  await review(
    `public class Solver {\n  int[][] board = {${rows.join(",\n")}};\n}`,
    "source, not a log",
  );
  await review(CLASSIC, "a puzzle, not a log");
  await review("Segmentation fault", "can’t be read as a log");
  await review(CLASH_LOG, "It kept two 6s");
  await box.pressSequentially("?");
  await page.locator(".old-result").waitFor();
  await press(page, "Back to the editor");
  await untilTitled(page, "See where");
  await page.goto(`${page.url()}&from=log`);
  await page.reload();
  assert.equal((await box.inputValue()).replace("?", ""), CLASH_LOG);
});

describe("further cases", releaseOnly, () => {
  test("a verdict goes when its box is emptied, and comes back with Undo", async (t) => {
    const page = await open(t, `${SOLVER}&from=log`);
    const box = page.locator("#solver-log");
    await box.fill(CLASH_LOG);
    await press(page, "Review");
    await untilTitled(page, "It kept two 6s");
    await box.press("ControlOrMeta+a");
    await box.press("Delete");
    await untilTitled(page, "See where");
    assert.equal(await page.locator(".old-result").count(), 0);
    await box.press("ControlOrMeta+z");
    await untilTitled(page, "It kept two 6s");
  });
});
