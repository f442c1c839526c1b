// A seeded walk of ordinary actions in two tabs. After each, nothing on show may be stale, and at
// the end all that was made must be within reach.

import assert from "node:assert/strict";
import { test } from "node:test";
import { drop } from "../support/batch.js";
import {
  choose,
  follow,
  nextFrame,
  playerState,
  press,
  untilState,
  usePage,
} from "../support/page.js";
import { randomFrom } from "../support/random.js";
import { isReleaseRun } from "../support/release.js";
import { codeOnShow, editor, reachableTexts, replaceCode, untilTitled } from "../support/solver.js";
import { paste } from "../support/views.js";

const open = usePage();
const SMALL = "3......31.3..314";
const PRACTICE = `puzzle=${SMALL}&strategies=naive,optimized&panels=controls,why,practice`;
const CLASH_LOG = [SMALL, `33${SMALL.slice(2)}`, `332${SMALL.slice(3)}`].join("\n");
const logBox = (page) => page.locator("#solver-log");

async function toSolver(page, mode) {
  const view = await page.locator("nav > [aria-current]").textContent();
  if (view !== "Your solver") await press(page, "Your solver");
  await page.locator(".solver .run").waitFor();
  const isLog = await logBox(page).isVisible();
  if (isLog !== (mode === "log"))
    await press(page, isLog ? /^Back to the editor/ : /Another language/);
  await (mode === "log" ? logBox(page) : editor(page)).waitFor();
}

async function toPuzzleEditor(page) {
  await follow(page, `puzzle=${SMALL}`);
  await choose(page, "Puzzle", "Edit or paste");
}

async function traverse(page, direction) {
  const can = direction === "goBack" ? "canGoBack" : "canGoForward";
  if (await page.evaluate((name) => navigation[name], can)) await page[direction]();
}

/** Each is given the tab, a word that nothing else has, and the record of what has been made. */
const ACTIONS = {
  async type(page, word, made) {
    await toSolver(page, "python");
    await editor(page).press("ControlOrMeta+End");
    await page.keyboard.insertText(`\n# ${word}`);
    made.code.push(word);
  },
  async typeOver(page, word, made) {
    await toSolver(page, "python");
    await replaceCode(page, `# ${word}`);
    made.code.push(word);
  },
  async example(page) {
    await toSolver(page, "python");
    await choose(page, "Examples", "Exercise 1");
  },
  async dropCode(page, word, made) {
    await toSolver(page, "log");
    await drop(page, "solver.py", `def ${word}(): pass`);
    await page.locator(".cm-line", { hasText: word }).waitFor();
    made.code.push(word);
  },
  async pasteCode(page, word, made) {
    await toSolver(page, "python");
    await paste(page, `def ${word}(): pass`);
    await page.locator(".cm-line", { hasText: word }).waitFor();
    made.code.push(word);
  },
  async review(page, word, made) {
    await toSolver(page, "log");
    await logBox(page).fill(`${word}\n${CLASH_LOG}`);
    await press(page, "Review");
    await untilTitled(page, "It kept two 3s");
    made.logs.push(word);
    made.judged.set(page, `${word}\n${CLASH_LOG}`);
  },
  async typeInLog(page, word, made) {
    await toSolver(page, "log");
    await logBox(page).fill(`${await logBox(page).inputValue()}\n${word}`);
    made.logs.push(word);
  },
  async slip(page, _word, made) {
    await follow(page, PRACTICE);
    await page.getByRole("gridcell").nth(1).focus();
    await page.keyboard.press("3");
    await page.locator(".exercise", { hasText: "3 is already in this row" }).waitFor();
    made.slips++;
  },
  async typePuzzle(page, word, made) {
    await toPuzzleEditor(page);
    await page.locator(".editor textarea").press("ControlOrMeta+End");
    await page.keyboard.insertText(word);
    made.puzzles.push(word);
    await page.reload();
  },
  switchView: (page) => press(page, "Lab").then(() => press(page, "Your solver")),
  switchLanguage: (page) => press(page, "中文").then(() => press(page, "English")),
  reload: (page) => page.reload(),
  back: (page) => traverse(page, "goBack"),
  forward: (page) => traverse(page, "goForward"),
};

/** Too slow for a quick run, as it loads Python. */
async function run(page, _word, made) {
  await toSolver(page, "python");
  made.judged.set(page, await codeOnShow(page));
  await press(page, "Run");
  await page.locator("[data-verdict]").waitFor();
}

async function assertNothingStale(page, made) {
  await page.evaluate(() => document.querySelector("undoku-player").ready);
  await nextFrame(page);
  const title = page.locator(".solver .headline:not([data-old]) h2");
  if (!(await title.isVisible()) || /^See where/.test(await title.textContent())) return;
  const isLog = await logBox(page).isVisible();
  assert.equal(
    isLog ? await logBox(page).inputValue() : await codeOnShow(page),
    made.judged.get(page),
  );
}

async function assertNothingLost(page, made) {
  const assertAllIn = (words, texts) =>
    assert.deepEqual(
      words.filter((word) => !texts.join().includes(word)),
      [],
    );
  await page.reload();
  await toSolver(page, "python");
  assertAllIn(made.code, await reachableTexts(page));
  await toSolver(page, "log");
  assertAllIn(made.logs, await reachableTexts(page));

  await toPuzzleEditor(page);
  const texts = [await page.locator(".editor textarea").inputValue()];
  if (made.puzzles.length > 0) await press(page, /^Puzzles typed earlier/);
  assertAllIn(made.puzzles, [
    ...texts,
    ...(await page.locator(".puzzle-list code").allTextContents()),
  ]);

  await follow(page, PRACTICE);
  await page.locator(".exercise").waitFor();
  while (await page.getByRole("button", { name: "Show me" }).isVisible()) {
    const { step } = await playerState(page);
    await press(page, "Show me");
    // After the last step the button goes, but only with the next frame.
    await untilState(page, (state, before) => state.step > before, step);
  }
  if (made.slips > 0)
    await page.locator(".exercise", { hasText: `repeated digit ×${made.slips}` }).waitFor();
}

for (const seed of isReleaseRun ? [11, 222] : [7]) {
  test(`nothing is lost or stale on walk ${seed}`, async (t) => {
    const { below } = randomFrom(seed);
    const actions = Object.entries({ ...ACTIONS, ...(isReleaseRun && { run }) });
    const tabs = [await open(t, "view=solver")];
    const made = { code: [], logs: [], puzzles: [], slips: 0, judged: new Map() };
    let [page] = tabs;
    // Drawn without replacement, so that even a short walk has every action.
    const deck = isReleaseRun ? [...actions, ...actions] : actions;
    while (deck.length > 0) {
      if (below(3) === 0) {
        tabs[1] ??= await page.context().newPage();
        if (tabs[1].url() === "about:blank") await tabs[1].goto(page.url());
        page = tabs.find((tab) => tab !== page);
        await page.bringToFront();
        await assertNothingStale(page, made);
      }
      const [[name, act]] = deck.splice(below(deck.length), 1);
      t.diagnostic(`tab ${tabs.indexOf(page) + 1}: ${name}`);
      await act(page, `made_${deck.length}_here`, made);
      await assertNothingStale(page, made);
    }
    await assertNothingLost(page, made);
  });
}
