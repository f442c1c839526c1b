// A student with C takes the test program from the page, runs it, and pastes its report back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { download, drop } from "../support/batch.js";
import { runInFolder } from "../support/compilers.js";
import { assertAccessible, press, usePage } from "../support/page.js";
import { codeOnShow, replaceCode, untilTitled } from "../support/solver.js";
import { paste } from "../support/views.js";
import { SOLVERS } from "./compiled-solvers.js";

const open = usePage();
const WRONG = SOLVERS["C: LeetCode"].replace("d <= '9'", "d < '9'");

async function runTestProgram(page) {
  const { name, text } = await download(page, "Download");
  return runInFolder(name, text, await page.locator(".test-program > code").textContent());
}

test("a pasted report gives the verdict and the steps, for that code alone", async (t) => {
  const page = await open(t, "lang=en");
  const verdict = () => page.locator("[data-verdict]").getAttribute("data-verdict");
  await paste(page, WRONG);
  await press(page, "Open it in Your solver");
  assert.equal(await codeOnShow(page), WRONG);
  await press(page, "Add it for me");
  const output = await runTestProgram(page);
  await page.getByLabel("3. Paste what it printed").fill(output);
  assert.equal(await verdict(), "wrong");
  await page.locator(".solver undoku-player").waitFor();
  await assertAccessible(page);

  await page.reload();
  await press(page, "Check this report");
  assert.equal(await verdict(), "wrong");

  await replaceCode(page, SOLVERS["C: LeetCode"]);
  await page.locator(".old-result").waitFor();
  assert.equal(await page.locator("[data-verdict]").count(), 0);
  await press(page, "Check this report");
  await untilTitled(page, "This report is from other code");
  await drop(page, "report.txt", await runTestProgram(page));
  await untilTitled(page, "Your solver is right");
});
