// Draws the scatter: the first strategy across, and the second up.

import { tickText } from "./figures.js";
import { scaleFor } from "./scale.js";
import { isStopped, winnerOf } from "./statistics.js";

/** @import { Trial } from "./experiment.js" */
/** @import { Measure } from "./statistics.js" */
/** @import { Palette } from "../../player/palette.js" */

/**
 * @typedef {object} Scene
 * @property {Trial[]} trials
 * @property {Measure} measure
 * @property {string[]} axes Each side's title.
 * @property {string[]} corners What each side's half means.
 */
/** @typedef {{ trial: Trial, x: number, y: number }} Point In the canvas's pixels. */

/** In text heights. */
const MARGIN = { left: 5.3, right: 1.2, top: 0.6, bottom: 3.1 };
/** With more points than this they are small squares, which are far quicker to draw. */
const CROWD = 4000;

/**
 * @param {NonNullable<ReturnType<import("../../player/surface.js").Surface["begin"]>>} sheet
 * @param {Palette} palette
 * @param {Scene} scene
 * @returns {Point[]}
 */
export function paintScatter({ context, width, height, scale: pixel }, palette, scene) {
  const { trials, measure } = scene;
  const em = palette.textSize * pixel;
  const scale = scaleFor(trials, measure);
  /** @type {Frame} */
  const frame = {
    em,
    x: (share) => MARGIN.left * em + share * (width - (MARGIN.left + MARGIN.right) * em),
    y: (share) => MARGIN.top * em + (1 - share) * (height - (MARGIN.top + MARGIN.bottom) * em),
  };
  context.font = `${em}px ${palette.font}`;
  context.textBaseline = "middle";
  context.lineWidth = pixel;
  paintGrid(context, palette, frame, scale);
  paintTicks(context, palette, frame, scale, measure);
  const points = trials.map((trial) => ({
    trial,
    x: frame.x(scale.place(trial.results[0][measure])),
    y: frame.y(scale.place(trial.results[1][measure])),
  }));
  paintPoints(context, palette, points, measure, em);
  paintTitles(context, palette, frame, scale, scene);
  return points;
}

/** @typedef {{ em: number, x(share: number): number, y(share: number): number }} Frame */

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Palette} palette
 * @param {Frame} frame
 * @param {import("./scale.js").Scale} scale
 */
function paintGrid(context, palette, { x, y, em }, { zeroStrip, exponents, place }) {
  context.fillStyle = palette.shade;
  context.fillRect(x(0), y(0), x(zeroStrip) - x(0), y(1) - y(0));
  context.fillRect(x(0), y(0), x(1) - x(0), y(zeroStrip) - y(0));
  context.strokeStyle = palette.line;
  context.beginPath();
  for (const exponent of exponents) {
    const at = place(10 ** exponent);
    context.rect(x(at), y(0), 0, y(1) - y(0));
    context.rect(x(0), y(at), x(1) - x(0), 0);
  }
  context.stroke();

  context.strokeStyle = palette.muted;
  context.setLineDash([em / 2, em / 3]);
  context.beginPath();
  context.moveTo(x(0), y(0));
  context.lineTo(x(1), y(1));
  context.stroke();
  context.setLineDash([]);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Palette} palette
 * @param {Frame} frame
 * @param {import("./scale.js").Scale} scale
 * @param {Measure} measure
 */
function paintTicks(context, palette, { x, y, em }, { zeroStrip, exponents, place }, measure) {
  const ticks = exponents.map((power) => ({ value: 10 ** power, text: tickText(power, measure) }));
  if (zeroStrip > 0) ticks.unshift({ value: 0, text: "0" });
  context.fillStyle = palette.muted;
  let freeFrom = 0;
  for (const { value, text } of ticks) {
    context.textAlign = "right";
    context.fillText(text, x(0) - 0.35 * em, y(place(value)));
    const middle = x(place(value));
    const half = context.measureText(text).width / 2 + 0.15 * em;
    if (middle - half < freeFrom) continue;
    context.textAlign = "center";
    context.fillText(text, middle, y(0) + 0.9 * em);
    freeFrom = middle + half;
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Palette} palette
 * @param {Point[]} points
 * @param {Measure} measure
 * @param {number} em
 */
function paintPoints(context, palette, points, measure, em) {
  const isCrowded = points.length > CROWD;
  const radius = (isCrowded ? 0.08 : 0.22) * em;
  // Points that coincide add up to a darker one.
  context.globalAlpha = 0.55;
  for (const { trial, x, y } of points) {
    const [across, up] = trial.results.map(isStopped).map(Number);
    if (across || up) {
      context.fillStyle = palette.undone;
      paintArrowhead(context, x, y, Math.atan2(-up, across), 2.2 * radius);
      continue;
    }
    context.fillStyle = winnerOf(trial, measure) === 1 ? palette.placed : palette.ink;
    if (isCrowded) {
      context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
      continue;
    }
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fill();
  }
  context.globalAlpha = 1;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} x
 * @param {number} y
 * @param {number} angle Where it points.
 * @param {number} size
 */
function paintArrowhead(context, x, y, angle, size) {
  context.beginPath();
  for (const turn of [0, 2.4, -2.4]) {
    context.lineTo(x + size * Math.cos(angle + turn), y + size * Math.sin(angle + turn));
  }
  context.fill();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Palette} palette
 * @param {Frame} frame
 * @param {import("./scale.js").Scale} scale
 * @param {Scene} scene
 */
function paintTitles(context, palette, { x, y, em }, { zeroStrip }, { axes, corners }) {
  context.save();
  context.font = `650 ${em}px ${palette.font}`;
  context.strokeStyle = palette.paper;
  context.lineWidth = 0.35 * em;
  context.lineJoin = "round";
  /** @type {(text: string, align: CanvasTextAlign, left: number, top: number, fill: string) => void} */
  const write = (text, align, left, top, fill) => {
    context.textAlign = align;
    context.fillStyle = fill;
    context.strokeText(text, left, top);
    context.fillText(text, left, top);
  };
  write(corners[0], "left", x(zeroStrip) + em, y(1) + 1.6 * em, palette.ink);
  write(corners[1], "right", x(1) - em, y(zeroStrip) - 1.6 * em, palette.placed);
  write(axes[0], "center", x(0.5), y(0) + 2.35 * em, palette.ink);
  context.rotate(-Math.PI / 2);
  write(axes[1], "center", -y(0.5), 0.7 * em, palette.ink);
  context.restore();
}
