// The engine's own exports, for what the page calls and the package doesn't offer.

/** @type {typeof import("../../build/wasm/undoku.js")} */
export const core = await import(new URL("../../build/wasm/undoku.js", import.meta.url).href);

await core.default();
