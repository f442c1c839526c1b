import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { playerState, press, seek, usePage } from "../support/page.js";
import { releaseOnly } from "../support/release.js";

const open = usePage();

test("the lit line, the call stack and the tables follow the step, forward and back", async (t) => {
  const page = await open(t, "strategies=naive&panels=code,tables");
  const expected = [
    [17, "return False", 10, "set", "3"],
    [6, "undo(cell)", 5, "cleared", "9"],
    [8365, "return True", 1, "set", "1"],
    [1, "place(cell, digit)", 1, "set", "1"],
  ];
  for (const [step, line, calls, change, digit] of expected) {
    await seek(page, step);
    assert.equal((await page.locator(".code [aria-current=step]").textContent()).trim(), line);
    assert.equal(await page.locator(".stack li").count(), calls);
    assert.deepEqual(await page.locator(`.tables .${change}`).allTextContents(), [
      digit,
      digit,
      digit,
    ]);
  }
  const firstUnits = await page.locator(".tables tr").nth(1).locator("td").allTextContents();
  assert.deepEqual(firstUnits, ["1·3·5·7··", "···45678·", "1·3·56·89"]);
});

test("candidates are those of the step on show", async (t) => {
  const page = await open(t, "strategies=naive&panels=candidates");
  const r1c9 = page.getByRole("gridcell").nth(8);
  assert.equal(await r1c9.textContent(), "r1c9: empty, candidates 2 4 8");
  await seek(page, 3);
  assert.equal(await r1c9.textContent(), "r1c9: empty, candidates 8, just lost 4");
  await seek(page, 2);
  assert.equal(await r1c9.textContent(), "r1c9: empty, candidates 4 8, just lost 2");
});

test("predict asks by board and by button, hides the answer, and keeps its question and feedback", async (t) => {
  const page = await open(t, "panels=controls,timeline,why,score,code,tables,predict&speed=max");
  const says = (text) => page.locator(".exercise p", { hasText: text }).waitFor();
  await press(page, "Tables");
  await press(page, "Play");
  await says("How far back");
  assert.doesNotMatch(await page.locator(".stage").innerText(), /8,365|4,157/);
  await page.locator(".lane").nth(1).locator(".board").click();
  await page.locator(".lane").nth(1).getByRole("gridcell").first().focus();
  await page.getByRole("gridcell").nth(6).click();
  await says(/^Right\. It goes back to r1c7/);
  await page.keyboard.press("Enter");

  // That explanation told r1c7's next digit, so the question is about another cell.
  await says("Which digit does it try next in r1c6?");
  assert.equal((await page.locator(".why").first().textContent()).trim(), "Naive: Undo 4 in r1c6.");
  await page.keyboard.press("2");
  await says(/^Not this time\. The next is 6\. It takes the lowest/);
  await page.getByText("1 of 2 right").waitFor();
});

describe("further cases", releaseOnly, () => {
  test("panels are off until asked for", async (t) => {
    const page = await open(t);
    assert.equal(await page.locator(".code, .tables, .exercise").count(), 0);
    await press(page, /^Panels/);
    await page.getByLabel("Tables of used digits").check();
    await page.getByRole("table", { name: "Digits in use" }).waitFor();
    await page.getByRole("checkbox", { name: "Singles" }).check();
    assert.equal((await playerState(page)).lanes.length, 3);
  });
});
