// Every view, lesson and panel, at several widths, in both languages and in a wide font: no text
// is cut or overlaps, and no height changes during a run. New ones join it by themselves.
// `npm test` takes a sample: each view on a phone, and one embed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SCRIPT, useHost } from "../support/host.js";
import { textFaults } from "../support/inspect.js";
import { PHONE, usePage } from "../support/page.js";
import { isReleaseRun } from "../support/release.js";
import { importSource } from "../support/sources.js";

const { PANELS } = await importSource("player/model/state.js");
const { LESSONS } = await importSource("page/lessons/lessons.js");
const { SCREENS } = await importSource("page/learn/screens.js");
const { VIEW_NAMES } = await importSource("page/views.js");

const openSite = usePage();
const openHost = useHost();
const LANGUAGES = ["en", "zh"];
const LONGEST_NAME = "mrv-degree-lcv-norvig";
const SMALL = "3......31.3..314";
const FIVE = "naive,forward,optimized,book,singles";
/** In the classic puzzle: the start, an undo, large counts, and the end. */
const STEPS = [0, 9, 8000, Infinity];

const DISPLAYS = {
  phone: PHONE,
  tablet: { width: 720, height: 900 },
  laptop: { width: 1024, height: 640 },
  present: { width: 1024, height: 768, isPresenting: true },
};
const LINKS = [
  ...VIEW_NAMES.filter((view) => view !== "learn").map((view) => `view=${view}`),
  ...SCREENS.map(({ id }) => `view=learn&screen=${id}`),
  ...LESSONS.map(({ id }) => `lesson=${id}`),
  `strategies=${FIVE}`,
  `strategies=${FIVE}&enlarged`,
  `strategies=${LONGEST_NAME},mrv-lcv-fc,first-mac`,
  `view=lab&strategy=${LONGEST_NAME}&source=disguises`,
  `puzzle=${SMALL}&strategies=naive&panels=controls,why,tree,code&pace=line`,
  "enlarged",
  "strategies=book&panels=controls,why,candidates,code,tables",
  "panels=controls,timeline,why,predict",
];

const COLUMNS = [280, 700, 1000];
const TAGS = [
  {},
  { strategies: `${LONGEST_NAME},naive` },
  { strategies: FIVE, "hide-totals": "", panels: "controls,timeline,why,score" },
  ...PANELS.map((panel) => ({ strategies: "book", panels: `why,${panel}` })),
];

/** Puts the helpers below in a page, so that a whole sweep is one call. */
async function equip(page) {
  await page.evaluate(
    `Object.assign(window, { textFaults: ${textFaults}, faultsDuring: ${faultsDuring} })`,
  );
  await page.evaluate(() => {
    document.documentElement.style.setProperty("--undoku-font", '"DejaVu Sans", Verdana');
    // Painting would take most of the time, and moves nothing.
    HTMLCanvasElement.prototype.getContext = () => null;
    document.documentElement.style.opacity = 0;
  });
  return page;
}

/** In the browser: the faults after each of `changes`, and any change in the player's height. */
async function faultsDuring(player, changes) {
  const faults = new Set();
  let first;
  for (const change of changes) {
    await change();
    for (const fault of window.textFaults()) faults.add(fault);
    const board = [...player.shadowRoot.querySelectorAll(".board")].find(
      (each) => each.offsetHeight,
    );
    const height = `${player.offsetHeight} px with a board of ${board?.offsetHeight} px`;
    first ??= height;
    if (first !== height) faults.add(`${first} became ${height}`);
    // Beside enlarged timelines, boards are thumbnails.
    if (board?.offsetHeight < ("enlarged" in player.snapshot ? 80 : 120))
      faults.add(`a board is only ${board.offsetHeight} px`);
  }
  return [...faults];
}

/** In the browser: follows each link, and goes through its run or to its lesson's answer. */
async function sweepLinks({ links, steps }) {
  const player = document.querySelector("undoku-player");
  const frame = () => new Promise(requestAnimationFrame);
  const until = async (isDone) => {
    while (!isDone()) await frame();
  };
  async function showAnswer() {
    player.configure({ revealed: "" });
    await frame();
    await until(() => /[^…]$/.test(document.querySelector(".lesson-answer").textContent));
  }
  const faults = [];
  for (const link of links) {
    await new Promise((resolve) => {
      addEventListener("popstate", resolve, { once: true });
      location.replace(`#${link}`);
    });
    await frame();
    await until(() => document.querySelector("main > .frame:not([hidden]) > *"));
    let changes = [frame];
    if (link.startsWith("lesson=")) {
      changes = [() => until(() => document.querySelector(".lesson-text").textContent), showAnswer];
    } else if (player.checkVisibility()) {
      const choices = [...document.querySelectorAll(".frame:not([hidden]) .task .actions button")];
      changes = [
        ...steps.map((step) => () => player.seek(step)),
        ...choices.map((choice) => () => Promise.resolve(choice.click()).then(frame)),
      ];
    }
    const found = await window.faultsDuring(player, changes);
    faults.push(...found.map((fault) => `${link}: ${fault}`));
  }
  return faults;
}

/** In the browser: puts each tag alone in columns of each width, and goes through its run. */
async function sweepTags({ tags, columns, steps }) {
  const faults = [];
  for (const tag of tags) {
    const player = document.createElement("undoku-player");
    for (const [name, value] of Object.entries(tag)) player.setAttribute(name, value);
    document.body.replaceChildren(player);
    await player.ready;
    for (const width of columns) {
      player.style.width = `${width}px`;
      // It hears of its new width after the next frame's callbacks.
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      const changes = steps.map((step) => () => player.seek(step));
      const found = await window.faultsDuring(player, changes);
      faults.push(
        ...found.map((fault) => `${Object.values(tag).join(" ")} at ${width} px: ${fault}`),
      );
    }
  }
  return faults;
}

test("the sweep finds text that is cut, text that overlaps, and a height that changes", async (t) => {
  const page = await equip(await openSite(t));
  const faults = await page.evaluate(() => {
    const player = document.querySelector("undoku-player");
    const restyle = (element, css) => () => Object.assign(element.style, css);
    return window.faultsDuring(player, [
      restyle(document.querySelector("h1"), { width: "1em", overflow: "hidden" }),
      restyle(document.querySelector(".site-title"), { position: "relative", left: "5em" }),
      restyle(player, { marginBottom: "20px" }),
    ]);
  });
  for (const fault of [/“Undoku” is cut/, /” overlaps “/, /px became/])
    assert.match(faults.join("\n"), fault);
});

test("views and lessons are whole and steady on each display", async (t) => {
  const page = await equip(await openSite(t));
  const links = isReleaseRun
    ? LINKS.flatMap((link) => LANGUAGES.map((lang) => `${link}&lang=${lang}`))
    : VIEW_NAMES.map((view) => `view=${view}`);
  const displays = isReleaseRun ? DISPLAYS : { phone: PHONE };
  const faults = [];
  for (const [name, { isPresenting, ...viewport }] of Object.entries(displays)) {
    await page.setViewportSize(viewport);
    if (isPresenting) await page.keyboard.press("f");
    const found = await page.evaluate(sweepLinks, { links, steps: STEPS });
    faults.push(...found.map((fault) => `${name}, ${fault}`));
  }
  assert.equal(faults.length, 0, faults.join("\n"));
});

test("embeds are whole and steady in each column", async (t) => {
  const page = await equip(await openHost(t, SCRIPT, { viewport: { width: 1100, height: 2000 } }));
  const tags = isReleaseRun
    ? TAGS.flatMap((tag) => LANGUAGES.map((lang) => ({ ...tag, lang })))
    : [{ lang: "zh" }];
  const faults = await page.evaluate(sweepTags, { tags, columns: COLUMNS, steps: STEPS });
  assert.equal(faults.length, 0, faults.join("\n"));
});
