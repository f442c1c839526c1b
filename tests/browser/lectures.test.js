import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  assertAccessible,
  assertFits,
  choose,
  follow,
  PHONE,
  PROJECTOR,
  playerState,
  press,
  seek,
  snapshot,
  untilAddress,
  untilStep,
  usePage,
} from "../support/page.js";
import { releaseOnly } from "../support/release.js";
import { scratchFolder } from "../support/scratch.js";
import { importSource } from "../support/sources.js";

const open = usePage();
const { findLecture } = await importSource("page/lecture/library.js");

const OLD_PROJECTOR = { width: 1024, height: 768 };
/** In a cell of this many pixels, up to six values of a domain are 15 px or more. */
const DOMAIN_CELL = 43;
const [WHY, ANSWER, TREE, LINE] = [
  ".why",
  ".lesson-answer",
  ".tree canvas",
  ".listing [aria-current]",
];

/** What each stop talks about: a selector, and the text that it has. */
const SUBJECTS = {
  race: [".undos", /^0$/],
  "race-result": [".undos", "4,157"],
  rules: [".task button", "2"],
  fits: [".reply", "2 fits"],
  try: [WHY, "Nothing is placed"],
  "dead-end": [WHY, "no digit fits r1c4"],
  undo: [WHY, "a dead end"],
  undone: [WHY, "Place 2 in r1c4"],
  tree: [TREE],
  "how-far-back": [WHY, "no digit fits r2c3"],
  "all-the-way": [WHY, "Undo 1 in r1c2"],
  code: [LINE, "def solve"],
  call: [LINE, "if solve()"],
  false: [LINE, "return False"],
  "un-choose": [LINE, "undo("],
  "base-case": [LINE, "base case"],
  true: [WHY, "The first call returns True"],
  fillings: [".task button", "262,144"],
  pruning: [".reply", "only 17 digits"],
  "your-turn": [".lecture-qr svg"],
  "early-guess": [WHY, "Place 2 in r1c3"],
  "early-guess-answer": [WHY, "Undo 2 in r1c3"],
  fewest: [".lesson-text", "candidates"],
  "fewest-answer": [WHY, "Place 5 in r5c5"],
  "every-solution": [".listing .line", "count_and_go_on"],
  "every-solution-answer": [".solutions", "288"],
  "four-queens": [".lesson-text", "a queen in each row"],
  "four-queens-found": [".solutions", "1 solution"],
  "four-queens-tree": [".tree-title", "Every choice"],
  "same-code": [".two-listings table"],
  "eight-queens": [".lesson-text", "16,777,216"],
  "eight-queens-answer": [".solutions", "92"],
  "twenty-queens": [".lesson-text", "fewest free squares"],
  "twenty-queens-answer": [".lane .detail", "199,635 placed"],
  domains: [".lesson-text", "domain"],
  "empty-domain": [WHY, "r3c6"],
  lookups: [".lane .detail", "3,785 lookups"],
  arcs: [".lesson-text", "Arc consistency"],
  "arcs-answer": [WHY, "forces 4 in r1c3"],
  propagate: [LINE, "arc_consistent"],
  "wipe-out": [LINE, "dead end"],
  ties: [WHY, "tied cells"],
  degree: [".undos", /^141$/],
  lcv: [".lesson-text", "least constraining"],
  "lcv-answer": [".undos", /^172$/],
  "lcv-by-hand": [WHY, "so 4 goes first"],
  "lcv-loses": [".undos", /^15$/],
  parts: [".lane:nth-child(5) .undos", /^0$/],
  "parts-answer": [".undos", "34,878"],
  skiena: [".lesson-text", "Skiena"],
  "skiena-answer": [ANSWER, "10,374"],
  lab: [".lab .chips :has(:checked)", "Undos"],
  "lab-lookups": [".lab table", "Median"],
};

const stopNumber = async (page) =>
  Number.parseInt(await page.locator(".lecture-count").textContent(), 10);

const positionOf = async (page) => snapshot(page).then(({ step, line = 0 }) => `${step} ${line}`);

/** Clicks as far as a stop, and its position if that is given. Returns whether the player played. */
async function clickToStop(page, key, number, position) {
  const isThere = async () =>
    (await stopNumber(page)) === number && (!position || position === (await positionOf(page)));
  let hasPlayed = false;
  for (let clicks = 0; !(await isThere()); clicks++) {
    assert.ok(clicks < 40, `stop ${number} is out of reach`);
    await page.keyboard.press(key);
    hasPlayed ||= (await playerState(page)).playing;
  }
  return hasPlayed;
}

async function assertShows(page, { id, line }) {
  const [selector, hasText] = SUBJECTS[id];
  const subject = page.locator(selector, { hasText }).filter({ visible: true }).first();
  await subject.waitFor();
  // The end of a long run takes a while to find.
  await page.waitForFunction(() => {
    const { state, snapshot } = document.querySelector("undoku-player");
    return state.step === Number(snapshot.step);
  });
  assert.equal(await page.locator(".lecture-line").textContent(), line);
  assert.equal(await page.locator(".notice").textContent(), "", id);
  await assertFits(page, 20, ".listing, .stack");
  const { x, y, width, height } = await subject.boundingBox();
  const screen = page.viewportSize();
  assert.ok(x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height, id);
  const { panels, revealed, puzzle } = await snapshot(page);
  if (panels.includes("candidates") && !(await playerState(page)).lanes[0].outcome) {
    const cell = await page.getByRole("gridcell").first().boundingBox();
    assert.ok(cell.height >= DOMAIN_CELL, `${id}: the cells are ${cell.height} px`);
  }
  return { puzzle, panels, revealed, position: await positionOf(page) };
}

for (const name of ["first", "ai"]) {
  for (const viewport of [OLD_PROJECTOR, PROJECTOR]) {
    const options = name === "first" && viewport === OLD_PROJECTOR ? {} : releaseOnly;
    test(
      `PageDown gives the lecture "${name}" and PageUp takes it back, at ${viewport.width} px`,
      options,
      async (t) => {
        const { stops } = findLecture({ language: "en" }, name);
        const page = await open(t, `lecture=${name}`, { viewport });
        await page.locator(".lecture-line").waitFor();
        await page.keyboard.press("f");
        const seen = [];
        for (const [index, stop] of stops.entries()) {
          assert.equal(
            await clickToStop(page, "PageDown", index + 1),
            stop.via === "play",
            stop.id,
          );
          seen.push(await assertShows(page, stop));
        }
        for (const [index, stop] of [...stops.entries()].reverse()) {
          const isStepped = stops[index + 1]?.via === "step";
          await clickToStop(page, "PageUp", index + 1, isStepped && seen[index].position);
          assert.deepEqual(await assertShows(page, stop), seen[index], stop.id);
        }
      },
    );
  }
}

const addScreen = async (page, number) => {
  await choose(page, "More", /^Add this screen/);
  await page.getByText(`Added as stop ${number} of`).waitFor();
};
const lineFields = (page) => page.getByLabel("Line for the class");
const linesOf = (page) => lineFields(page).evaluateAll((all) => all.map(({ value }) => value));
const MARKUP = `<img src=x onerror="throw 1"> & 第二`;

/** Makes a lecture of two steps of one race, and a screen of Learn. */
async function makeLecture(page) {
  await addScreen(page, 1);
  await seek(page, 7);
  await addScreen(page, 2);
  await follow(page, "view=learn&screen=tree&step=11");
  await addScreen(page, 3);
  await press(page, "Edit the lecture");
  for (const [index, line] of ["one", MARKUP, "three"].entries())
    await lineFields(page).nth(index).fill(line);
}

test("a teacher's lecture outlasts a reload, two tabs, deleting and someone else's link", async (t) => {
  const page = await open(t, "step=2&speed=20");
  await makeLecture(page);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByRole("button", { name: "Move up" }).nth(2).click();
  await page.waitForFunction(
    () => document.querySelectorAll(".card textarea")[2].value === "three",
  );
  await page.getByRole("button", { name: "Delete", exact: true }).nth(1).click();
  await page.reload();
  await lineFields(page).first().fill("first");
  assert.deepEqual(await linesOf(page), ["first", MARKUP]);

  await press(page, /^Share as/);
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.keyboard.press("Escape");
  await page.getByText("Deleted (1)").click();
  await press(page, "Restore");
  await other.goto(link);
  await other.locator(".lecture-line", { hasText: "first" }).waitFor();
  await other.keyboard.press("PageDown");
  // It plays there, and stops by itself.
  await other.locator(".lecture-line", { hasText: MARKUP }).waitFor();
  await untilStep(other, 7);
  await page.reload();
  await lineFields(page).first().waitFor();
  assert.deepEqual(await linesOf(page), ["first", "three", MARKUP]);
});

describe("further cases", releaseOnly, () => {
  test("a lecture's file gives it with no network, and can be copied and edited there", async (t) => {
    const site = await open(t, "step=2");
    await makeLecture(site);
    await assertAccessible(site);
    await press(site, /^Share as/);
    const [file] = await Promise.all([
      site.waitForEvent("download"),
      press(site, "Save as one file"),
    ]);
    const path = join(scratchFolder(t), file.suggestedFilename());
    await file.saveAs(path);

    const page = await open(t);
    await page.context().setOffline(true);
    await page.goto(pathToFileURL(path).href);
    await page.locator(".lecture-line", { hasText: "one" }).waitFor();
    await clickToStop(page, "PageDown", 3);
    await untilStep(page, 11);
    await assertAccessible(page);
    await press(page, "All stops");
    await press(page, "Make my own copy");
    await lineFields(page).first().waitFor();
    assert.deepEqual(await linesOf(page), ["one", MARKUP, "three"]);
    await press(page, "Delete the lecture");
    await press(page, "Undo");
    await lineFields(page).first().waitFor();
  });

  test("a lecture that can't be stored says so at every turn, and can still be sent", async (t) => {
    const page = await open(t, "step=2");
    await page.evaluate(() => {
      for (let size = 2 ** 22; size >= 1; size /= 2) {
        try {
          for (;;) localStorage.setItem(localStorage.length, "x".repeat(size));
        } catch {}
      }
    });
    for (const number of [1, 2]) {
      await addScreen(page, number);
      assert.match(await page.locator(".notice .fault").textContent(), /storage is full/);
    }
    await press(page, "Edit the lecture");
    await lineFields(page).first().fill("one");
    assert.match(await page.getByRole("alert").textContent(), /storage is full/);
    assert.equal(await page.getByText("saved in this browser as you type").count(), 0);
    await press(page, /^Share as/);
    assert.match(await page.getByRole("textbox", { name: "Link" }).inputValue(), /lecture=sent-/);
    await page.keyboard.press("Escape");

    await page.evaluate(() => localStorage.clear());
    await lineFields(page).last().fill("two");
    await page.getByText("saved in this browser as you type").waitFor();
    await page.reload();
    await lineFields(page).first().waitFor();
    assert.deepEqual(await linesOf(page), ["one", "two"]);
  });

  test("a lecture that another tab deletes stays open, says so, and keeps what is typed", async (t) => {
    const page = await open(t, "step=2");
    await addScreen(page, 1);
    await press(page, "Edit the lecture");
    await untilAddress(page, /outline=own-/);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await press(other, "Delete the lecture");
    await page.locator("form .fault", { hasText: "Deleted." }).waitFor();
    await lineFields(page).fill("typed late");
    await press(page, "Restore");
    await press(other, "My lecture");
    await lineFields(other).waitFor();
    assert.deepEqual(await linesOf(other), ["typed late"]);
  });

  test("a notice covers no menu, and stays behind when the reader goes to another view", async (t) => {
    const page = await open(t, "step=2", { viewport: PHONE });
    await addScreen(page, 1);
    await press(page, "More");
    await page.locator("nav .menu-item").first().click();
    await page.locator(".notice > *").waitFor({ state: "detached" });
  });

  test("a lecture keeps its place through a reload, a detour and Back", async (t) => {
    const page = await open(t, "lecture=first&stop=10");
    await untilStep(page, 11);
    await page.keyboard.press("PageDown");
    await untilAddress(page, /step=12&.*stop=10/);
    await page.reload();
    await page.locator(".lecture-line", { hasText: "How far back" }).waitFor();
    await untilStep(page, 12);
    await press(page, "Lab");
    await page.locator(".lecture-line", { hasText: "not in the lecture" }).waitFor();
    await untilAddress(page, /view=lab/);
    await page.keyboard.press("PageUp");
    await untilAddress(page, /step=11&.*screen=tree/);
    await page.goBack();
    await page.locator(".lab").waitFor();
    await follow(page, "lecture=sent-eJyr");
    await page.getByText(/This lecture is damaged/).waitFor();
    assert.equal(await page.locator(".lecture-bar").count(), 0);
  });

  test("outside a lecture too, a clicker plays the opening race in Present", async (t) => {
    const page = await open(t);
    for (const key of ["f", "PageDown"]) await page.keyboard.press(key);
    assert.ok((await playerState(page)).playing);
    await page.keyboard.press("PageDown");
    await untilStep(page, 8365);
  });

  test("the guide is in the reader's language, and its links start a lecture in it", async (t) => {
    const page = await open(t, "view=guide&lang=zh");
    await page.getByRole("link", { name: "#lecture=ai" }).click();
    await page.locator(".lecture-line", { hasText: "前向检查" }).waitFor();
  });
});
