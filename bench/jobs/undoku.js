// Our turns, through the public API: strings in and objects out are part of the time.

import { undoku } from "./package.js";
import { timed } from "./timed.js";

/** @param {string[]} puzzles */
export function solveMany(puzzles) {
  return timed(() => undoku.solveMany(puzzles), solutions);
}

/** @param {string[]} puzzles */
export function solve(puzzles) {
  return timed(() => puzzles.map((puzzle) => undoku.solve(puzzle)), solutions);
}

/** @param {string[]} seeds */
export function generate(seeds) {
  return timed(() => seeds.map((seed) => undoku.generate({ seed: Number(seed) }).puzzle));
}

/** @param {import("../../www/api.js").Answer} answer */
function solutions({ solution, other }) {
  return other ? `${solution},${other}` : (solution ?? "-");
}
