import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  choose,
  follow,
  playerState,
  press,
  seek,
  snapshot,
  untilAddress,
  untilState,
  untilStep,
  usePage,
} from "../support/page.js";
import { CLASSIC, LONG_RUN } from "../support/puzzles.js";
import { releaseOnly } from "../support/release.js";

const open = usePage();

test("a link opens its puzzle, lanes, step and language", async (t) => {
  const page = await open(
    t,
    `puzzle=${LONG_RUN.replaceAll(".", "0")}&strategies=naive,book&step=120&lang=zh`,
  );
  const { step, lanes } = await playerState(page);
  assert.deepEqual([step, ...lanes.map((lane) => lane.strategy)], [120, "naive", "book"]);
  assert.equal(await page.locator("html").getAttribute("lang"), "zh-Hans");
  await page.getByRole("button", { name: "播放" }).waitFor();
});

test("a lesson survives a reload at the step it was left at", async (t) => {
  const page = await open(t, "lesson=early-guess");
  await seek(page, 700);
  await untilAddress(page, /step=700/);
  await page.reload();
  await page.getByRole("heading", { name: "One early guess" }).waitFor();
  await page.getByText("Step 700", { exact: true }).waitFor();
  assert.equal((await playerState(page)).step, 700);
});

test("Back returns to the puzzle and step that were left, but not to the old language", async (t) => {
  const page = await open(t, "step=40");
  await choose(page, "Puzzle", "Any puzzle");
  await untilStep(page, 0);
  await press(page, "中文");
  await choose(page, "更多", "深色");
  await page.goBack();
  await untilStep(page, 40);
  const look = () => page.locator("html").evaluate(({ lang, dataset }) => [lang, dataset.theme]);
  assert.equal((await snapshot(page)).puzzle, CLASSIC);
  assert.deepEqual(await look(), ["zh-Hans", "dark"]);
  await page.goto(page.url().split("#")[0]);
  assert.deepEqual(await look(), ["zh-Hans", "dark"]);
});

test("a damaged link says what is wrong, as text, and opens the rest", async (t) => {
  const damaged = [
    [`puzzle=${CLASSIC.slice(0, 70)}&step=9`, /“puzzle”.*70 cells, not 81/],
    ["strategies=naive,<b>fast</b>&step=9", /“strategies”.*"<b>fast<\/b>"/],
    ["speed=-1&panels=all&step=9", /“speed”.*\n.*“panels”/],
    ["stepp=3&lesson=none&lang=xx&step=9", /stepp, lang=xx, lesson=none/],
    ["step=9&panels=", /cut short after “panels=”/],
    ["puzzle=%E0%A4%A&lang=zh&step=9", /链接已损坏/],
  ];
  const page = await open(t);
  for (const [hash, cause] of damaged) {
    await follow(page, hash);
    assert.match(await page.locator(".notice .fault p").textContent(), cause);
    const { step, lanes } = await playerState(page);
    assert.deepEqual([step, lanes.length], [9, 2], hash);
  }
});

describe("further cases", releaseOnly, () => {
  test("the address follows the page without adding to the history", async (t) => {
    const page = await open(t, "step=0");
    const entries = await page.evaluate(() => history.length);
    await choose(page, /^Strategy of lane 2/, /book’s code/);
    for (let step = 0; step < 12; step++) await press(page, "Step forward");
    await press(page, "中文");
    await untilAddress(page, /lang=zh/);
    const hash = `#puzzle=${CLASSIC}&strategies=naive,book&step=12&panels=controls,timeline,why,score&lane=2&lang=zh`;
    assert.deepEqual(await page.evaluate(() => [location.hash, history.length]), [hash, entries]);

    const before = await playerState(page);
    await page.reload();
    await untilState(page, (state) => state.lanes.length > 0);
    assert.deepEqual(await playerState(page), before);
  });

  test("a reload keeps the lane, the tab, the zoom and an open question", async (t) => {
    const panels = "controls,timeline,why,code,tables,predict";
    const page = await open(t, `strategies=book,naive,forward,singles&panels=${panels}&speed=max`);
    await press(page, "Tables");
    for (const key of ["l", "+", " "]) await page.keyboard.press(key);
    await untilAddress(page, /question=/);
    const before = await snapshot(page);
    assert.deepEqual([before.lane, before.tab, before.enlarged], ["2", "tables", ""]);
    await page.reload();
    await page.getByText("How far back does it go?").first().waitFor();
    assert.deepEqual(await snapshot(page), before);
  });

  test("a link's step is not where Play starts over", async (t) => {
    const page = await open(t, "step=7170&speed=0.001");
    for (const key of ["End", " "]) await page.keyboard.press(key);
    await untilState(page, ({ step, playing }) => playing && step <= 1);
  });

  test("leaving in mid-play and coming back keeps the place", async (t) => {
    const page = await open(t, `puzzle=${LONG_RUN}&speed=100`);
    await press(page, "Play");
    await untilState(page, ({ step }) => step > 150);
    assert.doesNotMatch(page.url(), /lang=|theme=/);
    await page.goto(new URL("icon.svg", page.url()).href);
    await page.goBack();
    await untilState(page, ({ step }) => step > 50);
  });

  test("editing the address takes effect", async (t) => {
    const page = await open(t, "strategies=book&step=30");
    await page.evaluate(() => location.assign("#step=7"));
    await untilState(page, (state) => state.step === 7 && state.lanes.length === 2);
  });

  test("without a language in the link, the page follows the browser's", async (t) => {
    const page = await open(t, "", { locale: "zh-CN" });
    assert.equal(await page.locator(".verdict").textContent(), "30 个已知数 · 唯一解 · 简单");
  });

  test("a link that is opened during play pauses on its step", async (t) => {
    const page = await open(t, "speed=20&autoplay");
    await untilState(page, (state) => state.step > 10);
    await page.evaluate(() => location.assign("#speed=20&step=3"));
    await untilState(page, (state) => state.step === 3 && !state.playing);
  });

  test("a link's step limit doesn't outlive its puzzle", async (t) => {
    const page = await open(t, "max-steps=10");
    await page.keyboard.press("e");
    await page.keyboard.press("Delete");
    await seek(page, 50);
    assert.equal((await playerState(page)).step, 50);
  });
});
