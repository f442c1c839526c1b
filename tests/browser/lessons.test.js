// Every figure that a lesson states, in both languages, against the public API.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { compare, init, solve, trace, validate } from "../../lib/api.js";
import {
  assertFits,
  choose,
  follow,
  PHONE,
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
import { isReleaseRun, releaseOnly } from "../support/release.js";
import { importSource } from "../support/sources.js";

await init();
const { LESSONS } = await importSource("page/lessons/lessons.js");
const open = usePage();

function run(puzzle, strategy, all) {
  const [tally] = compare(puzzle, { strategies: [strategy], all });
  return { ...tally, steps: tally.placements + tally.undos };
}

const undosOf = (puzzle, ...strategies) => strategies.map((name) => run(puzzle, name).undos);

function falling(figures) {
  assert.ok(figures.every((figure, index) => index === 0 || figure < figures[index - 1]));
  return figures;
}

function candidates(board, cell) {
  const fits = (digit) => validate([...board].with(cell, digit)).valid;
  return [1, 2, 3, 4, 5, 6, 7, 8, 9].slice(0, Math.sqrt(board.length)).filter(fits);
}

/** The undos from the placement at `step` to its own undo. */
function costOf(puzzle, strategy, step) {
  const [placed, ...later] = [...trace(puzzle, { strategy })].slice(step - 1);
  const end = later.findIndex(({ cell }) => cell === placed.cell);
  return later.slice(0, end + 1).filter(({ type }) => type === "undo").length;
}

const scientific = (value) => value.toExponential(1).split("e+").map(Number).toSpliced(1, 0, 10);

/** For each lesson, the numbers in its text and then its answer. Each also checks what it claims. */
const FIGURES = {
  "first-backtrack"(puzzle, step) {
    const { undos } = run(puzzle, "naive");
    assert.ok(undos >= 10 && undos <= 20);
    const steps = [...trace(puzzle)];
    assert.equal(
      steps.findIndex(({ type }) => type === "undo"),
      step,
    );
    const undone = steps.slice(step).findIndex(({ type }) => type === "place");
    return [step, undone, steps[step + undone].digit];
  },
  "smallest-first"(puzzle) {
    const blanks = [...puzzle].flatMap((mark, cell) => (mark === "." ? cell : []));
    const product = blanks.reduce((all, cell) => all * candidates(puzzle, cell).length, 1);
    const { steps } = run(puzzle, "optimized");
    assert.equal(steps, blanks.length);
    return [
      51,
      9,
      51,
      ...scientific(9 ** 51),
      ...scientific(product),
      [...trace(puzzle, { strategy: "optimized" })][0].digit,
    ];
  },
  classic: (puzzle) => [run(puzzle, "naive").undos, run(puzzle, "optimized").undos],
  "seven-or-zero"(puzzle, step) {
    const book = trace(puzzle, { strategy: "book" });
    const guess = [...book][step];
    const options = candidates(book.at(step).board, guess.cell);
    assert.equal(costOf(puzzle, "book", step + 1), run(puzzle, "book").undos);
    return [step, 9, ...options, guess.digit, step + 1, 7, run(puzzle, "optimized").undos];
  },
  "forward-checking"(puzzle) {
    const [naive, forward] = [run(puzzle, "naive"), run(puzzle, "forward")];
    assert.ok(forward.lookups < naive.lookups && naive.lookups === naive.placements);
    const each = Math.round(forward.lookups / forward.placements);
    return [naive.undos, forward.undos, naive.lookups, forward.lookups, each];
  },
  "arc-consistency"(puzzle) {
    const [fc, mac] = ["first-fc", "first-mac"].map((strategy) => [...trace(puzzle, { strategy })]);
    assert.deepEqual([fc[0], fc[1].type, mac[1].type], [mac[0], "place", "undo"]);
    // Each value of the chain is its cell's only candidate, and after them r5c2 has none.
    const board = [...puzzle].with(fc[0].cell, fc[0].digit);
    const chain = [2, 24, 32].map((cell) => {
      assert.equal(candidates(board, cell).length, 1);
      board[cell] = candidates(board, cell)[0];
      return board[cell];
    });
    assert.deepEqual(candidates(board, 25), []);
    return [fc[0].digit, ...chain, ...undosOf(puzzle, "first-mac", "first-fc")];
  },
  degree(puzzle, step) {
    const [mrv, degree] = ["mrv", "mrv-degree"].map((strategy) => [...trace(puzzle, { strategy })]);
    assert.equal(mrv.findIndex(({ cell }, index) => cell !== degree[index].cell) + 1, step);
    return falling(undosOf(puzzle, "mrv", "mrv-degree"));
  },
  lcv: (puzzle) => falling(undosOf(puzzle, "mrv", "mrv-lcv")),
  "lcv-by-hand": (puzzle) => falling(undosOf(puzzle, "first-lcv", "first")).reverse(),
  "part-by-part"(puzzle) {
    const names = ["first", "first-fc", "mrv-fc", "mrv-degree-fc", "mrv-degree-lcv-fc"];
    const undos = falling(undosOf(puzzle, ...names));
    const bestBy = (gain) => {
      const gains = undos.slice(1).map((after, index) => gain(undos[index], after));
      return names[1 + gains.indexOf(Math.max(...gains))];
    };
    assert.equal(
      bestBy((before, after) => before - after),
      "first-fc",
    );
    assert.equal(
      bestBy((before, after) => before / after),
      "mrv-fc",
    );
    return undos;
  },
  skiena(puzzle) {
    // All but the last are from the book's table.
    return [10_374, 48, 65, 127, 142, 12_507_212, run(puzzle, "first-fc").placements + 1];
  },
  "early-guess"(puzzle, step) {
    assert.equal(trace(puzzle).at(step - 1).board, puzzle);
    return [
      step,
      [...trace(puzzle)][step - 1].digit,
      costOf(puzzle, "naive", step),
      run(puzzle, "naive").undos,
    ];
  },
  "brute-force"(puzzle) {
    const { verdict, solution } = solve(puzzle);
    assert.deepEqual([verdict, puzzle.slice(0, 9)], ["unique", "........."]);
    return [
      Number(solution.slice(0, 9)),
      run(puzzle, "naive").steps,
      run(puzzle, "optimized").steps,
    ];
  },
  reversed(puzzle) {
    assert.equal(
      puzzle.replace(/\d/g, (digit) => 10 - digit),
      LONG_RUN,
    );
    assert.ok(solve(puzzle).solution.startsWith("123456789"));
    const steps = [run(puzzle, "naive").steps, run(puzzle, "optimized").steps];
    assert.ok(steps[0] < steps[1]);
    return [10, steps[0]];
  },
  upset(puzzle) {
    const undos = [run(puzzle, "naive").undos, run(puzzle, "optimized").undos];
    assert.ok(undos[0] < undos[1] && solve(puzzle).verdict === "unique");
    return undos;
  },
  "no-solution"(puzzle) {
    assert.deepEqual([puzzle, solve(puzzle).verdict], [CLASSIC.replace(".", "1"), "unsolvable"]);
    const runs = [run(puzzle, "naive"), run(puzzle, "optimized")];
    return [1, ...runs.flatMap(({ placements, undos }) => [placements, undos])];
  },
  "every-solution"() {
    assert.equal(run(CLASSIC, "naive", true).solutions, 1);
    return [288, 4208, 4631];
  },
  "four-queens"(puzzle) {
    const whole = run(puzzle, "naive", true);
    return [whole.solutions, run(puzzle, "naive").placements, whole.placements];
  },
  "eight-queens": () => [8 ** 8, 92, 2057],
  "twenty-queens": () => [199_635, 145],
};

function numbersIn(text) {
  const plain = text
    .replace(/r\dc\d/g, "")
    .replace(/[⁰¹²³⁴-⁹]+/g, (power) => ` ${power.normalize("NFKC")}`);
  return plain.match(/\d+(?:[,.]\d+)*/g).map((figure) => Number(figure.replaceAll(",", "")));
}

/** Every lesson before a release. The later ones have runs of up to 138 million steps. */
const CHECKED_LESSONS = isReleaseRun ? LESSONS : LESSONS.slice(0, 3);

for (const [lang, answerButton, nextButton] of [
  ["en", "Answer", "Next lesson"],
  ["zh", "答案", "下一课"],
]) {
  const options = lang === "en" ? {} : releaseOnly;
  test(`lessons state the right figures, and fit a projector (${lang})`, options, async (t) => {
    const page = await open(t, `lesson=first-backtrack&lang=${lang}`);
    await page.keyboard.press("f");
    for (const [index, { id }] of CHECKED_LESSONS.entries()) {
      if (index > 0) await press(page, nextButton);
      await untilAddress(page, new RegExp(`lesson=${id}$`));
      await assertFits(page, 20, ".listing, .stack");
      await press(page, answerButton);
      await page.locator(".lesson-answer", { hasText: /\d/ }).waitFor();
      await assertFits(page, 20, ".listing, .stack");
      const words = await page.locator(".lesson-text, .lesson-answer").allTextContents();
      const puzzle = await page.locator("undoku-player").getAttribute("puzzle");
      assert.deepEqual(
        numbersIn(words.join(" ")),
        FIGURES[id](puzzle, (await playerState(page)).step),
        id,
      );
    }
    assert.equal(
      await page.getByRole("button", { name: nextButton }).count(),
      isReleaseRun ? 0 : 1,
    );
  });
}

test("a lesson hides its totals and the tree ahead until it has been played", async (t) => {
  const page = await open(t);
  await press(page, /^Lessons/);
  assert.equal(await page.locator(".menu-item:visible").count(), Object.keys(FIGURES).length);
  await press(page, /The classic puzzle/);
  await seek(page, 30);
  const everything = () =>
    page.locator("undoku-player").evaluate((player) => player.shadowRoot.innerHTML);
  assert.doesNotMatch(await everything(), /8,?365|4,157|416/);
  const coloursAhead = await page
    .locator(".plot canvas")
    .first()
    .evaluate((canvas) => {
      const { width, height } = canvas;
      const { data } = canvas.getContext("2d").getImageData(width * 0.7, 0, width * 0.3, height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
  assert.equal(coloursAhead, 1);
  await seek(page, Infinity);
  await seek(page, 30);
  assert.match(await everything(), /8,365/);
  await page.locator(".lesson-answer", { hasText: "4,157" }).waitFor();
});

describe("further cases", releaseOnly, () => {
  test("the same lesson again, by link or menu, hides its answer again", async (t) => {
    const page = await open(t, "lesson=classic");
    const ways = [
      () => page.evaluate(() => location.assign("#lesson=classic")),
      () => choose(page, "Lessons", /The classic puzzle/),
    ];
    for (const reopen of ways) {
      await page.keyboard.press("End");
      await page.locator(".lesson-answer", { hasText: "4,157" }).waitFor();
      await untilAddress(page, /step=8365/);
      await reopen();
      await page.locator('.scrubber[max="50"]').waitFor({ state: "attached" });
      assert.equal(await page.getByText("4,157").filter({ visible: true }).count(), 0);
    }
  });

  test("the answer and the totals go together, in Present and in the link", async (t) => {
    const page = await open(t, "lesson=classic&panels=controls,score");
    const totalsShown = () => page.getByText("4,157").filter({ visible: true }).count();
    await press(page, "Answer");
    await page.keyboard.press("f");
    await page.locator(".lesson-answer", { hasText: "4,157" }).waitFor();
    await page.locator(".rows b", { hasText: "4,157" }).waitFor();
    await untilAddress(page, /hide-totals&revealed/);
    await page.keyboard.press("a");
    await untilAddress(page, /hide-totals(?!&revealed)/);
    assert.equal(await totalsShown(), 0);

    // A rehearsal.
    await page.keyboard.press("End");
    await page.locator(".lesson-answer", { hasText: "4,157" }).waitFor();
    await page.keyboard.press("Home");
    await untilAddress(page, /step=0&.*hide-totals(?!&revealed)/);
    assert.equal(await totalsShown(), 0);
  });

  test("a lesson's words never stand over another puzzle", async (t) => {
    const page = await open(t, "lesson=first-backtrack&puzzle=..7.8.9");
    await page.getByText(/This link is damaged/).waitFor();
    assert.equal((await snapshot(page)).puzzle, LESSONS[0].attributes.puzzle);
    await page.evaluate(() => document.querySelector("undoku-player").command("another-puzzle"));
    await page.locator(".lesson-text").waitFor({ state: "detached" });
    await follow(page, `lesson=first-backtrack&puzzle=${CLASSIC}`);
    assert.equal(await page.locator(".lesson-text").count(), 0);
  });

  test("a lesson's words never stand over other lanes", async (t) => {
    const page = await open(t, "lesson=classic&panels=controls,score");
    const words = page.locator(".lesson-question, .lesson-text, .lesson-answer");
    await page.keyboard.press("End");
    await press(page, "See step 19");
    await page.keyboard.press("End");
    await untilState(page, ({ lanes }) => lanes[0].undos === 7 && lanes[0].outcome);
    assert.equal(await words.count(), 0);
    await press(page, "Put its lanes back");
    await page.keyboard.press("End");
    await page.locator(".lesson-answer", { hasText: "Naive needs 4,157" }).waitFor();

    for (const { id, lanes } of LESSONS) {
      await follow(
        page,
        `lesson=${id}&strategies=${lanes.with(-1, "mrv-mac")}&max-steps=999&revealed`,
      );
      assert.equal(await words.count(), 0, id);
    }
    await follow(page, "lesson=classic&all-solutions");
    assert.equal(await words.count(), 0);
    await follow(page, `view=learn&screen=choose&puzzle=${CLASSIC}&strategies=book`);
    await untilState(page, ({ lanes }) => lanes.length === 2 && lanes[0].board.length === 16);
  });

  test("on a phone, a lesson shows the lane that it is about, on a board that can be read", async (t) => {
    const page = await open(t, "", { viewport: PHONE });
    const subjects = {
      "forward-checking": /^Forward/,
      lcv: /LCV/,
      degree: /degree/i,
    };
    for (const { id, attributes } of LESSONS) {
      await follow(page, `lesson=${id}`);
      const { width } = await page.locator(".board:visible").boundingBox();
      assert.ok(
        width >= (attributes.panels.includes("candidates") ? 330 : 230),
        `${id}: ${width} px`,
      );
      if (id in subjects)
        assert.match(await page.locator(".lane:visible").getAttribute("aria-label"), subjects[id]);
    }
  });

  test("in a lesson that is read line by line, PageUp goes back a line", async (t) => {
    const page = await open(t, "lesson=first-backtrack&pace=line");
    for (const key of ["PageUp", "PageUp"]) await page.keyboard.press(key);
    const { step, line } = await snapshot(page);
    await page.keyboard.press("PageUp");
    assert.deepEqual([step, (await snapshot(page)).line], ["5", String(line - 1)]);
    await untilAddress(page, /lesson=first-backtrack/);
  });

  test("a clicker alone gets through a lesson and on to the next", async (t) => {
    const page = await open(t, "lesson=first-backtrack");
    await page.keyboard.press("f");
    const click = () => page.keyboard.press("PageDown");
    for (let made = 0; made < 6; made++) await click();
    await untilStep(page, 11);
    await click();
    await untilState(page, ({ playing }) => playing);
    await click();
    await page.locator(".lesson-answer", { hasText: "It undoes" }).waitFor();
    await click();
    await page.getByRole("heading", { name: "The classic puzzle" }).waitFor();
    await page.keyboard.press("PageUp");
    await page.getByRole("heading", { name: "A first backtrack" }).waitFor();
  });
});
