// `#python` for the site, which serves the sandbox. A build in one file has absent.js instead.

import { javaScriptRunner } from "../javascript/javascript.js";
import { Python } from "./python.js";

const folder = new URL(`${PYTHON_FOLDER}/`, import.meta.url);
const tools = {
  python: new Python(folder),
  javaScript: javaScriptRunner(folder),
  loadZip: () => import("../class/zip.js"),
  loadEditor: () => import("../editor.js"),
};

/** @type {typeof tools | undefined} */
export const pythonTools = tools;
