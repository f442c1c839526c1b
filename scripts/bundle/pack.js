// Packs the embed's wasm into the string that www/engine/unpack.js reads.

import { byteModel, CERTAIN } from "../../www/engine/model.js";
import { DIGITS, LEAST_STATE } from "../../www/engine/unpack.js";

const CODE_SECTION = 10;

/** @param {Uint8Array} wasm */
export function pack(wasm) {
  const [start, end] = codeExtent(wasm);
  const bitAt = (/** @type {number} */ index) => (wasm[index >> 3] >> (7 - (index & 7))) & 1;
  const probabilities = new Uint16Array(wasm.length * 8);
  let count = 0;
  const nextByte = byteModel((probability) => {
    probabilities[count] = probability;
    return bitAt(count++);
  });
  for (let index = 0; index < wasm.length; index++) nextByte(index >= start && index < end);

  // rANS works like a stack, so the last bit goes in first.
  const digits = [];
  let state = LEAST_STATE;
  while (count-- > 0) {
    const probability = probabilities[count];
    const [from, width] = bitAt(count) ? [0, probability] : [probability, CERTAIN - probability];
    for (; state >= (LEAST_STATE / CERTAIN) * 64 * width; state >>= 6)
      digits.push(DIGITS[state % 64]);
    state = Math.floor(state / width) * CERTAIN + from + (state % width);
  }
  for (; state > 0; state >>= 6) digits.push(DIGITS[state % 64]);
  return [wasm.length, start, end, digits.reverse().join("")].join("=");
}

/**
 * After eight bytes, a module is sections, each an id and a size in LEB128 before its contents.
 * @param {Uint8Array} wasm
 */
function codeExtent(wasm) {
  for (let index = 8; index < wasm.length; ) {
    const id = wasm[index++];
    let size = 0;
    for (let shift = 0; shift === 0 || wasm[index - 1] & 0x80; shift += 7) {
      size += (wasm[index++] & 0x7f) << shift;
    }
    if (id === CODE_SECTION) return [index, index + size];
    index += size;
  }
  return [0, 0];
}
