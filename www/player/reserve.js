import { h } from "./dom.js";

/**
 * An empty box as tall as the player is going to be, so that its host doesn't jump when it loads.
 * @param {string} text The `reserve` attribute: sizes such as `360x700 720x640`, narrowest first.
 *   Between two widths the height goes in a straight line, and beyond the ends it stays level.
 */
export function reservedRoom(text) {
  const sizes = Array.from(text.matchAll(/(\d+)x(\d+)/g), (size) => size.slice(1).map(Number));
  const terms = sizes.map(([width, height], index) => {
    if (index === 0) return `${height}px`;
    const [lastWidth, lastHeight] = sizes[index - 1];
    const span = Math.max(width - lastWidth, 1);
    return `${(height - lastHeight) / span} * clamp(0px, 100cqw - ${lastWidth}px, ${span}px)`;
  });
  const room = h("div");
  // A strict policy blocks the `style` attribute, but not this.
  room.style.height = `calc(${terms.join(" + ")})`;
  return room;
}
