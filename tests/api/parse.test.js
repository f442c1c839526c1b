import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { init, parse } from "undoku";
import { CLASSIC } from "../support/puzzles.js";

await init();

test("every saved input is read, or refused, as expected", () => {
  const folder = new URL("../fixtures/inputs/", import.meta.url);
  const names = readdirSync(folder).filter((name) => !/\.expected$|^README/.test(name));
  assert.ok(names.length > 0);
  for (const name of names) {
    const read = () => parse(readFileSync(new URL(name, folder)));
    const expected = readFileSync(new URL(name.replace(/\w+$/, "expected"), folder), "utf8");
    if (expected.startsWith("refuse")) {
      const line = /^refuse: line (\d+)/.exec(expected)?.[1];
      assert.throws(read, { code: "bad-puzzle", ...(line && { line: Number(line) }) }, name);
    } else if (!name.startsWith("rare-") || !isRefused(read)) {
      assert.deepEqual(read(), expected.trim().split(/\s+/), name);
    }
  }
});

function isRefused(read) {
  try {
    return !read();
  } catch (error) {
    return error.code === "bad-puzzle";
  }
}

test("a refusal has its cause as data", () => {
  const reason = { kind: "rounded", line: 2, text: "2.0903E+79" };
  assert.throws(() => parse(`1,${CLASSIC}\n2,2.0903E+79`), { code: "bad-puzzle", line: 2, reason });
});

const bytes = new TextEncoder().encode(CLASSIC);
const INPUTS = {
  "a string": CLASSIC,
  "a string with a byte order mark": `\ufeff${CLASSIC}`,
  "a Uint8Array": bytes,
  "an ArrayBuffer": bytes.buffer,
  "a view of part of a buffer": Buffer.from(`99${CLASSIC}99`).subarray(2, 83),
  "another frame's bytes": runInNewContext("Uint8Array.from(bytes).buffer", { bytes }),
};
for (const [name, input] of Object.entries(INPUTS)) {
  test(`parse takes ${name}`, () => assert.deepEqual(parse(input), [CLASSIC]));
}

test("the result names its formats, and is still a plain array", () => {
  const boards = parse(`${CLASSIC}\n${JSON.stringify([...CLASSIC])}`);
  assert.deepEqual(boards, [CLASSIC, CLASSIC]);
  assert.deepEqual(boards.formats, ["line", "array"]);
});

test("UTF-16 with a byte-order mark is read, and without one is refused with advice", () => {
  const marked = Buffer.from(`\ufeff第1题\r\n${CLASSIC}\r\n`, "utf16le");
  for (const bytes of [marked, Buffer.from(marked).swap16()]) {
    assert.deepEqual(parse(new Uint8Array(bytes)), [CLASSIC]);
  }
  assert.throws(() => parse(new Uint8Array(Buffer.from(CLASSIC, "utf16le"))), /save it as UTF-8/);
  const workbook = Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1, 0, 0);
  assert.throws(() => parse(workbook), /save the sheet as CSV/);
});
