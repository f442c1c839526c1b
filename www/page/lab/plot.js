// The scatter as a control: a point is picked by pointer or keys, and opened.

import { h, setAttribute, setText } from "../../player/dom.js";
import { handleKey } from "../../player/keys.js";
import { readPalette } from "../../player/palette.js";
import { Surface } from "../../player/surface.js";
import { figureText } from "./figures.js";
import { paintScatter } from "./paint.js";
import { figureOf, isStopped, SIDES } from "./statistics.js";
import { nameOf, wordsOf } from "./words.js";

/** @import { Point } from "./paint.js" */
/** @import { Trial } from "./experiment.js" */

/** How far from a point a pointer may be, in CSS pixels. */
const REACH = 20;

/**
 * @param {import("../page.js").Page} page
 * @param {() => import("./view.js").Showing} showing
 * @param {(trial: Trial) => void} open
 */
export function createPlot(page, showing, open) {
  const surface = new Surface();
  const ring = h("div", { class: "ring", hidden: true });
  const caption = h("p", { class: "caption", role: "status" });
  const area = h("div", { class: "plot", role: "application", tabindex: 0 }, surface.canvas, ring);
  /** @type {Point[]} */
  let points = [];
  /** @type {Point | undefined} */
  let picked;
  let hint = "";

  function draw() {
    const { trials, strategies, measure } = showing();
    const words = wordsOf(page);
    const names = strategies.map((strategy) => nameOf(page, strategy));
    setAttribute(area, "aria-label", words.plot.label);
    const anyStopped = trials.some(({ results }) => results.some(isStopped));
    const key = anyStopped ? words.plot.arrowheads : "";
    hint = trials.length > 0 ? words.plot.hint + key : words.plot.empty;
    const sheet = surface.begin();
    if (!sheet) return;
    points = paintScatter(sheet, readPalette(area), {
      trials,
      measure,
      axes: names.map((name) => words.plot.axis(name, words.measures[measure])),
      corners: names.map(words.plot.corner),
    });
    pick(points.find(({ trial }) => trial === picked?.trial));
  }

  /** @param {Point | undefined} point */
  function pick(point) {
    picked = point;
    ring.hidden = !point;
    setAttribute(area, "data-picked", Boolean(point));
    setText(caption, point ? describe(point.trial) : hint);
    if (!point) return;
    ring.style.left = `${(100 * point.x) / surface.canvas.width}%`;
    ring.style.top = `${(100 * point.y) / surface.canvas.height}%`;
  }

  /** @param {Trial} trial */
  function describe(trial) {
    const { strategies, measure } = showing();
    const figures = SIDES.map((side) => {
      const figure = figureText(figureOf(trial, side, measure), measure);
      return `${nameOf(page, strategies[side])} ${figure}`;
    });
    return wordsOf(page).plot.point(trial.number, figures);
  }

  /** @param {MouseEvent} event */
  function nearest(event) {
    const { width, height, clientWidth } = surface.canvas;
    const at = surface.locate(event);
    let best = ((REACH * width) / clientWidth) ** 2;
    let found;
    for (const point of points) {
      const distance = (point.x - at.x * width) ** 2 + (point.y - at.y * height) ** 2;
      if (distance < best) [best, found] = [distance, point];
    }
    return found;
  }

  /** @param {(index: number) => number} move Among the points, from top left to bottom right. */
  function walk(move) {
    const ordered = points.toSorted((one, other) => gapOf(one.trial) - gapOf(other.trial));
    const index = move(picked ? ordered.indexOf(picked) : -1);
    pick(ordered[Math.max(0, Math.min(index, ordered.length - 1))]);
  }

  /** @param {Trial} trial */
  function gapOf({ results }) {
    const { measure } = showing();
    // Adding one gives zeros a place in the order.
    return (results[0][measure] + 1) / (results[1][measure] + 1);
  }

  area.addEventListener("pointermove", (event) => pick(nearest(event)));
  area.addEventListener("pointerleave", () => pick(undefined));
  area.addEventListener("click", (event) => {
    const point = nearest(event);
    if (point) open(point.trial);
  });
  area.addEventListener("keydown", (event) =>
    handleKey(event, {
      ArrowLeft: () => walk((index) => index - 1),
      ArrowRight: () => walk((index) => index + 1),
      Home: () => walk(() => 0),
      End: () => walk(() => Infinity),
      Enter: () => picked && open(picked.trial),
    }),
  );
  new ResizeObserver(draw).observe(area);
  return { parts: [area, caption], draw };
}
