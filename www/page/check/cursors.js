// The single pass's three cursors: on the board, and in a list with their arithmetic and sets.

import { h, setChildren, setText } from "../../player/dom.js";
import { CURSORS } from "./walks.js";

/** @import { PassStep } from "./walks.js" */

/** Only for show: the cell that each one comes to is the core's. */
const INDEXES = { row: "[i][j]", column: "[j][i]", box: "[i/3*3+j/3][i%3*3+j%3]" };

/**
 * Each kind has its own shape in its own part of a cell, so all three show when they share one.
 * @param {(typeof CURSORS)[number]} kind
 */
function mark(kind) {
  return h("span", { class: "mark", "data-cursor": kind });
}

/** A clear layer over a board. */
export class CursorMarks {
  #cells = Array.from({ length: 81 }, () => h("span"));
  #marks = CURSORS.map(mark);
  element = h("div", { class: "cursor-marks", "aria-hidden": "true" }, ...this.#cells);

  /** @param {PassStep | undefined} now */
  write(now) {
    this.#marks.forEach((shape, kind) => {
      if (now) this.#cells[now.cursors[kind].cell].append(shape);
      else shape.remove();
    });
  }
}

export class CursorList {
  #words;
  #loop = { i: h("b"), j: h("b") };
  #entries = CURSORS.map((kind) => ({
    kind,
    name: h("b"),
    read: h("span", { class: "read" }),
    working: h("code", { class: "working" }),
    result: h("code", { class: "result" }),
    set: h("span", { class: "set" }),
  }));

  /** @param {import("./stage.js").Words["check"]["cursors"]} words */
  constructor(words) {
    this.#words = words;
    const items = this.#entries.map(({ kind, name, read, working, result, set }) =>
      h(
        "li",
        { "data-cursor": kind },
        h("p", {}, h("span", { class: "sample" }, mark(kind)), name, " ", read),
        h(
          "p",
          { class: "arithmetic" },
          h("code", {}, `board${INDEXES[kind]}`),
          " ",
          kind === "box" && working,
          " ",
          result,
        ),
        h("p", {}, words.set, " ", set),
      ),
    );
    this.element = h(
      "div",
      { class: "cursors" },
      h(
        "p",
        { class: "loop" },
        h("span", {}, words.round, " ", h("code", {}, "i = ", this.#loop.i)),
        " ",
        h("span", {}, words.offset, " ", h("code", {}, "j = ", this.#loop.j)),
      ),
      h("ul", {}, ...items),
      h("p", { class: "note" }, words.note),
    );
  }

  /** @param {PassStep | undefined} now */
  write(now) {
    const [i, j] = now ? [String(now.round), String(now.offset)] : ["–", "–"];
    setText(this.#loop.i, i);
    setText(this.#loop.j, j);
    this.#entries.forEach(({ kind, name, read, working, result, set }, index) => {
      const cursor = now?.cursors[index];
      setText(name, this.#words.name(kind, now?.round));
      setText(read, cursor ? this.#words.read(cursor.cell, cursor.digit) : "");
      setText(working, now ? `= board${INDEXES[kind].replaceAll("i", i).replaceAll("j", j)}` : "");
      setText(result, cursor ? `= board[${Math.floor(cursor.cell / 9)}][${cursor.cell % 9}]` : "");
      setChildren(set, "{", ...(cursor ? members(cursor, this.#words.again) : []), "}");
    });
  }
}

/**
 * A set's digits, with the one that was just read marked.
 * @param {import("./walks.js").Cursor} cursor
 * @param {string} again
 */
function members({ seen, digit, repeats }, again) {
  const latest =
    repeats === null
      ? h("b", { class: "added" }, String(digit))
      : h("b", { class: "repeated" }, `${digit} ${again}`);
  return seen.flatMap((member, place) => [
    place > 0 && ", ",
    member === digit ? latest : String(member),
  ]);
}
