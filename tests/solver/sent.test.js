// A review that can be sent.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { inRoot } from "../../scripts/support/paths.js";
import { download } from "../support/batch.js";
import { ON_NUMBERS } from "../support/javascript-solvers.js";
import { assertAccessible, follow, PHONE, press, usePage } from "../support/page.js";
import { isReleaseRun } from "../support/release.js";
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
