// What a clicker walks through: a lesson, a screen of Learn and a lecture are each a list of stops.

/**
 * @typedef {object} Stop
 * @property {string} link A state of the page.
 * @property {Via} [via] How the clicker gets here from an earlier step of the same run. Without it, it jumps.
 */

/** @typedef {(typeof VIAS)[number]} Via It plays, or makes one step or line for each click. */

export const VIAS = /** @type {const} */ (["play", "step"]);

/** A step beyond the end of any run. */
export const END = 999_999_999;
