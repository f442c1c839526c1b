// A bundler drops unused JavaScript, but not unused wasm. This does, for embed.js: the player has
// no need of the generator, the grader or the batch solver.

import { readFileSync } from "node:fs";
import binaryen from "binaryen";
import { bundleToText, WASM_FILE } from "./esbuild.js";

/**
 * The wasm with only what the bundle of `entry` can call.
 * @param {string} entry
 * @returns {Promise<Uint8Array>}
 */
export async function wasmUsedBy(entry) {
  // In a bundle that is not minified, the glue's every use of an export reads `wasm.name`.
  const script = await bundleToText("posted", {
    entryPoints: [entry],
    format: "esm",
    minify: false,
  });
  const used = new Set(Array.from(script.matchAll(/\bwasm\d*\.(\w+)/g), (match) => match[1]));

  const bytes = readFileSync(WASM_FILE);
  const module = binaryen.readBinary(bytes);
  for (const { name } of WebAssembly.Module.exports(new WebAssembly.Module(bytes))) {
    if (!used.has(name)) module.removeExport(name);
  }
  module.runPasses(["remove-unused-module-elements"]);
  return module.emitBinary();
}
