// Runs each example of docs/embedding.md.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRoot } from "../../scripts/support/paths.js";
import { boardColours, SCRIPT, untilSharp, useHost } from "../support/host.js";
import { playerState, untilState } from "../support/page.js";
import { CLASSIC } from "../support/puzzles.js";

const open = useHost();
const docs = readFileSync(inRoot("docs/embedding.md"), "utf8").replaceAll("\r\n", "\n");
const examples = Array.from(docs.matchAll(/^```html\n(.*?)^```/gms), (match) => match[1]);

const CHECKS = {
  async "the tag plays by itself"(page) {
    await untilState(page, (state) => state.step > 0 && state.playing);
    await page.evaluate(() => player.pause() ?? player.seek(0));
    const { lanes } = await playerState(page);
    assert.deepEqual(
      lanes.map(({ strategy, board }) => [strategy, board]),
      ["naive", "book"].map((strategy) => [strategy, CLASSIC]),
    );
  },
  async "four queens have two solutions"(page) {
    await page.evaluate(() => player.seek(Infinity));
    const [{ solutions, outcome }] = (await playerState(page)).lanes;
    assert.deepEqual([solutions, outcome], [2, "solved"]);
  },
  async "the link drives the figure"(page) {
    await page.getByRole("link").click();
    const { step, highlight } = await page.evaluate(() => player.snapshot);
    assert.deepEqual([step, highlight], ["2", "r1"]);
  },
  async "the script reads the state"(page) {
    assert.equal(await page.locator("output:not(:empty)").textContent(), "7 undos");
  },
  async "the styles reach the canvas and a part"(page) {
    await untilSharp(page);
    assert.ok((await boardColours(page)).includes("102,51,153"));
    const play = page.getByRole("button", { name: "Play" });
    assert.equal(await play.evaluate((button) => getComputedStyle(button).borderRadius), "0px");
  },
};

assert.equal(examples.length, Object.keys(CHECKS).length, "each example has one check");
for (const [index, [name, check]] of Object.entries(CHECKS).entries()) {
  test(name, async (t) => check(await open(t, examples[index])));
}

test("the attributes and parts that it lists are the element's", async (t) => {
  const panels = [
    "controls timeline why score candidates tree code tables predict",
    "steps practice",
  ];
  const page = await open(
    t,
    SCRIPT +
      panels
        .map((names) => `<undoku-player panels="${names}" all-solutions></undoku-player>`)
        .join(""),
  );
  const names = (text) => Array.from(text.matchAll(/`([\w-]+)`/g), (match) => match[1]).sort();
  const table = docs.slice(docs.indexOf("## Attributes"), docs.indexOf("## All solutions"));
  const real = await page.evaluate(() => ({
    attributes: player.constructor.observedAttributes.toSorted(),
    parts: players
      .flatMap(({ shadowRoot }) => [...shadowRoot.querySelectorAll("[part]")])
      .flatMap((node) => [...node.part]),
  }));
  assert.deepEqual(names(table.match(/^\|[^|]*/gm).join()), real.attributes);
  assert.deepEqual(names(/^\| parts .*/m.exec(docs)[0]), [...new Set(real.parts)].sort());
});
