// Running Python in the view "Your solver". Each Run starts an interpreter, which is what takes the time.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { inRoot } from "../../scripts/support/paths.js";
import { drop } from "../support/batch.js";
import { assertAccessible, choose, PHONE, press, usePage } from "../support/page.js";
import { CLASSIC } from "../support/puzzles.js";
import { isReleaseRun, releaseOnly } from "../support/release.js";
import {
  codeOnShow,
  editor,
  RIGHT,
  reachableTexts,
  replaceCode,
  untilTitled,
} from "../support/solver.js";
import { paste } from "../support/views.js";

const open = usePage();
const WITHOUT_NINE = RIGHT.replace("range(1, 10)", "range(1, 9)");
const ENDLESS = "def solve(board):\n    n = 0\n    while True:\n        n += 1\n";

const verdict = (page) => page.locator("[data-verdict]");
const player = (page) => page.locator(".solver undoku-player");

async function run(page) {
  await press(page, "Run");
  return verdict(page).getAttribute("data-verdict");
}

test("one Run finds a pasted solver's faulty line, and the verdict stays with that code", async (t) => {
  const requests = [];
  const prepare = (page) => page.on("request", (request) => requests.push(request.url()));
  const page = await open(t, "lang=en", { prepare });
  await paste(page, WITHOUT_NINE);
  await press(page, "Open it in Your solver");
  assert.equal(await codeOnShow(page), WITHOUT_NINE);
  assert.deepEqual(
    requests.filter((url) => url.includes("python-")),
    [],
  );

  assert.equal(await run(page), "wrong");
  assert.match(await verdict(page).getAttribute("data-lines"), /^6\b/);
  assert.equal((await page.locator(".lit.at-fault").textContent()).trim(), "for d in range(1, 9):");
  assert.doesNotMatch(page.url(), /Solution|range/);
  assert.equal(await page.locator(".suspects pre").first().isVisible(), false);
  await page.getByText("Show a fix").first().click();
  assert.equal(await page.locator(".suspects pre").first().textContent(), "for d in range(1, 10):");

  await editor(page).press("#");
  await page.locator(".old-result").waitFor();
  assert.equal(await page.locator("[data-verdict], [data-lines], .lit").count(), 0);
  await editor(page).press("ControlOrMeta+z");
  assert.equal(await verdict(page).getAttribute("data-verdict"), "wrong");

  // The rest is slow, and takes two more runs of Python.
  if (!isReleaseRun) return;
  await assertAccessible(page);

  await press(page, "Watch it on your puzzle");
  await page.locator(".lit:not(.at-fault)", { hasText: "board[r][c] = " }).waitFor();
  await press(page, /^Race it against/);
  const lanes = await player(page).evaluate(async (element) => {
    await element.seek(Infinity);
    return element.state.lanes.map(({ strategy, placements }) => [strategy, placements]);
  });
  assert.deepEqual(lanes, [
    ["log", 48],
    ["naive", 4208],
  ]);
  await press(page, "Back to the review");
  await press(page, "Go to the mistake");
  await page.locator(".lit.at-fault").waitFor();
  await press(page, "中文");
  await untilTitled(page, /\p{Script=Han}/u);
  await press(page, "English");

  // Run leaves the keys with the editor, and an example that is opened meanwhile gets no verdict.
  await press(page, "Run");
  await page.keyboard.insertText("# one\n# two\n");
  assert.equal((await codeOnShow(page)).replace("# one\n# two\n", ""), WITHOUT_NINE);
  await choose(page, "Examples", "A right solver");
  await untilTitled(page, "See where");
  assert.equal(await run(page), "right");
  assert.equal(await verdict(page).getAttribute("data-lines"), null);
  assert.equal(await player(page).evaluate((element) => element.snapshot.puzzle), CLASSIC);
});

test("a stopped run names its loop, and what it printed stays text", releaseOnly, async (t) => {
  const page = await open(t, "view=solver&lang=en");
  await replaceCode(page, `print("<b>hello</b>")\n${ENDLESS}`);
  await press(page, "Run");
  // The page presses Stop itself: on a busy machine, the run could end before a click arrived.
  await page.waitForFunction(() => {
    const hasPrinted = document.querySelector(".printed")?.textContent.includes("<b>hello</b>");
    if (hasPrinted) document.querySelector(".solver .job button").click();
    return hasPrinted;
  });
  assert.equal(await verdict(page).getAttribute("data-verdict"), "unknown");
  assert.match(await verdict(page).textContent(), /You stopped it.*loop that starts on line 4/s);
  assert.equal((await page.locator(".lit").textContent()).trim(), "while True:");
});

test("pasted code is repaired on request, and its call can be edited", releaseOnly, async (t) => {
  const page = await open(t, "view=solver&lang=en");
  const damaged = RIGHT.replaceAll('"."', "“.”");
  await replaceCode(page, damaged);
  assert.equal(await run(page), "unknown");
  await press(page, "Repair the pasted code");
  await page.locator("[data-verdict=right]").waitFor();

  const call = page.getByLabel("Called as");
  await call.fill("Solution().nothing()");
  await page.locator(".old-result").waitFor();
  await call.press("Enter");
  assert.equal(await verdict(page).getAttribute("data-verdict"), "unknown");
  await page.reload();
  assert.equal(await call.inputValue(), "Solution().nothing()");
  assert.ok((await reachableTexts(page)).includes(damaged));
});

test("a dropped file is decoded as Python decodes it", releaseOnly, async (t) => {
  const page = await open(t, "view=solver&lang=en");
  const choose = async (text) => {
    await press(page, /^Drafts: /);
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      press(page, "Open a file…"),
    ]);
    await chooser.setFiles({
      name: "a.py",
      mimeType: "text/x-python",
      buffer: Buffer.from(text, "latin1"),
    });
  };
  await choose("# coding: latin-1\n# café\n");
  await page.locator(".cm-line", { hasText: "# café" }).waitFor();
  await choose("name = 'café'\n");
  await page.locator(".notice .fault", { hasText: "Python can’t read it as text" }).waitFor();
});

test("offline.html reviews logs, says why it has no Python, and holds none", async (t) => {
  const file = inRoot("dist/offline.html");
  assert.doesNotMatch(readFileSync(file, "utf8"), /loadPyodide|cm-content|sys\.monitoring/);
  const page = await open(t, "", { viewport: PHONE });
  await page.goto(`${pathToFileURL(file)}#view=solver&lang=en`);
  await page.getByText("reviews logs only").waitFor();
  // Naive's first two placements, on a branch that leads nowhere.
  await drop(page, "log.txt", "3......31.3..314\n31.....31.3..314\n312....31.3..314\n");
  await untilTitled(page, "The log ends before the solution");
  const clash = ["..", "6.", "62"].map((start) => `53${start}${CLASSIC.slice(4)}`);
  await drop(page, "log.txt", clash.join("\n"));
  await untilTitled(page, "It kept two 6s in one box");
  await assertAccessible(page);
  await drop(page, "log.txt", "Segmentation fault");
  await untilTitled(page, "can’t be read as a log");
});

test("the empty editor's hint starts clear of the line numbers", releaseOnly, async (t) => {
  const page = await open(t, "view=solver&lang=en");
  const gap = await page.locator(".cm-placeholder").evaluate((hint) => {
    const text = document.createRange();
    text.selectNodeContents(hint);
    const numbers = hint.getRootNode().querySelector(".cm-gutters");
    return text.getBoundingClientRect().left - numbers.getBoundingClientRect().right;
  });
  assert.ok(gap >= 0, `${gap} px`);
});
