import { test } from "node:test";
import * as undoku from "undoku";
import { observeCall } from "./observe.js";
import { assertKeeps, recorded } from "./recorded.js";

await undoku.init();
const calls = recorded("calls.json");

for (const name of new Set(calls.map((call) => call.name))) {
  test(`${name} gives what it gave in the release`, () => {
    for (const { args, result } of calls.filter((call) => call.name === name)) {
      assertKeeps(observeCall(undoku, name, args), result);
    }
  });
}
