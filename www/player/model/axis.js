/** @import { Range } from "./types.js" */

/** The fewest steps that a zoom shows. */
const NARROWEST = 6;
/** A hidden run's axis starts this long, and doubles as it is played. */
const FIRST_HIDDEN_LENGTH = 50;

/** The time axis that all lanes share. */
export class Axis {
  /** The steps that the whole axis spans. */
  length = 1;
  /** @type {Range | undefined} */
  #zoom;
  #step = 0;

  /** @returns {Range} */
  get range() {
    return this.#zoom ?? { from: 0, to: this.length };
  }

  get isZoomed() {
    return this.#zoom !== undefined;
  }

  /**
   * Fits the axis to the race, and brings a step that has moved out of the zoom back into it.
   * @param {import("./race.js").Race} race
   * @param {boolean} hidesLength An axis as long as the run would give its total away.
   */
  follow(race, hidesLength) {
    const doublings = Math.max(0, Math.ceil(Math.log2(race.furthest / FIRST_HIDDEN_LENGTH)));
    this.length = hidesLength ? FIRST_HIDDEN_LENGTH * 2 ** doublings : Math.max(race.length, 1);
    const { from, to } = this.range;
    const hasLeft = race.step !== this.#step && (race.step < from || race.step > to);
    this.#step = race.step;
    if (this.#zoom) this.#show(hasLeft ? race.step - (to - from) / 4 : from, to - from);
  }

  /**
   * @param {number} factor Above 1 zooms in.
   * @param {number} [pivot] The step that stays where it is; without one, the clock is centred.
   */
  zoomBy(factor, pivot) {
    const { from, to } = this.range;
    const round = factor > 1 ? Math.floor : Math.ceil;
    const width = Math.max(NARROWEST, round((to - from) / factor));
    const share = pivot === undefined ? 0.5 : (pivot - from) / (to - from);
    this.#show((pivot ?? this.#step) - share * width, width);
  }

  /** @param {number} share How far to move, as a share of what is on show. */
  panBy(share) {
    const { from, to } = this.range;
    this.#show(from + Math.sign(share) * Math.ceil(Math.abs(share) * (to - from)), to - from);
  }

  showAll() {
    this.#zoom = undefined;
  }

  /**
   * @param {number} start
   * @param {number} width
   */
  #show(start, width) {
    const from = Math.max(0, Math.min(Math.round(start), this.length - width));
    this.#zoom = width < this.length ? { from, to: from + width } : undefined;
  }
}
