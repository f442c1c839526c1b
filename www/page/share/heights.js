// How tall a player will be on another page, found by laying one out unseen.

import { h } from "../../player/dom.js";

/** @typedef {{ width: number, height: number }} Size */

/** Columns from a phone's to a wide page's. */
const WIDTHS = Array.from({ length: 47 }, (_, index) => 280 + 20 * index);
/** A later step would take a while to reach, and changes the height by a line or two at most. */
const LATEST_STEP = 1e6;
const TOLERANCE = 12;

/**
 * @param {import("../link.js").Link} attributes
 * @returns {Promise<Size[]>} The player's size in each column, narrowest first.
 */
export async function measureSizes(attributes) {
  const step = Math.min(Number(attributes.step ?? 0), LATEST_STEP);
  const player = h("undoku-player", { ...attributes, step, autoplay: false });
  // The shadow root keeps the page's own rules for its player away from this one.
  const column = h("div", { class: "share-column", inert: true });
  column.attachShadow({ mode: "open" }).append(player);
  document.body.append(column);
  await player.ready;
  const sizes = WIDTHS.map((width) => {
    column.style.setProperty("--width", `${width}px`);
    return { width, height: player.offsetHeight };
  });
  column.remove();
  return sizes;
}

/**
 * The sizes without those that lie on a straight line between their neighbours.
 * @param {Size[]} sizes
 */
export function corners(sizes) {
  let start = 0;
  return sizes.filter((_, index) => {
    const isEnd = index === 0 || index === sizes.length - 1;
    if (!isEnd && isStraight(sizes.slice(start, index + 2))) return false;
    start = index;
    return true;
  });
}

/** @param {Size[]} sizes */
function isStraight(sizes) {
  const [first, last] = [sizes[0], sizes[sizes.length - 1]];
  const slope = (last.height - first.height) / (last.width - first.width);
  return sizes.every(
    ({ width, height }) =>
      Math.abs(first.height + slope * (width - first.width) - height) <= TOLERANCE,
  );
}
