// Finds the guest that the address names: a row of the class, or a review that was sent.

import { pythonTools } from "#python";
import { Classroom } from "./class/classroom.js";
import { unpackReview } from "./sent/format.js";

/** @import { Guest } from "./sent/format.js" */

export class Guests {
  classroom;
  #page;
  /** @type {{ text: string, read: Awaited<ReturnType<typeof unpackReview>> } | undefined} */
  #sent;

  /** @param {import("../page.js").Page} page */
  constructor(page) {
    this.#page = page;
    this.classroom = new Classroom(page);
  }

  get isClass() {
    return Boolean(pythonTools) && this.#page.params.from === "class";
  }

  /** What came of reading the link's review. */
  get #read() {
    return this.#sent?.text === this.#page.params.review ? this.#sent?.read : undefined;
  }

  /** @returns {Guest | undefined} */
  get current() {
    const { review, row } = this.#page.params;
    if (review !== undefined) return typeof this.#read === "object" ? this.#read : undefined;
    const { name = "", code, result } = (this.isClass && this.classroom.rows[Number(row)]) || {};
    return result && { name, code, result };
  }

  /** Why the link's review can't be shown. */
  get fault() {
    return typeof this.#read === "string" ? this.#read : undefined;
  }

  /** Reads the link's review, if it has a new one. */
  async openSent() {
    const text = this.#page.params.review;
    if (text === undefined || this.#read) return;
    const read = await unpackReview(text);
    if (this.#page.params.review !== text) return;
    this.#sent = { text, read };
    this.#page.redraw();
  }
}
