import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import {
  assertAccessible,
  choose,
  follow,
  nextFrame,
  PHONE,
  press,
  snapshot,
  untilAddress,
  usePage,
} from "../support/page.js";
import { runPrograms } from "../support/python.js";
import { releaseOnly } from "../support/release.js";

const open = usePage();

async function shown(page, selector) {
  await nextFrame(page);
  const texts = await page.locator(selector).allTextContents();
  return texts.map((text) => text.replace(/\s+/g, " ").trim());
}

test("the reader goes line by line, and copies the program on show", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await open(t, "strategies=naive&panels=controls,why,code&step=5", { permissions });
  assert.deepEqual(await shown(page, ".listing [aria-current]"), ["return False"]);
  await press(page, "Line by line");
  await press(page, "Next line");
  assert.deepEqual(await shown(page, ".listing [aria-current]"), ["if solve():"]);
  assert.match((await shown(page, ".why"))[0], /^False comes back\. .* 9 in r1c8/);
  assert.deepEqual(await shown(page, ".stack li"), [
    "r1c8 placed: 9 running",
    "r1c7 placed: 8 to try: 9 waiting",
    "r1c6 placed: 4 to try: 6 8 waiting",
    "r1c4 placed: 2 to try: 6 waiting",
    "r1c3 placed: 1 to try: 2 4 waiting",
  ]);
  const { step, pace, line } = await snapshot(page);
  assert.deepEqual([step, pace, line], ["5", "line", "24"]);
  await press(page, "Previous line");
  await assertAccessible(page);

  await press(page, "Copy");
  await page.getByRole("button", { name: "Copied" }).waitFor();
  const program = await page.evaluate(() => navigator.clipboard.readText());
  for (const listing of await page.locator(".listing code").allTextContents()) {
    assert.ok(program.replaceAll("\r", "").includes(listing), listing);
  }
  assert.equal(
    runPrograms([program])[0].printed.at(-1),
    "solved: 4208 placements, 4157 undos, 4208 lookups",
  );

  await page.evaluate(() => {
    document.execCommand = () => false;
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
  });
  await press(page, /^Cop/);
  assert.equal(
    await page.getByLabel("The browser refused").inputValue(),
    program.replaceAll("\r", ""),
  );
  await press(page, "Close");
  await page.getByRole("group", { name: "Python listing" }).waitFor();

  await press(page, "Programming language: Python");
  await press(page, /^Java$/);
  assert.deepEqual(await shown(page, ".listing [aria-current]"), ["return false;"]);
  assert.match((await shown(page, ".stack li"))[0], /returns false$/);
  assert.equal((await snapshot(page))["code-lang"], "java");
  await follow(page, "strategies=mrv&panels=code&code-lang=cpp");
  await page.getByText("Only Naive and Optimized come in C++.").waitFor();
  await page.getByRole("group", { name: "Python listing" }).waitFor();
});

describe("further cases", releaseOnly, () => {
  test("a picture has the chosen language, and room for the stack under it", async (t) => {
    const page = await open(t, "strategies=naive&panels=controls,why,code&step=5&code-lang=java");
    await press(page, "Share");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "SVG")]);
    const text = readFileSync(await download.path(), "utf8").replace(/<[^>]*>/g, "");
    assert.match(text, /boolean solve\(\) \{.*r1c9.*returns false.*r1c8/s);
  });

  test("the language outlasts a new puzzle, a lesson, a reload and Learn", async (t) => {
    const page = await open(t, "strategies=naive&panels=code&code-lang=cpp");
    await choose(page, /^Puzzle/, /4×4/);
    await choose(page, /^Lessons/, /The classic puzzle/);
    await untilAddress(page, /code-lang=cpp.*lesson=classic/);
    await page.reload();
    await press(page, "Learn");
    await page.getByRole("heading", { name: "A very small Sudoku" }).waitFor();
    assert.equal((await snapshot(page))["code-lang"], "cpp");
  });

  test("no line is cut off, and the lit line and the top frame stay in view", async (t) => {
    const link = "strategies=singles&panels=controls,why,code&pace=line";
    const page = await open(t, link, {
      viewport: PHONE,
      forcedColors: "active",
      colorScheme: "dark",
    });
    const faults = () =>
      page.locator(".code").evaluate((panel) => {
        const [listing, stack] = [".listing", ".stack"].map((name) => panel.querySelector(name));
        const holds = (box, item) => {
          const [outer, inner] = [box, item].map((element) => element.getBoundingClientRect());
          return inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
        };
        const marked = [...listing.querySelectorAll(".line")].filter(
          (line) => getComputedStyle(line).borderLeftWidth !== "0px",
        );
        return [
          listing.scrollWidth > listing.clientWidth && "the listing is too wide",
          !holds(listing, listing.querySelector("[aria-current]")) && "the line is out of view",
          !holds(stack, stack.firstElementChild) && "the top frame is out of view",
          !holds(panel.parentElement, stack) && "the stack is out of the box",
          marked.length !== 1 && `${marked.length} lines are marked`,
        ].filter(Boolean);
      });
    for (const isPresented of [false, true]) {
      if (isPresented) {
        await page.setViewportSize({ width: 1024, height: 768 });
        await page.keyboard.press("f");
      }
      for (const place of ["step=0", "step=40&line=1", "step=51&line=3"]) {
        await page.locator(".listing, .stack").evaluateAll((boxes) => {
          for (const box of boxes) box.scrollTop = box.scrollHeight;
        });
        await follow(page, `${link}&${place}`);
        await nextFrame(page);
        assert.deepEqual(await faults(), [], place);
      }
    }
    for (const codeLang of ["java", "cpp", "javascript"]) {
      await follow(page, `strategies=naive&panels=controls,why,code&code-lang=${codeLang}`);
      await nextFrame(page);
      const hidden = await page
        .locator(".listing")
        .evaluate((box) => box.firstElementChild.offsetHeight - box.clientHeight);
      assert.deepEqual([await faults(), hidden <= 0], [[], true], codeLang);
    }
  });
});
