import { h } from "../dom.js";
import { Surface } from "../surface.js";
import { canvasPen } from "./canvas-pen.js";
import { Grid } from "./grid.js";
import { paintBoard } from "./paint.js";

/** A board on a canvas, as large a square as its place allows. */
export class BoardView {
  surface = new Surface();

  /**
   * @param {string} label
   * @param {import("../../locales/player.js").Words} words
   */
  constructor(label, words) {
    this.grid = new Grid(label, words);
    const board = h(
      "div",
      { class: "board", part: "board" },
      this.surface.canvas,
      this.grid.element,
    );
    this.element = h("div", { class: "board-slot" }, board);
  }

  /**
   * @param {import("./paint.js").CellLook[]} looks
   * @param {import("../palette.js").Palette} palette
   */
  paint(looks, palette) {
    const frame = this.surface.begin();
    if (frame) paintBoard(canvasPen(frame.context, palette.font), frame, looks, palette);
  }
}
