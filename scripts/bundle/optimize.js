// Runs the wasm-opt that package-lock.json pins. Trunk's own step is off, because it takes any
// version on PATH, and old ones make wasm that doesn't start.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { BuildStep } from "../support/build-step.js";
import { inRoot } from "../support/paths.js";
import { packageScript, run, withProgress } from "../support/shell.js";
import { withSilentPanics } from "./panics.js";

export const WASM_FILE = inRoot("build/optimized/undoku.wasm");
export const EMBED_WASM_FILE = inRoot("build/optimized/embed.wasm");

const SITE_INPUT = inRoot("build/wasm/undoku_bg.wasm");
const EMBED_INPUT = inRoot("build/wasm/embed/undoku-embed_bg.wasm");
const FLAGS = [
  "--enable-simd",
  "--enable-bulk-memory",
  "--enable-nontrapping-float-to-int",
  "--strip-producers",
];
/** For the packed size, to which runs of zeros and uniform alignment hints add nothing. */
const EMBED_FLAGS = ["-Oz", "--low-memory-unused", "--skip-pass=memory-packing", "--dealign"];

/** Brings `WASM_FILE` and `EMBED_WASM_FILE` up to date. */
export async function optimizeWasm() {
  const tools = [
    "scripts/bundle/optimize.js",
    "scripts/bundle/panics.js",
    "node_modules/binaryen/package.json",
  ];
  const inputs = [SITE_INPUT, EMBED_INPUT, ...tools];
  const step = new BuildStep("build/optimized.stamp", inputs, ["build/optimized"]);
  if (step.isFresh()) return;
  mkdirSync(inRoot("build/optimized"), { recursive: true });
  const wasmOpt = [...packageScript("binaryen/bin/wasm-opt"), ...FLAGS];
  await withProgress("running wasm-opt", async () => {
    writeFileSync(EMBED_WASM_FILE, await withSilentPanics(readFileSync(EMBED_INPUT)));
    await Promise.all([
      run([...wasmOpt, "-O3", SITE_INPUT, "-o", WASM_FILE]),
      run([...wasmOpt, ...EMBED_FLAGS, EMBED_WASM_FILE, "-o", EMBED_WASM_FILE]),
    ]);
  });
  step.markFresh();
}
