// A review that can be sent.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { inRoot } from "../../scripts/support/paths.js";
import { download } from "../support/batch.js";
import { ON_NUMBERS } from "../support/javascript-solvers.js";
import { assertAccessible, follow, nextFrame, PHONE, press, usePage } from "../support/page.js";
import { isReleaseRun, releaseOnly } from "../support/release.js";
import { scratchFolder } from "../support/scratch.js";
import { importSource } from "../support/sources.js";
import { runCode } from "./run-code.js";

const { pack, unpack } = await importSource("page/packed.js");
const { lineOfStep } = await importSource("page/solver/replay.js");
const { packReview, unpackReview } = await importSource("page/solver/sent/format.js");

const open = usePage();
/** Made by the first release that could send one. It must open for good, so never remake it. */
const VERSION_1 = readFileSync(inRoot("tests/fixtures/review-1.txt"), "utf8").trim();
const WITHOUT_BOX = ON_NUMBERS.replace("(at % 3)", "(at % 2)");

test("version 1 opens whole, and its code goes on only when it is asked for", async () => {
  const guest = await unpackReview(VERSION_1);
  const { watched, witness, mistake } = guest.result;
  assert.deepEqual([guest.name, guest.code], ["ann.js", WITHOUT_BOX]);
  assert.deepEqual([watched.verdict.cause.kind, watched.suspects[0].line], ["clash", 6]);
  assert.deepEqual([lineOfStep(witness, 1), mistake.cells.length], [17, 2]);

  const sent = await unpack(VERSION_1);
  assert.deepEqual(await unpack(await packReview(guest, true)), sent);
  guest.result.watched.verdict.cause.mended = guest.code;
  assert.doesNotMatch(JSON.stringify(await unpack(await packReview(guest, false))), /grid|at %/);
});

test("a review that is cut, forged or from a later version is refused", async () => {
  assert.equal(await unpackReview(VERSION_1.slice(0, -9)), "damaged");
  assert.equal(await unpackReview(await pack({ version: 2 })), "newer");
  const forgeries = [
    (sent) => delete sent.version,
    (sent) => Object.assign(sent, { name: { _$litType$: 1 } }),
    (sent) => Object.assign(sent, { code: 1 }),
    (sent) => Object.assign(sent, { suspects: {} }),
    ({ verdict }) => Object.assign(verdict, { verdict: "perfect" }),
    ({ verdict }) => Object.assign(verdict, { witness: "12" }),
    ({ verdict }) => Object.assign(verdict, { board: 5 }),
    ({ verdict }) => Object.assign(verdict.cause, { kind: "constructor" }),
    ({ verdict }) => Object.assign(verdict.cause, { cell: 81 }),
    ({ verdict }) => delete verdict.cause.other,
    ({ verdict }) => Object.assign(verdict.cause, { message: {} }),
    ({ suspects }) => Object.assign(suspects[0], { line: "1" }),
    ({ suspects }) => Object.assign(suspects[0], { mend: { line: 1 } }),
    ({ suspects }) => suspects[0].evidence.push({ kind: "clash", cell: 0, other: 0 }),
    ({ steps }) => Object.assign(steps, { cells: 16 }),
    ({ steps }) => steps.events.push("1"),
  ];
  for (const forge of forgeries) {
    const sent = await unpack(VERSION_1);
    forge(sent);
    assert.equal(await unpackReview(await pack(sent)), "damaged", String(forge));
  }
});

test("a verdict goes as a link without its code, or as a file with it, and neither runs", async (t) => {
  const page = await open(t, "view=solver&lang=en", { viewport: PHONE });
  const code = `// </script><img src=x>\n${WITHOUT_BOX}`;
  assert.equal(await runCode(page, code), "wrong");
  const lines = await page.locator("[data-lines]").getAttribute("data-lines");
  const advice = await page.locator(".suspects li").first().boundingBox();
  assert.ok(advice.y > 0 && advice.y + 30 < PHONE.height, "the advice is on the screen");
  await press(page, "Send this review…");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.getByLabel("Include the code").check();
  if (isReleaseRun) await assertAccessible(page);
  const { name, text } = await download(page, "Save as a file");
  assert.equal(name, "solver-js-review-with-code.html");

  await follow(page, link.split("#")[1]);
  await page.locator(".lit-line", { hasText: `Line ${lines.split(" ")[0]}` }).waitFor();
  assert.equal(await page.locator("[data-lines]").getAttribute("data-lines"), lines);
  assert.doesNotMatch(await page.locator("main").innerText(), /grid|Show a fix/);

  const file = join(scratchFolder(t), name);
  writeFileSync(file, text);
  await page.context().setOffline(true);
  await page.goto(`${pathToFileURL(file)}`);
  await page.locator(".guest-code .at-fault", { hasText: "at % 2" }).waitFor();
  await page.locator(".guest-code li", { hasText: "<img src=x>" }).waitFor();
  assert.deepEqual([page.frames().length, page.workers().length], [1, 0]);
  if (isReleaseRun) await assertAccessible(page);
});

test("a run pauses behind the dialog that sends it", releaseOnly, async (t) => {
  const page = await open(t, "view=solver&lang=en");
  assert.equal(await runCode(page, ON_NUMBERS), "right");
  const player = page.locator(".solver undoku-player");
  await player.evaluate((element) => element.play());
  await press(page, "Send this review…");
  await page.getByLabel("Include the code").waitFor();
  const { playing, step } = await player.evaluate((element) => element.state);
  assert.ok(!playing && step < 4208 + 4157, "it has stopped short of its end");
});

test("a cut link says so until it is closed, and Back returns to it", releaseOnly, async (t) => {
  const page = await open(t, `view=solver&lang=en&review=${VERSION_1.slice(0, -9)}`);
  const refusal = page.locator("main .fault", { hasText: "damaged or cut short" });
  await refusal.waitFor();
  await press(page, "Close this review");
  await page.locator(".cm-content").waitFor();
  await page.goBack();
  await refusal.waitFor();
});

test("the lit line stays in sight when Present enlarges the code", releaseOnly, async (t) => {
  const remarks = (lines) => "// a remark that is long enough to wrap\n".repeat(lines);
  const guest = await unpackReview(VERSION_1);
  guest.code = remarks(18) + guest.code;
  guest.result.watched.suspects[0].line += 18;
  const link = `view=solver&lang=en&review=${await packReview(guest, true)}`;
  const page = await open(t, link, { viewport: { width: 1024, height: 768 } });
  async function presentUntilInSight(selector) {
    const listing = await page.locator(selector, { has: page.locator(".lit") }).elementHandle();
    await press(page, "Present");
    await page.locator("[data-presenting]").waitFor();
    await nextFrame(page);
    await page.waitForFunction((element) => {
      const box = element.getBoundingClientRect();
      const line = element.querySelector(".lit")?.getBoundingClientRect();
      return line && line.top >= box.top && line.bottom <= box.bottom;
    }, listing);
    await page.keyboard.press("Escape");
  }
  await presentUntilInSight(".guest-code");
  await press(page, "Close this review");
  await runCode(page, `${remarks(40)}function solve(grid) { ) }\n${remarks(12)}`);
  await presentUntilInSight(".cm-scroller");
});
