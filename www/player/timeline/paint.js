// Draws a timeline: time runs across, depth runs down, and a placement is a bar from its step
// to its undo.

import { spanOf } from "../model/fruitful.js";

/** @import { Bar, Timeline, Range } from "../../replay/types.js" */
/** @import { Surface } from "../../ui/canvas.js" */
/** @import { Palette } from "../../ui/palette.js" */

/**
 * @typedef {object} TimelineScene
 * @property {Timeline} timeline
 * @property {Range} range The steps across.
 * @property {Range} levels The levels down.
 * @property {number} end The last step to draw.
 * @property {boolean} hasEnded Whether that is the run's last step.
 * @property {number} step The clock.
 * @property {number[]} pathSteps The steps of the placements that stand at `end`.
 * @property {"kept" | "muted"} pathColour Kept, or still undecided.
 * @property {{ number: number, step: number }[]} marks The solutions.
 * @property {{ sure: number[], maybe: number[] }} fruitful In each span, the levels that lead to one.
 * @property {(bar: Bar) => string} label
 * @property {number} smallestText In CSS pixels.
 */

/**
 * @param {Surface} frame
 * @param {TimelineScene} scene
 * @param {Palette} palette
 */
export function paintTimeline(frame, scene, palette) {
  const { context, width, height, scale } = frame;
  const { range, levels } = scene;
  const rowHeight = height / (levels.to - levels.from);
  const plot = {
    ...frame,
    rowHeight,
    x: (/** @type {number} */ step) =>
      Math.round(Math.max(0, Math.min(1, (step - range.from) / (range.to - range.from))) * width),
    y: (/** @type {number} */ level) => Math.round(Math.max(0, level - levels.from) * rowHeight),
  };

  context.fillStyle = palette.shade;
  context.fillRect(0, 0, scene.hasEnded ? plot.x(scene.end) : width, height);
  paintOutline(plot, scene, scene.timeline.depths, palette.undone);
  paintHatching(plot, scene, palette);
  paintOutline(plot, scene, scene.fruitful.maybe, palette.muted);
  paintOutline(plot, scene, scene.fruitful.sure, palette.kept);
  // A very short run still gets a sliver.
  const right = scene.end > range.from ? Math.max(plot.x(scene.end), Math.ceil(2 * scale)) : 0;
  context.fillStyle = palette[scene.pathColour];
  scene.pathSteps.forEach((step, level) => {
    const left = plot.x(step - 1);
    if (left < right)
      context.fillRect(left, plot.y(level), right - left, plot.y(level + 1) - plot.y(level));
  });
  if (rowHeight >= 3 * scale) paintBars(plot, scene, palette);
  paintMarks(plot, scene, palette);

  if (scene.hasEnded && scene.step > scene.end) return;
  const now = plot.x(scene.step);
  context.globalAlpha = rowHeight >= scene.smallestText * scale ? 0.25 : 0.55;
  context.fillStyle = palette.shade;
  context.fillRect(now, 0, Math.max(0, right - now), height);
  context.globalAlpha = 1;
  if (scene.step < range.from || scene.step > range.to) return;
  const weight = Math.round(2 * scale);
  context.fillStyle = palette.ink;
  context.fillRect(
    Math.max(0, Math.min(now - Math.round(scale), width - weight)),
    0,
    weight,
    height,
  );
}

/** @typedef {Surface & { rowHeight: number, x(step: number): number, y(level: number): number }} Plot */

/**
 * Fills each span down to its depth.
 * @param {Plot} plot
 * @param {TimelineScene} scene
 * @param {number[]} depths
 * @param {string} colour
 */
function paintOutline({ context, width, x, y }, { timeline, end, pathSteps }, depths, colour) {
  const columns = new Uint8Array(width + 1);
  for (const [span, depth] of depths.entries()) {
    const start = timeline.start + span * timeline.stride;
    if (start >= end) break;
    const stop = Math.min(start + timeline.stride, end);
    // Where nothing but the path stood, rounding must not leave a fringe of failure.
    if (depth === 0 || pathSteps[depth - 1] <= stop) continue;
    const left = x(start);
    const right = Math.max(x(stop), left + 1);
    for (let column = left; column < right; column++)
      columns[column] = Math.max(columns[column], depth);
  }
  context.fillStyle = colour;
  for (let left = 0, right = 1; left < width; right++) {
    if (right < width && columns[right] === columns[left]) continue;
    context.fillRect(left, 0, right - left, y(columns[left]));
    left = right;
  }
}

/**
 * Makes what failed differ from the rest by more than colour.
 * @param {Plot} plot
 * @param {TimelineScene} scene
 * @param {Palette} palette
 */
function paintHatching({ context, width, height, scale, x }, { end }, palette) {
  context.save();
  context.beginPath();
  context.rect(0, 0, x(end), height);
  context.clip();
  context.beginPath();
  for (let left = -height; left < width; left += 6 * scale) {
    context.moveTo(left, height);
    context.lineTo(left + height, 0);
  }
  context.globalAlpha = 0.4;
  context.strokeStyle = palette.shade;
  context.lineWidth = scale;
  context.stroke();
  context.restore();
}

/**
 * A triangle at the foot of each solution, edged so that it stands out from what was undone.
 * @param {Plot} plot
 * @param {TimelineScene} scene
 * @param {Palette} palette
 */
function paintMarks({ context, width, height, scale, x }, { marks }, palette) {
  const half = Math.max(1.5 * scale, Math.min(5 * scale, width / marks.length / 2));
  const top = height - Math.min(12 * scale, height * 0.4);
  context.beginPath();
  for (const { step } of marks) {
    const middle = x(step - 0.5);
    context.moveTo(middle - half, height);
    context.lineTo(middle, top);
    context.lineTo(middle + half, height);
  }
  Object.assign(context, { strokeStyle: palette.paper, lineWidth: 3 * scale, lineJoin: "round" });
  context.stroke();
  context.fillStyle = palette.kept;
  context.fill();
}

/**
 * Draws gaps between the bars that are large enough, and labels those that have room.
 * @param {Plot} plot
 * @param {TimelineScene} scene
 * @param {Palette} palette
 */
function paintBars({ context, width, scale, rowHeight, x, y }, scene, palette) {
  const gap = Math.max(1, Math.floor(scale));
  const size = Math.min(rowHeight - gap, palette.textSize * scale);
  context.font = `600 ${Math.floor(size)}px ${palette.font}`;
  for (const bar of scene.timeline.bars) {
    if (bar.step > scene.end || bar.level < scene.levels.from) continue;
    const [left, right] = [x(bar.step - 1), x(Math.min(bar.end, scene.end))];
    const [top, bottom] = [y(bar.level), y(bar.level + 1)];
    context.fillStyle = palette.shade;
    if (left > 0) context.fillRect(left, top, gap, bottom - top);
    if (size < scene.smallestText * scale) continue;

    const room = right - left - 4 * gap;
    const text = [scene.label(bar), String(bar.digit)].find(
      (label) => context.measureText(label).width < room,
    );
    if (!text) continue;
    context.fillStyle = palette[colourOf(bar, scene)];
    context.fillRect(left + gap, top, context.measureText(text).width + 3 * gap, bottom - top);
    context.fillStyle = palette.paper;
    context.fillText(text, left + 3 * gap, (top + bottom - gap) / 2 + size * 0.36);
  }
  context.fillStyle = palette.shade;
  for (let level = scene.levels.from + 1; level <= scene.levels.to; level++) {
    context.fillRect(0, y(level) - gap, width, gap);
  }
}

/** @type {(bar: Bar, scene: TimelineScene) => "kept" | "muted" | "undone"} */
function colourOf({ level, step, end }, { timeline, pathSteps, pathColour, fruitful }) {
  if (pathSteps[level] === step) return pathColour;
  const span = spanOf(timeline, (Math.max(step, timeline.start) + end) / 2);
  return fruitful.sure[span] > level ? "kept" : fruitful.maybe[span] > level ? "muted" : "undone";
}
