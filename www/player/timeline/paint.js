// Draws a timeline: time runs across, depth runs down, and a placement is a bar from its step
// to its undo.

/** @import { Bar, Picture, Range } from "../model/types.js" */
/** @import { Frame } from "../canvas.js" */
/** @import { Palette } from "../palette.js" */

/**
 * @typedef {object} Timeline
 * @property {Picture} picture
 * @property {Range} range The steps across.
 * @property {Range} levels The levels down.
 * @property {number} end The last step to draw.
 * @property {boolean} hasEnded Whether that is the run's last step.
 * @property {number} step The clock.
 * @property {number[]} trunk The steps of the placements that stand at `end`.
 * @property {"kept" | "muted"} trunkColour Kept, or still undecided.
 * @property {(bar: Bar) => string} label
 * @property {number} smallestText In CSS pixels.
 */

/**
 * @param {Frame} frame
 * @param {Timeline} timeline
 * @param {Palette} palette
 */
export function paintTimeline(frame, timeline, palette) {
  const { context, width, height, scale } = frame;
  const { range, levels } = timeline;
  const rowHeight = height / (levels.to - levels.from);
  const plot = {
    ...frame,
    rowHeight,
    x: (/** @type {number} */ step) =>
      Math.round(Math.max(0, Math.min(1, (step - range.from) / (range.to - range.from))) * width),
    y: (/** @type {number} */ level) => Math.round(Math.max(0, level - levels.from) * rowHeight),
  };

  context.fillStyle = palette.shade;
  context.fillRect(0, 0, timeline.hasEnded ? plot.x(timeline.end) : width, height);
  paintOutline(plot, timeline, palette);
  // A very short run still gets a sliver.
  const right =
    timeline.end > range.from ? Math.max(plot.x(timeline.end), Math.ceil(2 * scale)) : 0;
  context.fillStyle = palette[timeline.trunkColour];
  timeline.trunk.forEach((step, level) => {
    const left = plot.x(step - 1);
    if (left < right)
      context.fillRect(left, plot.y(level), right - left, plot.y(level + 1) - plot.y(level));
  });
  if (rowHeight >= 3 * scale) paintBars(plot, timeline, palette);

  if (timeline.hasEnded && timeline.step > timeline.end) return;
  const now = plot.x(timeline.step);
  context.globalAlpha = rowHeight >= timeline.smallestText * scale ? 0.25 : 0.55;
  context.fillStyle = palette.shade;
  context.fillRect(now, 0, Math.max(0, right - now), height);
  context.globalAlpha = 1;
  if (timeline.step < range.from || timeline.step > range.to) return;
  const weight = Math.round(2 * scale);
  context.fillStyle = palette.ink;
  context.fillRect(
    Math.max(0, Math.min(now - Math.round(scale), width - weight)),
    0,
    weight,
    height,
  );
}

/** @typedef {Frame & { rowHeight: number, x(step: number): number, y(level: number): number }} Plot */

/**
 * Everything that was undone, hatched so that it differs from the trunk by more than colour.
 * @param {Plot} plot
 * @param {Timeline} timeline
 * @param {Palette} palette
 */
function paintOutline({ context, width, height, scale, x, y }, { picture, end, trunk }, palette) {
  const columns = new Uint8Array(width + 1);
  for (const [span, depth] of picture.depths.entries()) {
    const start = picture.start + span * picture.stride;
    if (start >= end) break;
    const stop = Math.min(start + picture.stride, end);
    // Where nothing but the trunk stood, rounding must not leave a fringe of failure.
    if (depth === 0 || trunk[depth - 1] <= stop) continue;
    const left = x(start);
    const right = Math.max(x(stop), left + 1);
    for (let column = left; column < right; column++)
      columns[column] = Math.max(columns[column], depth);
  }
  context.fillStyle = palette.undone;
  for (let left = 0, right = 1; left < width; right++) {
    if (right < width && columns[right] === columns[left]) continue;
    context.fillRect(left, 0, right - left, y(columns[left]));
    left = right;
  }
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
 * Parts the bars that are large enough to tell apart, and names those with room for it.
 * @param {Plot} plot
 * @param {Timeline} timeline
 * @param {Palette} palette
 */
function paintBars({ context, width, scale, rowHeight, x, y }, timeline, palette) {
  const gap = Math.max(1, Math.floor(scale));
  const size = Math.min(rowHeight - gap, palette.textSize * scale);
  context.font = `600 ${Math.floor(size)}px ${palette.font}`;
  for (const bar of timeline.picture.bars) {
    if (bar.step > timeline.end || bar.level < timeline.levels.from) continue;
    const [left, right] = [x(bar.step - 1), x(Math.min(bar.end, timeline.end))];
    const [top, bottom] = [y(bar.level), y(bar.level + 1)];
    context.fillStyle = palette.shade;
    if (left > 0) context.fillRect(left, top, gap, bottom - top);
    if (size < timeline.smallestText * scale) continue;

    const isTrunk = timeline.trunk[bar.level] === bar.step;
    const room = right - left - 4 * gap;
    const text = [timeline.label(bar), String(bar.digit)].find(
      (label) => context.measureText(label).width < room,
    );
    if (!text) continue;
    context.fillStyle = palette[isTrunk ? timeline.trunkColour : "undone"];
    context.fillRect(left + gap, top, context.measureText(text).width + 3 * gap, bottom - top);
    context.fillStyle = palette.paper;
    context.fillText(text, left + 3 * gap, (top + bottom - gap) / 2 + size * 0.36);
  }
  context.fillStyle = palette.shade;
  for (let level = timeline.levels.from + 1; level <= timeline.levels.to; level++) {
    context.fillRect(0, y(level) - gap, width, gap);
  }
}
