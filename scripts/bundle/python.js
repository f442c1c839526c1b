// dist/python: Pyodide as it is published, its licences, and the worker that runs it.

import { copyFileSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { inRoot } from "../support/paths.js";
import { esbuildWith } from "./esbuild.js";

/** What the worker fetches, and shows the progress of. */
const FETCHED = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
/** These become `.js`, as many hosts send `.mjs` with a type that browsers refuse. */
const IMPORTED = ["pyodide.mjs", "pyodide.asm.mjs"];

/** @param {string} site */
export async function writePython(site) {
  const folder = join(site, "python");
  const inPyodide = (/** @type {string} */ name) => inRoot(`node_modules/pyodide/${name}`);
  mkdirSync(folder, { recursive: true });
  for (const name of [...FETCHED, ...IMPORTED]) {
    copyFileSync(inPyodide(name), join(folder, name.replace(/\.mjs$/, ".js")));
  }
  copyFileSync(inRoot("www/page/solver/python/LICENSES.txt"), join(folder, "LICENSES.txt"));

  const { version } = JSON.parse(readFileSync(inPyodide("package.json"), "utf8"));
  const bytes = FETCHED.reduce((total, name) => total + statSync(inPyodide(name)).size, 0);
  await esbuildWith("posted", {
    entryPoints: ["www/page/solver/python/worker.js"],
    format: "esm",
    outdir: folder,
    define: { PYODIDE_VERSION: JSON.stringify(version), PYTHON_DOWNLOAD_BYTES: String(bytes) },
  });
}
