import * as wasm from "#wasm";
import { failure } from "../engine/error.js";
import { requireEngine } from "../engine/load.js";
import { checkTextSize, splitBoards } from "./board.js";
import { toUtf8 } from "./decode.js";
import { describe, typeName } from "./describe.js";

const CHUNK_BYTES = 1 << 20;

/**
 * @typedef {"line" | "rows" | "drawn" | "fixedWidth" | "pencilMarks" | "loose" | "csv" | "markdown"
 *   | "html" | "array" | "source"} Format
 */

/**
 * Every puzzle in a text, in order, whatever its layout. One faulty puzzle refuses the whole text.
 * @param {string | Uint8Array | ArrayBuffer} input Bytes are UTF-8, or UTF-16 with a byte-order mark.
 * @returns {string[] & { readonly formats: Format[] }} At least one board. All have
 *   one size. `formats` names the formats that they were in, and is not enumerable.
 */
export function parse(input) {
  const { boards, formats } = parseWithNotes(input);
  const named = Object.defineProperty(boards, "formats", { value: formats });
  return /** @type {ReturnType<typeof parse>} */ (named);
}

/**
 * As `parse`, with what was read from which lines, and the lines that were passed over.
 * @internal
 * @param {string | Uint8Array | ArrayBuffer} input
 */
export function parseWithNotes(input) {
  requireEngine();
  const bytes = toBytes(input);
  const reader = new wasm.Reader();
  try {
    const joined = [];
    const convert = toUtf8();
    for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
      joined.push(reader.feed(convert(bytes.subarray(start, start + CHUNK_BYTES))));
    }
    joined.push(reader.finish());
    return { boards: splitBoards(joined.join(""), reader.size()), ...reader.summary() };
  } finally {
    reader.free();
  }
}

/**
 * @internal
 * @param {unknown} input
 * @param {string} [caller] The function that was given it.
 * @returns {Uint8Array}
 */
export function toBytes(input, caller = "parse") {
  if (typeof input === "string") {
    // Only a short text can be `queens:N`, and a long one would be copied to find that out.
    if (input.length < 100) wasm.refuseQueens(input);
    return new TextEncoder().encode(checkTextSize(input));
  }
  const type = typeName(input);
  if (type === "Uint8Array") return checkTextSize(/** @type {Uint8Array} */ (input));
  if (type === "ArrayBuffer")
    return checkTextSize(new Uint8Array(/** @type {ArrayBuffer} */ (input)));
  const found = describe(input);
  const message = `${caller} takes a string, a Uint8Array or an ArrayBuffer, not ${found}`;
  throw failure("bad-puzzle", { kind: "notText", found }, message);
}
