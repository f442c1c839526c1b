// Starts the one WebAssembly instance that everything in a bundle shares.

import { initSync } from "#wasm";
import { wasmBytes } from "#wasm-bytes";
import { failure } from "./error.js";

const LOAD_FAULTS = {
  noWasm: "Undoku needs WebAssembly with SIMD, which this browser lacks or has turned off",
  wasmForbidden:
    "this page's Content-Security-Policy forbids WebAssembly: add 'wasm-unsafe-eval' to script-src",
  wasmMissing: "Undoku's WebAssembly file could not be downloaded",
};

const HEADER = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
/** A module whose type section declares a function that returns a SIMD vector. */
const SIMD_PROBE = new Uint8Array([...HEADER, 1, 5, 1, 0x60, 0, 1, 0x7b]);

/** @type {Promise<void> | undefined} */
let loading;
/** @type {WebAssembly.Module | undefined} */
let running;

/**
 * Loads the engine; after it, every call is synchronous. Calling it again is free, or tries again
 * if it failed. It rejects with `reason.kind` `noWasm`, `wasmForbidden` or `wasmMissing`.
 * @returns {Promise<void>}
 */
export function init() {
  if (running) return Promise.resolve();
  loading ??= compile()
    .then(initFromModule)
    .finally(() => {
      loading = undefined;
    });
  return loading;
}

/**
 * Starts a worker's engine from the `compiledModule()` that the page posted to it.
 * @internal
 * @param {WebAssembly.Module} module
 */
export function initFromModule(module) {
  if (running) return;
  initSync({ module });
  running = module;
}

/**
 * The running engine's code, to post to a worker.
 * @internal
 * @returns {WebAssembly.Module}
 */
export function compiledModule() {
  requireEngine();
  return /** @type {WebAssembly.Module} */ (running);
}

/** Throws a clear error where the glue would throw an obscure one. */
export function requireEngine() {
  if (running) return;
  throw failure("not-ready", { kind: "notReady" }, "Undoku is not loaded: `await init()` first");
}

async function compile() {
  if (!globalThis.WebAssembly?.validate(SIMD_PROBE)) throw loadFailure("noWasm");
  // The probe is valid, so only a policy can stop it from compiling.
  await WebAssembly.compile(SIMD_PROBE).catch((cause) => {
    throw loadFailure("wasmForbidden", cause);
  });
  if (!globalThis.DecompressionStream) throw loadFailure("noWasm");
  const bytes = await wasmBytes().catch((cause) => {
    throw loadFailure("wasmMissing", cause);
  });
  return WebAssembly.compile(bytes).catch((cause) => {
    // Some hosts answer a missing file with a page of HTML and status 200.
    const start = new Uint8Array(bytes);
    const isWasm = HEADER.every((byte, index) => start[index] === byte);
    throw loadFailure(isWasm ? "noWasm" : "wasmMissing", cause);
  });
}

/**
 * @param {keyof typeof LOAD_FAULTS} kind
 * @param {unknown} [cause]
 */
function loadFailure(kind, cause) {
  return failure("load-failed", { kind }, LOAD_FAULTS[kind], { cause });
}
