// A class at once: thirty submissions in the page, from the choice of files to the full table.

import { readFileSync } from "node:fs";
import { inRoot } from "../../scripts/support/paths.js";
import { UserError } from "../../scripts/support/shell.js";
import { LEETCODE, ON_NUMBERS } from "../../tests/support/javascript-solvers.js";
import { lowerIsBetter } from "../support/table.js";

const GOAL_MS = 180_000;

/** @param {string} name */
const read = (name) => readFileSync(inRoot("tests/fixtures/solvers", `${name}.py`), "utf8");
/** @param {string} names */
const inPython = (names) =>
  names.split(" ").map((name) => read(name).replace("# rules", read("rules")));

/** By the verdict that each must get, and then by the ending of its name. */
const submissions = () => ({
  right: {
    py: inPython(
      "array attribute bare candidates-by-name check-afterwards closure-with-tables copies counts-solutions " +
        "dict every-cell generator inside-main reads-input script stack-of-copies text",
    ),
    js: [LEETCODE, ON_NUMBERS, ON_NUMBERS.replaceAll("function", "export function")],
  },
  wrong: {
    py: inPython(
      "misjudged/box-origin misjudged/check-never-true misjudged/fewest-without-undo misjudged/never-guesses " +
        "misjudged/passes-all-six misjudged/row-zero-is-falsy misjudged/write-line-blamed",
    ),
    js: [LEETCODE.replace("digit <= 9", "digit < 9"), ON_NUMBERS.replace("at % 3", "at % 2")],
  },
  unknown: {
    py: ["def solve(board):\n    n = 0\n    while True:\n        n += 1\n", "def solve(board)\n"],
  },
});

/** @type {import("../support/bench.js").Section} */
export async function* wholeClass(bench) {
  const files = Object.entries(submissions()).flatMap(([verdict, languages]) =>
    Object.entries(languages).flatMap(([ending, codes]) =>
      codes.map((code, index) => ({
        name: `${index}-${verdict}.${ending}`,
        mimeType: "text/plain",
        buffer: Buffer.from(code),
      })),
    ),
  );
  const { page: blank } = await bench.chromium();
  const browser = /** @type {import("playwright-core").Browser} */ (blank.context().browser());
  const page = await browser.newPage();
  try {
    await page.goto(new URL("/dist/index.html#view=solver&from=class&lang=en", blank.url()).href);
    const choosing = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "Choose files" }).click();
    const started = performance.now();
    await (await choosing).setFiles(files);
    await page.getByText("Choose one to see its run").waitFor({ timeout: 10 * GOAL_MS });
    const figures = lowerIsBetter("ms", performance.now() - started, GOAL_MS);
    for (const row of await page.locator(".class-table tr:has(td)").allInnerTexts()) {
      if (!/^\s*\d+-(\w+)\.\w+\s+\1\b/.test(row))
        throw new UserError(`a verdict is not the known one: ${row}`);
    }
    yield { where: "Chromium", work: `a class of ${files.length}`, peer: "the limit", ...figures };
  } finally {
    await page.close();
  }
}
