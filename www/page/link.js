// The page's link: the element's attributes by their own names, and three names of the page's.

import { ATTRIBUTES } from "../player/settings.js";

/** The page decides the player's layout itself. */
export const LINKED_ATTRIBUTES = ATTRIBUTES.filter((name) => name !== "layout");
const NAMES = /** @type {const} */ ([...LINKED_ATTRIBUTES, "lesson", "view", "bare"]);

/** @typedef {Partial<Record<(typeof NAMES)[number], string>>} Link */

/**
 * @param {string} hash With or without its `#`.
 * @returns {{ link: Link, unknown: string[] }}
 */
export function readLink(hash) {
  /** @type {Link} */
  const link = {};
  const unknown = [];
  for (const [key, value] of new URLSearchParams(hash.replace(/^#/, ""))) {
    const name = NAMES.find((known) => known === key);
    if (name) link[name] = value;
    else if (/^[\d.]{9,}$/.test(key)) link.puzzle = key;
    else unknown.push(key);
  }
  return { link, unknown };
}

/**
 * @param {Link} link
 * @returns {string} A hash, with its `#`.
 */
export function writeLink(link) {
  const pairs = NAMES.flatMap((name) => {
    const value = link[name];
    if (value === undefined) return [];
    // Commas are safe in a hash, and people read these links.
    return value === "" ? name : `${name}=${encodeURIComponent(value).replaceAll("%2C", ",")}`;
  });
  return `#${pairs.join("&")}`;
}
