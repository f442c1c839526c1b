import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { choose, follow, press, usePage } from "../support/page.js";
import { CLASSIC } from "../support/puzzles.js";
import { releaseOnly } from "../support/release.js";

const open = usePage();

/** Each sheet's givens, in reading order, and the number of answer keys. */
async function sheetsOf(page) {
  await page.locator(".sheet").first().waitFor();
  const givens = await page
    .locator(".sheet:not(.key) .sheet-task svg svg")
    .evaluateAll((boards) => boards.map(({ textContent }) => textContent.replace(/[rc]\d/g, "")));
  return { givens, keys: await page.locator(".sheet.key").count() };
}

async function newSet(page) {
  await choose(page, "More", "Worksheet");
  await page.waitForFunction(() => /sheet-set=/.test(location.hash));
  return page.getByLabel("Seed").inputValue();
}

test("a new set has its own seed, and neither its address nor Share gives students the keys", async (t) => {
  const [teacher, student] = [await open(t), await open(t)];
  const seed = await newSet(teacher);
  assert.notEqual(await newSet(student), seed);
  await teacher.reload();
  const { givens, keys } = await sheetsOf(teacher);
  assert.deepEqual([givens.length, keys], [2, 2]);

  await press(teacher, "Share");
  const link = () => teacher.getByRole("textbox", { name: "Link", exact: true }).inputValue();
  const forStudents = await link();
  await teacher.getByLabel("Include the answer keys").check();
  const forTeachers = await link();
  for (const [reader, url, expected] of [
    [student, teacher.url(), 0],
    [student, forTeachers, 2],
    [student, forStudents, 0],
    [teacher, forStudents, 0],
  ]) {
    await follow(reader, url.split("#")[1]);
    assert.deepEqual(await sheetsOf(reader), { givens, keys: expected }, url);
  }
  await press(student, "Share");
  await student.getByText("The answer keys are not included.").waitFor();
  assert.equal(await student.getByRole("checkbox").count(), 0);
});

describe("further cases", releaseOnly, () => {
  test("links from release 0.1 open on the same sheets and keys, and the form keeps its fields apart", async (t) => {
    const race = `puzzle=${CLASSIC}&strategies=naive,optimized&step=0&panels=controls,timeline,why&hide-totals`;
    const page = await open(t, `${race}&view=worksheet`);
    const seedOne = { givens: ["1434", "23123"], keys: 2 };
    assert.deepEqual(await sheetsOf(page), seedOne);
    await press(page, "Race");
    await choose(page, "More", "Worksheet");
    assert.deepEqual(await sheetsOf(page), seedOne);
    await follow(page, `${race}&view=worksheet&sheet-versions=1&sheet-seed=48213`);
    assert.deepEqual(await sheetsOf(page), { givens: ["3114"], keys: 1 });

    await page.evaluate(() => {
      window.print = () => console.error("it printed");
    });
    await page.getByLabel("Seed").press("Enter");
    await page.getByLabel("Fewest undos").fill("1.");
    const typed = ["Fewest undos", "Most undos"].map((label) =>
      page.getByLabel(label).inputValue(),
    );
    assert.deepEqual(await Promise.all(typed), ["1.", "6"]);
    assert.equal(await page.locator(".sheet").count(), 0);
    await choose(page, /^Strategy:/, /^Minimum remaining values/);
    const sizes = page.getByRole("combobox", { name: "Board" });
    const offered = await sizes.locator("option", { hasText: "×" }).allTextContents();
    assert.deepEqual([await sizes.inputValue(), offered], ["6", ["6×6", "9×9"]]);
  });
});
