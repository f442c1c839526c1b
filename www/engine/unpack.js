// Decodes what `scripts/bundle/pack.js` encodes: an entropy code (rANS) on the model's predictions, in
// base 64, which gzip stores in six bits a digit.

import { byteModel, CERTAIN, PROBABILITY_BITS } from "./model.js";
import { nextTask } from "./next-task.js";

export const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/** The coder's state is at least this, and under 64 times as much. */
export const LEAST_STATE = 1 << 22;

const BYTES_PER_TASK = 8192;

/** @param {string} packed The module's length, its code's start and end, and the digits, with `=` between. */
export async function unpack(packed) {
  const [length, start, end] = packed.split("=", 3).map(Number);
  let next = packed.lastIndexOf("=") + 1;
  let state = 0;
  const nextByte = byteModel((probability) => {
    while (state < LEAST_STATE) state = state * 64 + DIGITS.indexOf(packed[next++]);
    const [whole, part] = [state >> PROBABILITY_BITS, state & (CERTAIN - 1)];
    const bit = part < probability ? 1 : 0;
    state = bit ? whole * probability + part : whole * (CERTAIN - probability) + part - probability;
    return bit;
  });
  const wasm = new Uint8Array(length);
  for (let index = 0; index < length; index++) {
    if (index % BYTES_PER_TASK === 0) await nextTask();
    wasm[index] = nextByte(index >= start && index < end);
  }
  return wasm.buffer;
}
