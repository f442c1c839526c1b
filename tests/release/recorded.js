// What release 0.1.0 gave, from tests/fixtures/release. Only a wrong result may be changed there.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

export function recorded(name) {
  return JSON.parse(readFileSync(new URL(`../fixtures/release/${name}`, import.meta.url), "utf8"));
}

/** Like `deepEqual`, but an object may have gained properties since the release. */
export function assertKeeps(actual, released, message) {
  assert.deepEqual(releasedPart(actual, released), released, message);
}

function releasedPart(actual, released) {
  if (!isObject(actual) || !isObject(released)) return actual;
  if (Array.isArray(actual)) return actual.map((item, at) => releasedPart(item, released[at]));
  const keys = Object.keys(released);
  return Object.fromEntries(keys.map((key) => [key, releasedPart(actual[key], released[key])]));
}

function isObject(value) {
  return typeof value === "object" && value !== null;
}
