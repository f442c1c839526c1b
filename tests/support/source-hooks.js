// Module hooks that give Node the imports which scripts/bundle gives the browser.

import { readFileSync } from "node:fs";

const SPECIAL_IMPORTS = {
  "#wasm": "../../build/wasm/undoku.js",
  "#wasm-bytes": "./wasm-bytes.js",
};

export function resolve(specifier, context, next) {
  const path = SPECIAL_IMPORTS[specifier];
  return next(path ? new URL(path, import.meta.url).href : specifier, context);
}

export function load(url, context, next) {
  if (context.importAttributes?.type !== "text") return next(url, context);
  const source = `export default ${JSON.stringify(readFileSync(new URL(url), "utf8"))}`;
  return { format: "module", source, shortCircuit: true };
}
