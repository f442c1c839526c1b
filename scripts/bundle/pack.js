// Packs wasm into the string that www/engine/inlined.js unpacks.

import { deflateSync } from "node:zlib";
import { zlibAsync } from "@gfx/zopfli";
import { forEachByte, STREAM_COUNT } from "../../www/engine/streams.js";
import { cached } from "./cache.js";

const CODE_SECTION = 10;
/** Each stream wants several blocks of its own, and the default is 15 in all. */
const ZOPFLI = { numiterations: 20, blocksplittingmax: 40 };

/**
 * @param {Uint8Array} wasm
 * @param {boolean} hasSizeLimit Zopfli takes seconds to save 5%, which is worth it only then.
 */
export async function packWasm(wasm, hasSizeLimit) {
  const split = splitStreams(wasm);
  const packed = await cached(hasSizeLimit ? "shaken.zlib" : "whole.zlib", [split], () =>
    hasSizeLimit ? zlibAsync(split, ZOPFLI) : deflateSync(split, { level: 9 }),
  );
  return packed.toString("base64");
}

/** @param {Uint8Array} wasm */
export function splitStreams(wasm) {
  const header = [wasm.length, ...codeExtent(wasm)];
  /** @type {number[][]} */
  const streams = Array.from({ length: STREAM_COUNT }, () => []);
  forEachByte(header, (index, stream) => {
    streams[stream].push(wasm[index]);
    return wasm[index];
  });
  let start = 0;
  for (const { length } of streams) {
    header.push(start);
    start += length;
  }
  const parts = streams.map((bytes) => new Uint8Array(bytes));
  return Buffer.concat([new Uint8Array(new Uint32Array(header).buffer), ...parts]);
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
