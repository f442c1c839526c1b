import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { cached } from "../../scripts/bundle/cache.js";
import { inRoot } from "../../scripts/support/paths.js";

test("a cached result is made again only when an input changes", async (t) => {
  const name = `test-${process.pid}`;
  t.after(() => rmSync(inRoot("build/cache", name)));
  let times = 0;
  const get = async (...inputs) => [...(await cached(name, inputs, () => Uint8Array.of(++times)))];
  assert.deepEqual(await get("ab", "c"), [1]);
  assert.deepEqual(await get("ab", "c"), [1]);
  assert.deepEqual(await get("a", "bc"), [2]);
});
