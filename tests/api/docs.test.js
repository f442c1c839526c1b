// Runs each example of docs/api.md. A comment after `console.log(…);` is what that line prints.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRoot, ROOT } from "../../scripts/support/paths.js";

const page = readFileSync(inRoot("docs/api.md"), "utf8").replaceAll("\r\n", "\n");
const [setUp, ...examples] = Array.from(page.matchAll(/^```js\n(.*?)^```/gms), (match) => match[1]);
const preamble = `
  import * as undoku from "undoku";
  Object.assign(globalThis, undoku);
  await init();
  globalThis.classic = ${/const classic =\s+(".+");/.exec(setUp)[1]};`;

for (const [index, example] of [setUp, ...examples].entries()) {
  test(`example ${index + 1}: ${example.split("\n")[0]}`, () => {
    const expected = Array.from(
      example.matchAll(/console\.log\(.*\); \/\/ (.*)/g),
      (line) => line[1],
    );
    const input = example === setUp ? example : `${preamble}\n${example}`;
    const env = { ...process.env, FORCE_COLOR: "0" };
    const options = { input, env, cwd: ROOT, encoding: "utf8" };
    const printed = execFileSync(process.execPath, ["--input-type=module"], options);
    assert.deepEqual(printed.trimEnd().split("\n"), expected);
  });
}
