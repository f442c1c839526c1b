import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { GUIDES, withTables } from "../../scripts/lecture-tables.js";
import { inRoot } from "../../scripts/support/paths.js";
import { importSource } from "../support/sources.js";

const { viaTo } = await importSource("page/clicker.js");
const { readLink } = await importSource("page/link.js");
const { pack, unpack } = await importSource("page/packed.js");
const { SCREENS } = await importSource("page/learn/screens.js");
const { LESSONS } = await importSource("page/lessons/lessons.js");
const { BUILT_IN } = await importSource("page/lecture/built-in.js");
const { findLecture, loadLecture, saveCopy, editLecture, sentName } =
  await importSource("page/lecture/library.js");

const page = { language: "en" };
const received = (name) => loadLecture(name).then(() => findLecture(page, name));
const asSent = (data) => `sent-${deflateSync(JSON.stringify(data)).toString("base64url")}`;
const VERSION_1 = {
  version: 1,
  title: "第 3 周 <b>",
  stops: [
    { id: "0", link: "#lesson=classic", line: "a&b=c #", note: "", hasQr: true },
    { id: "1", link: "#lesson=classic&step=9", via: "play", line: "", note: "🙂" },
  ],
};

test("the guides' tables are those of the lectures", () => {
  for (const [path, words] of Object.entries(GUIDES)) {
    const guide = readFileSync(inRoot(path), "utf8").replaceAll("\r\n", "\n");
    assert.equal(guide, withTables(guide, words), "run: node scripts/lecture-tables.js");
    for (const [line] of Object.values(words.stops)) assert.ok(guide.includes(line), line);
  }
});

test("the Chinese guide has the English one's sections, rows and items", () => {
  const [english, chinese] = Object.keys(GUIDES).map((path) =>
    readFileSync(inRoot(path), "utf8").match(/^(#+|\||-|\d+\.) /gm),
  );
  assert.deepEqual(chinese, english);
});

test("every stop's link is whole, and one that is played or stepped to follows from the last", () => {
  const lectures = BUILT_IN.map((name) => findLecture(page, name));
  for (const { stops } of [...lectures, ...LESSONS, ...SCREENS]) {
    for (const [index, { link, via }] of stops.entries()) {
      const { unknown, faults, cutAt } = readLink(link);
      assert.deepEqual(
        [unknown, faults, cutAt, viaTo(stops, index)],
        [[], [], undefined, via],
        link,
      );
    }
  }
});

test("a lesson has no scoreboard, whose remarks are about other solvers", () => {
  for (const { id, attributes } of LESSONS) assert.doesNotMatch(attributes.panels, /score/, id);
});

test("a link of version 1 opens whole, and a copy sends all but what was deleted", async () => {
  assert.deepEqual(await received(asSent(VERSION_1)), VERSION_1);
  const name = saveCopy(VERSION_1);
  const secret = { id: "x", link: "", line: "secret", note: "", isDeleted: true };
  editLecture(name, ({ stops }) => stops.unshift(secret));
  assert.deepEqual(await received(await sentName(page, name)), VERSION_1);
});

test("a link that is cut, changed, malformed or newer is refused with its cause", async () => {
  const name = asSent(VERSION_1);
  const changed = name.slice(0, 40) + (name[40] === "A" ? "B" : "A") + name.slice(41);
  const malformed = [null, [], { ...VERSION_1, title: 1 }, { ...VERSION_1, stops: [{ link: 1 }] }];
  for (const bad of [
    name.slice(0, -3),
    name.slice(0, 50),
    changed,
    "sent-",
    "sent-%",
    ...malformed.map(asSent),
  ]) {
    assert.equal(await received(bad), "damaged", bad);
  }
  assert.equal(await received(asSent({ version: 2 })), "newer");
  assert.equal(await received("own-elsewhere"), "missing");
  await assert.rejects(unpack(await pack(" ".repeat(3e6))));
});
