// The boards on show as one picture, for slides and exams.

import { number } from "../../locales/format.js";
import { PLAYER_WORDS } from "../../locales/player.js";
import { canvasPen } from "../../player/board/canvas-pen.js";
import { laneLooks } from "../../player/board/looks.js";
import { paintBoard } from "../../player/board/paint.js";
import { h } from "../../player/dom.js";
import { readPalette } from "../../player/palette.js";
import { svg, svgPen } from "./svg.js";

/** @import { Pen } from "../../player/board/paint.js" */

const BOARD = 543;
const MARGIN = 24;
const CAPTION = 72;
const PNG_SCALE = 2;

/**
 * @typedef {object} Picture
 * @property {number} width
 * @property {number} height
 * @property {string} title
 * @property {import("../../player/palette.js").Palette} palette
 * @property {{ x: number, y: number, paint: (pen: Pen) => void }[]} boards Each at its corner.
 */

/**
 * @param {import("../../player/model/session.js").Session} session
 * @param {import("../../locales/language.js").Language} language
 * @param {{ isDark: boolean, hasCaptions: boolean }} options
 * @returns {Picture}
 */
export function pictureOf(session, language, { isDark, hasCaptions }) {
  const words = PLAYER_WORDS[language];
  const palette = paletteOf(isDark ? "dark" : "light");
  const { strategies } = session.settings;
  const columns = strategies.length > 3 ? Math.ceil(strategies.length / 2) : strategies.length;
  const top = MARGIN + (hasCaptions ? CAPTION : 0);
  const names = strategies.map((strategy) => words.strategies[strategy].name);
  const boards = session.race.moments.map(({ step, placements, undos }, lane) => ({
    x: MARGIN + (lane % columns) * (BOARD + MARGIN),
    y: top + Math.floor(lane / columns) * (BOARD + top),
    /** @param {Pen} pen */
    paint(pen) {
      paintBoard(pen, { width: BOARD, height: BOARD }, laneLooks(session, lane), palette);
      if (!hasCaptions) return;
      const undone = `${number(undos)} ${words.undos(undos)}`;
      const counts = [words.controls.step(step), words.placed(placements), undone];
      pen.text(names[lane], BOARD / 2, -46, 23, palette.ink, true);
      pen.text(counts.join(" · "), BOARD / 2, -16, step < 1e9 ? 18 : 13, palette.muted);
    },
  }));
  return {
    width: MARGIN + columns * (BOARD + MARGIN),
    height: MARGIN + Math.ceil(boards.length / columns) * (BOARD + top),
    // Without captions the picture may be a question, and its title must not answer it.
    title: hasCaptions ? words.boardOf(names.join(" / ")) : "Undoku",
    palette,
    boards,
  };
}

/** @param {"light" | "dark"} theme */
function paletteOf(theme) {
  const sample = h("div", { class: "undoku", "data-theme": theme, hidden: true });
  document.body.append(sample);
  const palette = readPalette(sample);
  sample.remove();
  return palette;
}

/** @param {Picture} picture */
export function toSvg({ width, height, title, palette, boards }) {
  const groups = boards.map(({ x, y, paint }) => {
    const group = svg("g", { transform: `translate(${x} ${y})` });
    paint(svgPen(group, palette.font));
    return group;
  });
  const root = svg(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, role: "img" },
    svg("title", {}, title),
    svg("rect", { width, height, fill: palette.paper }),
    ...groups,
  );
  return new Blob([new XMLSerializer().serializeToString(root)], { type: "image/svg+xml" });
}

/**
 * @param {Picture} picture
 * @returns {Promise<Blob>}
 */
export function toPng({ width, height, palette, boards }) {
  const canvas = h("canvas", { width: width * PNG_SCALE, height: height * PNG_SCALE });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const pen = canvasPen(context, palette.font);
  pen.box(0, 0, canvas.width, canvas.height, palette.paper);
  for (const { x, y, paint } of boards) {
    context.setTransform(PNG_SCALE, 0, 0, PNG_SCALE, x * PNG_SCALE, y * PNG_SCALE);
    paint(pen);
  }
  return new Promise((resolve, reject) => {
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("the canvas gave no picture"))));
  });
}
