// The settings and special imports that every bundle shares.

import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { build } from "esbuild";
import { inRoot, ROOT } from "../support/paths.js";
import { Stop } from "../support/shell.js";

/**
 * How a bundle gets its wasm: the name of a file in www/engine.
 * @typedef {"fetched" | "inlined" | "posted"} WasmSource
 */

/** The oldest browsers that have wasm SIMD, DecompressionStream and adoptedStyleSheets. */
const TARGET = ["es2022", "chrome115", "firefox115", "safari16.4"];

/** @type {Record<string, () => string | Promise<string>>} */
const GENERATED_TEXT = {
  "#worker": () => classicScript("www/page/batch/worker.js", "posted"),
  "#wasm-packed": () =>
    deflateSync(readFileSync(inRoot("build/wasm/undoku_bg.wasm")), { level: 9 }).toString("base64"),
};

/**
 * @param {WasmSource} wasmSource
 * @param {import("esbuild").BuildOptions} options
 */
export function esbuildWith(wasmSource, options) {
  return build({
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    target: TARGET,
    loader: { ".svg": "dataurl" },
    plugins: [specialImports(wasmSource)],
    ...options,
  }).catch((error) => {
    // esbuild has already printed the errors that it found in the sources.
    throw error.errors ? new Stop("bundling failed") : error;
  });
}

/**
 * One ASCII script that needs no module loader and is safe between `<script>` tags.
 * @param {string} entry
 * @param {WasmSource} wasmSource
 */
export async function classicScript(entry, wasmSource) {
  const script = await bundleToText(wasmSource, {
    entryPoints: [entry],
    format: "iife",
    // The glue's own loader names `import.meta`, but is never called and is dropped.
    logOverride: { "empty-import-meta": "silent" },
  });
  // esbuild escapes `</script` and the letters in strings, but not these.
  return script.replace(/[\u0080-\uffff]|<(?=!--)/g, unicodeEscape);
}

/** @param {string} character */
function unicodeEscape(character) {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/**
 * @param {WasmSource} wasmSource
 * @param {import("esbuild").BuildOptions} options
 */
async function bundleToText(wasmSource, options) {
  const { outputFiles = [] } = await esbuildWith(wasmSource, { ...options, write: false });
  return outputFiles[0].text;
}

/**
 * @param {WasmSource} wasmSource
 * @returns {import("esbuild").Plugin}
 */
function specialImports(wasmSource) {
  return {
    name: "special-imports",
    setup(plugin) {
      plugin.onResolve({ filter: /^#wasm$/ }, () => ({ path: inRoot("build/wasm/undoku.js") }));
      plugin.onResolve({ filter: /^#wasm-bytes$/ }, () => ({
        path: inRoot(`www/engine/${wasmSource}.js`),
      }));
      plugin.onResolve({ filter: /^#/ }, ({ path }) =>
        path in GENERATED_TEXT ? { path, namespace: "generated" } : undefined,
      );
      plugin.onLoad({ filter: /^#/, namespace: "generated" }, async ({ path }) => ({
        contents: await GENERATED_TEXT[path](),
        loader: "text",
      }));
      plugin.onLoad({ filter: /\.css$/ }, async (file) => {
        if (file.with.type !== "text") return undefined;
        const contents = await bundleToText(wasmSource, { entryPoints: [file.path] });
        return { contents: contents.trimEnd(), loader: "text" };
      });
    },
  };
}
