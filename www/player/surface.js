import { h } from "./dom.js";

/** The largest side that every browser gives a canvas. */
const LARGEST_SIDE = 4096;

/** A canvas with one pixel for each of the screen's, under any zoom or CSS transform. */
export class Surface {
  canvas = h("canvas", { "aria-hidden": "true" });

  /**
   * Sizes and clears the canvas. Call it after a frame's other changes, as it measures the page.
   * @returns {{ context: CanvasRenderingContext2D, width: number, height: number, scale: number } | undefined}
   *   Sizes are in screen pixels, `scale` of them to a CSS pixel. Nothing if it is not displayed.
   */
  begin() {
    const { canvas } = this;
    const box = canvas.getBoundingClientRect();
    const width = pixelsBetween(box.left, box.right);
    const height = pixelsBetween(box.top, box.bottom);
    const context = width > 0 && height > 0 && canvas.getContext("2d");
    if (!context) return undefined;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    context.clearRect(0, 0, width, height);
    return { context, width, height, scale: width / (canvas.clientWidth || width) };
  }

  /**
   * Where a pointer is, from 0 to 1 across and down.
   * @param {MouseEvent} event
   */
  locate(event) {
    const box = this.canvas.getBoundingClientRect();
    return { x: (event.clientX - box.left) / box.width, y: (event.clientY - box.top) / box.height };
  }

  /** Gives the pixels back now, without waiting for the garbage collector. */
  free() {
    this.canvas.width = 0;
  }
}

/**
 * Browsers snap each edge of a box to a pixel, so its size depends on where it lies.
 * @param {number} start
 * @param {number} end
 */
function pixelsBetween(start, end) {
  const pixels = Math.round(end * devicePixelRatio) - Math.round(start * devicePixelRatio);
  return Math.min(pixels, LARGEST_SIDE);
}
