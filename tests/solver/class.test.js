// A class at once: finding the submissions, the table and its CSV.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { download, drop } from "../support/batch.js";
import { LEETCODE, ON_NUMBERS } from "../support/javascript-solvers.js";
import { assertAccessible, press, usePage } from "../support/page.js";
import { isReleaseRun, releaseOnly } from "../support/release.js";
import { scratchFolder } from "../support/scratch.js";
import { codeOnShow, RIGHT, reachableTexts, replaceCode } from "../support/solver.js";
import { importSource } from "../support/sources.js";
import { zipOf } from "../support/zip.js";

const { csvOf } = await importSource("page/solver/class/rows.js");
const { findSubmissions } = await importSource("page/solver/class/submissions.js");
const { entriesOf } = await importSource("page/solver/class/zip.js");
const { default: en } = await importSource("locales/en/solver.js");

const open = usePage();
const WITHOUT_NINE = ON_NUMBERS.replace("digit <= 9", "digit < 9");
const rows = (page) =>
  page
    .locator(".class-table tbody tr")
    .evaluateAll((all) =>
      all.map((row) => [...row.cells].map((cell) => cell.textContent.trim()).join("|")),
    );

async function chooseFiles(page, label, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, label)]);
  await chooser.setFiles(files);
}

test("a course site's zip gives its code, and a bad entry costs only itself", async () => {
  const zip = await zipOf({
    "Week 3/张三_101/solver.py": "zhang",
    "Week 3/Ann_10/all.zip": await zipOf({ "src/a.js": "ann", "node_modules/x/index.js": "" }),
    "Week 3/Ann_9/b.JS": "ann 9",
    "Week 3/Bob/report.pdf": "",
    "Week 3/Bob/huge.py": "#".repeat(600_000),
    "Week 3/Cat/broken.zip": "no zip",
    "Week 3/Dan/spoilt.py": ["intact", { level: 0 }],
    "Week 3/Eve/locked.py": ["secret", { password: "1", zipCrypto: true }],
    "Week 3/.DS_Store": "",
    "__MACOSX/Week 3/._solver.py": "",
  });
  const bytes = Buffer.from(await zip.arrayBuffer());
  bytes.write("broken", bytes.indexOf("intact"));
  const files = [new File([bytes], "export.zip")];
  const { found, skipped } = await findSubmissions(files, entriesOf, new AbortController().signal);
  const read = ({ fault, read }) =>
    fault ??
    read().then(
      (blob) => blob.text(),
      () => "refused",
    );
  const texts = await Promise.all(
    found.map(async (entry) => `${entry.name}: ${await read(entry)}`),
  );
  assert.deepEqual(texts, [
    "Week 3/Ann_9/b.JS: ann 9",
    "Week 3/Ann_10/all.zip/src/a.js: ann",
    "Week 3/Bob/huge.py: tooLarge",
    "Week 3/Cat/broken.zip: unreadable",
    "Week 3/Dan/spoilt.py: refused",
    "Week 3/Eve/locked.py: refused",
    "Week 3/张三_101/solver.py: zhang",
  ]);
  assert.deepEqual(skipped, ["Week 3/Bob/report.pdf"]);
});

test("a name in a legacy encoding is read as it was written", async () => {
  const names = { "张三/数独.js": "d5c5c8fd2fcafdb6c02e6a73", "Müller.js": "4d816c6c65722e6a73" };
  for (const [name, hex] of Object.entries(names)) {
    const options = { useUnicodeFileNames: false, encodeText: () => Buffer.from(hex, "hex") };
    const [entry] = await entriesOf(await zipOf({ name: ["", options] }));
    assert.equal(entry.name, name);
  }
});

test("a file's name stays text in the CSV", () => {
  const names = ["=1+1.py", " @a.py", "-b.js", 'c,"d".py', "e;=f.py", "g\n=h.py"];
  const fields = ["'=1+1.py", "' @a.py", "'-b.js", '"c,""d"".py"', '"e;=f.py"', '"g\n=h.py"'];
  const lines = csvOf(
    names.map((name) => ({ name })),
    en,
  ).split("\r\n");
  assert.deepEqual(
    lines.slice(1, -1),
    fields.map((field) => `${field},,,,,,,`),
  );
});

test("a zip fills the table, and a row opens its run beside the teacher's draft", async (t) => {
  const page = await open(t, "view=solver&lang=en");
  await replaceCode(page, "def mine(): pass");
  await press(page, "A whole class?");
  const zip = await zipOf({
    "<b>ann.js": LEETCODE,
    "bob/solver.js": WITHOUT_NINE,
    "cat.js": "function solve(board) {\n  while (true) {}\n}",
    "notes.txt": "",
    ...(isReleaseRun && { "dan.py": RIGHT.replace("range(1, 10)", "range(1, 9)") }),
  });
  const buffer = Buffer.from(await zip.arrayBuffer());
  await chooseFiles(page, "Choose files or a zip…", { name: "a.zip", mimeType: "", buffer });
  await page.getByText("Choose one to see its run").waitFor();
  const blank = "wrong|It didn’t solve this puzzle";
  assert.deepEqual(await rows(page), [
    `Leaves cells blank · ${isReleaseRun ? 2 : 1}`,
    `bob/solver.js|${blank}|15|Naive|48`,
    ...(isReleaseRun ? [`dan.py|${blank}|6|Naive|48`] : []),
    "Runs out of time · 1",
    "cat.js|unknown|It ran out of time|2||",
    "Right · 1",
    "<b>ann.js|right|||Naive|4,157",
  ]);
  const { text } = await download(page, "Download CSV");
  assert.match(
    text,
    /^\ufefffile,verdict,cause,line,strategy,undos,.*\r\n<b>ann.js,right,solves,,naive,4157,53/,
  );
  if (isReleaseRun) await assertAccessible(page);

  await press(page, "bob/solver.js");
  await page.locator(".guest-code .at-fault", { hasText: "digit < 9" }).waitFor();
  if (isReleaseRun) await assertAccessible(page);
  await page.goBack();
  await press(page, "Back to the editor");
  assert.equal(await codeOnShow(page), "def mine(): pass");
  assert.deepEqual(await reachableTexts(page), ["def mine(): pass"]);
});

test("a late file joins the table, which isn't lost unawares", releaseOnly, async (t) => {
  // The row is left from before a reload, and mustn't open by itself.
  const page = await open(t, "view=solver&from=class&row=0&lang=en");
  const buffer = Buffer.from(`\ufeff${LEETCODE}`, "utf16le");
  await chooseFiles(page, "Choose files or a zip…", { name: "a.js", mimeType: "", buffer });
  await page.getByText("Judged 1 file.").waitFor();
  await drop(page, "a.js", "function solve(");
  await page.getByText("Judged 2 files.").waitFor();
  const table = await rows(page);
  assert.deepEqual(
    table.map((row) => row.split("|", 2).join()),
    ["Has a syntax error · 1", "a (2).js,unknown", "Right · 1", "a.js,right"],
  );

  const asksToStay = () =>
    page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await press(page, "Clear");
  assert.deepEqual([await rows(page), await asksToStay()], [[], false]);
  await press(page, "Bring it back");
  assert.deepEqual([await rows(page), await asksToStay()], [table, true]);
  await download(page, "Download CSV");
  assert.equal(await asksToStay(), false);
});

test("Cancel keeps the rows that are done, and the rest can be run", releaseOnly, async (t) => {
  const folder = scratchFolder(t);
  mkdirSync(join(folder, "week/ann"), { recursive: true });
  writeFileSync(join(folder, "week/ann/a.js"), LEETCODE);
  writeFileSync(join(folder, "week/b.py"), RIGHT);
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const prepare = (page) =>
    page.route("**/python_stdlib.zip", (route) => held.then(() => route.continue()));
  const page = await open(t, "view=solver&from=class&lang=en", { prepare });
  await chooseFiles(page, "Choose a folder…", join(folder, "week"));
  await page.getByText("Judged 1 of 2…").waitFor();
  await press(page, "Cancel");
  await page.getByRole("button", { name: "Run the rest" }).waitFor();
  assert.deepEqual((await rows(page)).slice(1), [
    "week/ann/a.js|right|||Naive|4,157",
    "Not judged yet · 1",
    "week/b.py|||||",
  ]);
  release();
  await press(page, "Run the rest");
  await page.getByText("Right · 2").waitFor();
});
