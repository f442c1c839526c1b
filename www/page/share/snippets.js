// The HTML that an author pastes into another page. It has no style, which a strict policy blocks.

import { LINKED_ATTRIBUTES, writeLink } from "../link.js";
import { corners } from "./heights.js";

/** @import { Link } from "../link.js" */
/** @import { Size } from "./heights.js" */

const USUAL_COLUMN = 720;
/** The columns in which a frame should need no scroll bar. A wider frame fits itself. */
const FRAME_COLUMNS = { from: 600, to: 940 };
/** The bare page's margins, and some room for a font other than this machine's. */
const FRAME_SLACK = 24;

/**
 * The player's share of a link, with `0` for blanks: Markdown would turn three dots into one sign.
 * @param {Link} link
 * @returns {Link}
 */
export function playerAttributes(link) {
  return {
    ...Object.fromEntries(LINKED_ATTRIBUTES.map((name) => [name, link[name]])),
    puzzle: link.puzzle?.replaceAll(".", "0"),
    step: link.step === "0" ? undefined : link.step,
  };
}

/**
 * The empty `<svg>` holds the player's place until the script has run, and `reserve` from then on.
 * @param {Link} attributes
 * @param {Size[]} sizes
 */
export function tagSnippet(attributes, sizes) {
  const reserve = corners(sizes).map(({ width, height }) => `${width}x${height}`);
  const height = tallest(sizes, USUAL_COLUMN, USUAL_COLUMN);
  return [
    `${openingTag("script", { src: "embed.js" })}</script>`,
    openingTag("undoku-player", { ...attributes, reserve: reserve.join(" ") }),
    `  ${openingTag("svg", { width: "100%", height, display: "block", role: "none" })}</svg>`,
    "</undoku-player>",
  ].join("\n");
}

/**
 * @param {URL} site
 * @param {Link} attributes
 * @param {Size[]} sizes
 * @param {string} title
 */
export function frameSnippet(site, attributes, sizes, title) {
  const src = site.href + writeLink({ ...attributes, bare: "" });
  const height = tallest(sizes, FRAME_COLUMNS.from - 20, FRAME_COLUMNS.to) + FRAME_SLACK;
  const frame = { src, title, width: "100%", height, frameborder: 0, loading: "lazy" };
  return `${openingTag("iframe", frame)}</iframe>`;
}

/**
 * @param {Size[]} sizes
 * @param {number} from
 * @param {number} to
 */
function tallest(sizes, from, to) {
  const within = sizes.filter(({ width }) => width >= from && width <= to);
  return Math.max(...within.map(({ height }) => height));
}

/**
 * @param {string} tag
 * @param {Record<string, string | number | undefined>} attributes
 */
function openingTag(tag, attributes) {
  const written = Object.entries(attributes).flatMap(([name, value]) => {
    if (value === undefined) return [];
    return value === "" ? name : `${name}="${escapeAttribute(String(value))}"`;
  });
  return `<${[tag, ...written].join(" ")}>`;
}

/** @type {Record<string, string>} */
const ENTITIES = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };

/** @param {string} text */
export function escapeAttribute(text) {
  return text.replace(/[&"<>]/g, (character) => ENTITIES[character]);
}
