// The boards on show as one picture, for slides and exams.

import { number } from "../../locales/format.js";
import { PLAYER_WORDS } from "../../locales/player.js";
import {
  canvasPen,
  laneLooks,
  laneWords,
  paintBoard,
  readPalette,
  readState,
  Session,
} from "../../player/shared.js";
import { svg, svgPen } from "./svg.js";

/** @import { Pen } from "../../player/shared.js" */

const BOARD = 543;
const MARGIN = 24;
const CAPTION = 72;
const PNG_SCALE = 2;

/**
 * @typedef {object} Picture
 * @property {number} width
 * @property {number} height
 * @property {string} title
 * @property {import("../../player/shared.js").Palette} palette
 * @property {{ x: number, y: number, paint: (pen: Pen) => void }[]} boards Each at its corner.
 */

/**
 * @param {import("../../player/shared.js").Attributes} snapshot
 * @param {import("../../locales/language.js").Language} language
 * @param {{ isDark: boolean, hasCaptions: boolean }} options
 * @returns {Promise<Picture>}
 */
export async function pictureOf(snapshot, language, { isDark, hasCaptions }) {
  const session = new Session(readState(snapshot).state);
  await session.race.settled;
  const looks = session.race.lanes.map((_, lane) => laneLooks(session, lane));
  session.free();
  const words = PLAYER_WORDS[language];
  const palette = paletteOf(isDark ? "dark" : "light");
  const { strategies } = session.state;
  const columns = strategies.length > 3 ? Math.ceil(strategies.length / 2) : strategies.length;
  const top = MARGIN + (hasCaptions ? CAPTION : 0);
  const names = strategies.map((strategy) => laneWords(words, strategy).name);
  const boards = session.race.moments.map(({ step, placements, undos }, lane) => ({
    x: MARGIN + (lane % columns) * (BOARD + MARGIN),
    y: top + Math.floor(lane / columns) * (BOARD + top),
    /** @param {Pen} pen */
    paint(pen) {
      paintBoard(pen, { width: BOARD, height: BOARD, hasLabels: true }, looks[lane], palette);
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
  const sample = Object.assign(document.createElement("div"), {
    className: "undoku",
    hidden: true,
  });
  sample.dataset.theme = theme;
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
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: width * PNG_SCALE, height: height * PNG_SCALE });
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
