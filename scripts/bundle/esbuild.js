// The settings and special imports that every bundle shares.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { build } from "esbuild";
import { minifySync } from "rolldown/utils";
import { bundledPackages } from "../notices/index.js";
import { inRoot, ROOT } from "../support/paths.js";
import { UserError } from "../support/shell.js";
import { cached } from "./cache.js";
import { guideMarkup } from "./guide.js";
import { WASM_FILE } from "./optimize.js";
import { pack } from "./pack.js";

/**
 * How a bundle gets its wasm: the name of a loader in www/engine, or bytes of the embed's
 * own wasm to inline.
 * @typedef {"fetched" | "inlined" | "posted" | Uint8Array} WasmSource
 */

/** docs/building.md names the feature that sets each minimum. */
export const OLDEST_BROWSERS = ["Chrome 117", "Firefox 121", "Safari 16.4"];
const TARGET = ["es2022", ...OLDEST_BROWSERS.map((name) => name.replace(" ", "").toLowerCase())];

/** Modules whose shared and lazily imported code goes in chunks. */
export const ES_MODULES = /** @type {const} */ ({
  format: "esm",
  splitting: true,
  chunkNames: "chunk-[hash]",
});

const GLUE_FILE = inRoot("build/wasm/undoku.js");
const EMBED_GLUE_FILE = inRoot("build/wasm/embed/undoku-embed.js");

/** The name of the site's wasm file. */
export function wasmName() {
  const hash = createHash("sha256").update(readFileSync(WASM_FILE)).digest("hex");
  return `undoku-${hash.slice(0, 10)}.wasm`;
}

/**
 * @param {WasmSource} wasmSource
 * @param {import("esbuild").BuildOptions} options
 * @param {Set<string>} [packages] Collects the bundled npm packages, for the licence notices.
 */
export async function esbuildWith(wasmSource, options, packages = new Set()) {
  const result = await build({
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    target: TARGET,
    loader: { ".svg": "dataurl" },
    plugins: [specialImports(wasmSource, packages)],
    ...options,
    metafile: true,
  }).catch((error) => {
    // esbuild has already printed the errors that it found in the sources.
    throw error.errors ? new UserError("bundling failed") : error;
  });
  for (const folder of bundledPackages(result.metafile)) packages.add(folder);
  return result;
}

/**
 * One ASCII script that needs no module loader and is safe between `<script>` tags.
 * @param {string} entry
 * @param {WasmSource} wasmSource
 * @param {Set<string>} [packages]
 */
export async function classicScript(entry, wasmSource, packages) {
  /** @type {import("esbuild").BuildOptions} */
  const options = {
    entryPoints: [entry],
    format: "iife",
    // The glue's own loader names `import.meta`, but is never called and is dropped.
    // An export that only the site's wasm has must not silently be `undefined` in embed.js.
    logOverride: { "empty-import-meta": "silent", "import-is-undefined": "error" },
    // The generated notices have these in full.
    legalComments: "none",
  };
  const bundled = await bundleToText(wasmSource, options, packages);
  const script = typeof wasmSource === "string" ? bundled : squeeze(bundled);
  // Both escape `</script`, but not every `<!--` or all that is outside printable ASCII.
  return script.replace(/[^\t\n -~]|<(?=!--)/g, unicodeEscape);
}

/**
 * Takes a further 2% off the embed's gzipped size, in equal parts by a second minifier and by moving
 * the packed wasm to the end, where it doesn't come between the code and its repeats.
 * @param {string} script
 */
function squeeze(script) {
  const { code, errors } = minifySync("embed.js", script, { compress: { target: TARGET } });
  if (errors.length > 0) throw new UserError(`minifying failed: ${errors[0].message}`);
  const [packed] = /`[\w+/=]{10000,}`/.exec(code) ?? [];
  return packed ? `(PACKED=>{${code.replace(packed, "PACKED")}})(${packed});` : code;
}

/** The worker that runs a student's JavaScript. It needs no wasm. */
export function harnessScript() {
  return classicScript("www/page/solver/javascript/harness/index.js", "posted");
}

/** @param {string} character */
function unicodeEscape(character) {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/**
 * @param {WasmSource} wasmSource
 * @param {import("esbuild").BuildOptions} options
 * @param {Set<string>} [packages]
 */
export async function bundleToText(wasmSource, options, packages) {
  const { outputFiles = [] } = await esbuildWith(
    wasmSource,
    { ...options, write: false },
    packages,
  );
  return outputFiles[0].text;
}

/**
 * @param {WasmSource} wasmSource
 * @param {Set<string>} packages
 * @returns {import("esbuild").Plugin}
 */
function specialImports(wasmSource, packages) {
  const loader = typeof wasmSource === "string" ? wasmSource : "packed";
  const glue = typeof wasmSource === "string" ? GLUE_FILE : EMBED_GLUE_FILE;
  // Only the site fetches its wasm, and only it has a server to fetch Pyodide from.
  const python = wasmSource === "fetched" ? "served" : "absent";
  /** @type {Record<string, () => string | Promise<string>>} */
  const generatedText = {
    "#worker": () => classicScript("www/page/batch/worker.js", "posted", packages),
    "#harness": harnessScript,
    "#wasm-name": wasmName,
    "#wasm-deflated": async () => {
      const wasm = readFileSync(WASM_FILE);
      const deflated = await cached("whole.zlib", [wasm], () => deflateSync(wasm, { level: 9 }));
      return deflated.toString("base64");
    },
    "#wasm-packed": () => pack(/** @type {Uint8Array} */ (wasmSource)),
  };
  return {
    name: "special-imports",
    setup(plugin) {
      plugin.onResolve({ filter: /^#/ }, ({ path }) => {
        if (path === "#wasm") return { path: glue };
        if (path === "#wasm-bytes") return { path: inRoot(`www/engine/${loader}.js`) };
        if (path === "#python") return { path: inRoot(`www/page/solver/python/${python}.js`) };
        return path in generatedText ? { path, namespace: "generated" } : undefined;
      });
      plugin.onLoad({ filter: /^#/, namespace: "generated" }, async ({ path }) => ({
        contents: await generatedText[path](),
        loader: "text",
      }));
      plugin.onLoad({ filter: /undoku[\w-]*\.js$/ }, ({ path }) => {
        if (path !== glue) return undefined;
        // These lines only allow `using`, and their side effect would keep every unused class.
        return { contents: readFileSync(path, "utf8").replace(/^if \(Symbol\.dispose\).*/gm, "") };
      });
      plugin.onLoad({ filter: /\.md$/ }, ({ path }) => ({
        contents: guideMarkup(readFileSync(path, "utf8")),
        loader: "text",
      }));
      plugin.onLoad({ filter: /\.css$/ }, async (file) => {
        if (file.with.type !== "text") return undefined;
        const contents = await bundleToText(wasmSource, { entryPoints: [file.path] }, packages);
        return { contents: contents.trimEnd(), loader: "text" };
      });
    },
  };
}
