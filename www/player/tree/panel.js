// The `tree` panel: a canvas the size of its box, under a transparent, scrolling list of the nodes.

import { html } from "lit-html";
import { nameOf } from "../../replay/shape.js";
import { canvasPen } from "../../ui/board/canvas-pen.js";
import { canvas, paintCanvases } from "../../ui/canvas.js";
import { layOutTree, scrollToCurrent } from "../../ui/tree/layout.js";
import { buildTree, wholeLimit } from "../../ui/tree/nodes.js";
import { paintTree, treeText } from "../../ui/tree/paint.js";
import { renderItems } from "./items.js";

/** @type {WeakMap<Element, { moment: unknown, height: number, top: number }>} What each list last showed. */
const followed = new WeakMap();

/** @param {import("../stage.js").Context} context */
export function tree({ session, words: { tree: words, reasons } }) {
  const { race, state, playback } = session;
  const found = race.lanes[state.lane].tree(wholeLimit(race.puzzle));
  const shown = found && buildTree(found, { hidesUntried: session.hidesNext, line: session.line });
  const isBehind = found?.moment !== session.moment && !playback.isPlaying;
  const { from, to } = playback.range;

  /** @type {import("./items.js").Actions} */
  const actions = {
    describe(node) {
      const { kind, digit, step, merged } = node;
      const cell = node.cell === null ? "" : nameOf(node.cell, race.shape);
      if (kind === "deadEnd" && cell) return words.deadEnd(cell);
      const placed = merged ? words.merged(merged, cell) : reasons.placed({ cell, digit });
      return words.nodes[kind]({ ...node, placed, step: step ?? 0 });
    },
    canGoTo: (step) => step >= from && step <= to && !session.hidesNext,
    goTo: (step) => playback.goTo(step),
  };

  /** @type {import("../../ui/canvas.js").Painter} */
  function paint({ context, width, height, scale }, palette) {
    const list = /** @type {HTMLElement} */ (context.canvas.nextElementSibling);
    if (!shown) return renderItems(list, [], actions);
    const box = { width: width / scale, height: height / scale };
    const layout = layOutTree(shown, box, palette.textSize);
    const isTooFast = playback.isFast && !playback.movesByLine;
    // At speed nobody can point at a node, so only the root has an element.
    renderItems(list, isTooFast ? layout.marks.slice(0, 1) : layout.marks, actions);
    list.style.setProperty("--height", `${layout.height > box.height + 1 ? layout.height : 0}px`);

    // Until the step changes, the reader may scroll away from it.
    const last = followed.get(list);
    if (last?.moment !== found?.moment || last?.height !== height) {
      list.scrollTop = scrollToCurrent(layout, box.height, list.scrollTop);
    }
    const top = list.scrollTop;
    followed.set(list, { moment: found?.moment, height, top });

    // A long path is mostly scrolled out of sight. A level's margin keeps the edges that leave it.
    const isInSight = (/** @type {{ y: number }} */ { y }) =>
      y > top - layout.levelPitch && y < top + box.height + layout.levelPitch;
    const seen = {
      ...layout,
      marks: layout.marks.filter(isInSight),
      labels: layout.labels.filter(isInSight),
    };
    context.save();
    context.setTransform(scale, 0, 0, scale, 0, -top * scale);
    paintTree(canvasPen(context, palette.font), seen, treeText(words, race.shape), palette);
    context.restore();
  }

  /** @param {{ target: HTMLElement }} event Painting scrolls too, and needs no second painting. */
  function onScroll({ target: list }) {
    if (list.scrollTop !== followed.get(list)?.top)
      paintCanvases(/** @type {Element} */ (list.parentElement));
  }
  return html`<div class="tree">
    <b class="tree-title">${words[shown?.title ?? "title"]}</b>
    <div class="tree-view">
      ${canvas(paint)}
      <div role="tree" aria-label=${words.title} aria-busy=${isBehind} @scroll=${onScroll}></div>
    </div>
  </div>`;
}
