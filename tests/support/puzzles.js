import { readFileSync } from "node:fs";

export const CLASSIC =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const CLASSIC_SOLUTION =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/** Takes `naive` 138,350,568 steps. */
export const LONG_RUN =
  "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

/** The rows of a tab-separated file in tests/fixtures, each as an array of its fields. */
export function fixtureRows(name) {
  const text = readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
  return text
    .split(/\r?\n/)
    .filter(Boolean)
    .map((line) => line.split("\t"));
}
