import packed from "#wasm-packed";
import { unpack } from "./unpack.js";

/** The wasm as embed.js gets it: from a string that is smaller than a deflated one, and slower to read. */
export function wasmBytes() {
  return unpack(packed);
}
