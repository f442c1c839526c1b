import { nameOf } from "./shape.js";

/** @import { Placement } from "./types.js" */

/**
 * The digit that the search tries in this cell if this one fails.
 * @param {Placement} placement
 * @returns {number | undefined}
 */
export function nextOption({ options, digit }) {
  return options[options.indexOf(digit) + 1];
}

/**
 * Whether the search can turn back to this placement and try another digit.
 * @param {Placement} placement
 */
export function isOpenGuess(placement) {
  return nextOption(placement) !== undefined;
}

/**
 * Whether the search has turned back and gone on again: some standing placement follows an undo.
 * @param {Placement[]} path
 */
export function hasBacktracked(path) {
  return path.some(({ step }, level) => step > level + 1);
}

/**
 * A placement as the locales take it, with its cell's name.
 * @typedef {{ cell: string, digit: number, options: number[] }} NamedPlacement
 */

/**
 * @template {{ cell: number }} Item
 * @param {Item} item
 * @param {import("./shape.js").Shape} shape
 * @returns {Omit<Item, "cell"> & { cell: string }}
 */
export function named(item, shape) {
  return { ...item, cell: nameOf(item.cell, shape) };
}
