// The listing with its current line highlighted, and as much of the call stack as fits under it.

import { isFailing, keyLineOf, linesOf } from "../../../replay/lines.js";
import { nameOf } from "../../../replay/shape.js";
import { abridged, stackAt } from "../../../replay/stack.js";
import { tokensOf } from "../../../ui/code/colour.js";
import { languageFor, listing, spelled } from "../../../ui/code/listing.js";
import { measureIn } from "./formats.js";

/** @import { Rect } from "../../../ui/board/paint.js" */
/** @import { Part, PicturePen } from "./formats.js" */
/** @import { Scene } from "./picture.js" */

const MONOSPACE = 'Menlo, Consolas, "DejaVu Sans Mono", monospace';
const LARGEST_TEXT = 23;
/** In em. */
const ROW = 1.45;
const PADDING = 0.6;
const BAR = 0.2;
/** The stack's title and three rows. */
const LEAST_STACK = 6.6;

/** @type {Record<string, "keyword" | "constant" | "muted" | undefined>} */
const TOKEN_COLOURS = { keyword: "keyword", constant: "constant", comment: "muted" };
const STATUS_COLOURS = /** @type {const} */ ({
  waiting: "muted",
  running: "placed",
  returnsTrue: "kept",
});

/** @type {(scene: Scene, box: Rect) => Part} */
export function codePart({ still, contents, words, palette }, box) {
  const { moment } = still.lanes[still.state.lane];
  const { codeLang } = still.state;
  // The current line and the running call would tell what happens next.
  const line = contents.hints ? (still.line ?? linesOf(moment)[keyLineOf(moment)]) : undefined;
  const tone = line && isFailing(line, moment) ? "undone" : "placed";
  // A log has a stack, but no listing.
  const rows = moment.strategy ? listing(moment, codeLang).solve : [];
  const widths = rows.map(({ text }) => measureIn(MONOSPACE)({ text, colour: "" }));
  const size = Math.min(
    LARGEST_TEXT,
    box.width / (Math.max(0, ...widths) + 3 * PADDING),
    box.height / (rows.length * ROW + 2 * PADDING + LEAST_STACK),
  );
  const listingHeight = rows.length > 0 ? (rows.length * ROW + 2 * PADDING) * size : 0;
  const frames = stackAt(moment, line).map(abridged);
  const showsUntried = contents.hints && !still.hidesNext;

  /** @param {PicturePen} pen */
  function paintListing(pen) {
    const area = { x: 0, y: 0, width: box.width, height: listingHeight };
    pen.rounded(area, size / 2, { fill: palette.shade });
    rows.forEach(({ statement, text }, index) => {
      const top = (PADDING + index * ROW) * size;
      if (statement === "solution") pen.box(0, top, box.width, ROW * size, palette.highlight);
      if (line?.statement === statement) {
        paintRow(pen, top, size, box.width, palette[`${tone}-tint`], palette[tone]);
      }
      const spans = tokensOf(text).map((token) => ({
        text: token.text,
        colour: palette[TOKEN_COLOURS[token.kind ?? ""] ?? "ink"],
      }));
      pen.write(spans, PADDING * size, top + 1.07 * size, size, MONOSPACE);
    });
  }

  /** @param {PicturePen} pen */
  function paintStack(pen) {
    const { stack, newCall, digits: labels, status: statuses } = words.code;
    const pitch = (ROW + 0.1) * size;
    const title = { text: stack, colour: palette.muted, isBold: true };
    pen.write([title], 0, listingHeight + 1.4 * size, size, palette.font);
    const room = Math.floor((box.height - listingHeight - 1.9 * size) / pitch);
    const shown = frames.length > room ? frames.slice(0, Math.max(room - 1, 0)) : frames;
    const topOf = (/** @type {number} */ index) => listingHeight + 1.9 * size + index * pitch;

    shown.forEach(({ cell, tried, placed, left, status }, index) => {
      const top = topOf(index);
      const colour = palette[status === "returnsFalse" ? tone : STATUS_COLOURS[status]];
      const baseline = top + 1.07 * size;
      paintRow(
        pen,
        top,
        size,
        box.width,
        palette.paper,
        status === "waiting" ? palette.line : colour,
      );
      const name = {
        text: cell === null ? newCall : nameOf(cell, moment.shape),
        colour: palette.ink,
      };
      pen.write([name], PADDING * size, baseline, size, palette.font);
      const used = [...tried, ...(placed ? [placed] : [])];
      const isWide = used.some((digit) => String(digit).length > 1);
      const xOf = (/** @type {number} */ position) => (4 + position * (isWide ? 1.6 : 0.95)) * size;
      used.forEach((digit, position) => {
        const [x, isPlaced] = [xOf(position), digit === placed];
        pen.text(
          String(digit),
          x,
          baseline,
          size,
          palette[isPlaced ? "placed" : "muted"],
          isPlaced,
        );
        const [middle, reach] = [baseline - 0.36 * size, 0.36 * size * String(digit).length];
        if (!isPlaced) pen.line(x - reach, middle, x + reach, middle, 1.5, palette.muted);
      });
      if (showsUntried && left.length > 0) {
        const toTry = [
          { text: `${labels.left} `, colour: palette.muted },
          { text: left.join(" "), colour: palette.ink },
        ];
        pen.write(toTry, xOf(used.length) - 0.2 * size, baseline, 0.85 * size, palette.font);
      }
      const text = spelled(languageFor(moment, codeLang), statuses[status]);
      const label = { text, colour, isBold: status !== "waiting" };
      const x = box.width - (measureIn(palette.font)(label) + PADDING) * size;
      pen.write([label], x, baseline, size, palette.font);
    });
    if (shown.length < frames.length) {
      const more = { text: `… +${frames.length - shown.length}`, colour: palette.muted };
      pen.write([more], PADDING * size, topOf(shown.length) + 1.07 * size, size, palette.font);
    }
  }

  return {
    box,
    paint(pen) {
      if (rows.length > 0) paintListing(pen);
      paintStack(pen);
    },
  };
}

/**
 * A band with a bar at its left.
 * @type {(pen: PicturePen, top: number, size: number, width: number, fill: string, bar: string) => void}
 */
function paintRow(pen, top, size, width, fill, bar) {
  pen.box(0, top, width, ROW * size, fill);
  pen.box(0, top, BAR * size, ROW * size, bar);
}
