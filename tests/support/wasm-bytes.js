import { readFile } from "node:fs/promises";

/** The wasm as a test of the sources gets it: from the last build. */
export function wasmBytes() {
  return readFile(new URL("../../build/wasm/undoku_bg.wasm", import.meta.url));
}
