import * as wasm from "#wasm";
import { requireEngine } from "../engine/load.js";
import { splitBoards } from "./board.js";
import { readInteger, readOptions } from "./options.js";

const BATCH = 512;

/**
 * @typedef {object} GridsOptions
 * @property {number | undefined} [first] The top-left digit, by default 7.
 */

/**
 * Distinct complete boards, made as they are read. Each iteration gives the same ones.
 * @param {number} count 1 to 10,000,000.
 * @param {GridsOptions} [options]
 * @returns {Iterable<string>}
 */
export function grids(count, options) {
  requireEngine();
  readInteger("count", count, 1, wasm.maxGrids());
  const { first } = readOptions(options, ["first"]);
  if (first !== undefined) readInteger("first", first, 1, 9);
  return {
    *[Symbol.iterator]() {
      for (let start = 0; start < count; start += BATCH) {
        yield* splitBoards(wasm.grids(start, Math.min(start + BATCH, count), first));
      }
    },
  };
}
