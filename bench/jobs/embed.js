// The teaching search, on the site's wasm and on the embed's, which is built for size.

import { core } from "./core.js";
import { timed } from "./timed.js";

/** @type {typeof core} */
const small = await import(new URL("../../build/wasm/embed/undoku-embed.js", import.meta.url).href);

await small.default({
  module_or_path: new URL("../../build/optimized/embed.wasm", import.meta.url),
});

/** @param {string[]} runs */
export function site(runs) {
  return timed(() => runs.map((run) => search(core, run)));
}

/** @param {string[]} runs */
export function embed(runs) {
  return timed(() => runs.map((run) => search(small, run)));
}

/**
 * @param {typeof core} wasm
 * @param {string} request A puzzle, a strategy and a number of steps, with spaces between.
 */
function search(wasm, request) {
  const [puzzle, strategy, steps] = request.split(" ");
  const stepper = new wasm.Stepper(puzzle, strategy, true);
  stepper.advance(Number(steps));
  const tally = stepper.tally();
  stepper.free();
  return JSON.stringify(tally);
}
