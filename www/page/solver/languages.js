// The languages that the editor takes. The text decides which one a draft is in.

import { pythonTools } from "#python";
import { createPane } from "./compiled/pane.js";
import { compiledLanguageOf } from "./compiled/recognise.js";
import { reportRunner } from "./compiled/runner.js";
import { isJavaScript, isPython } from "./recognise.js";

/** @import { Reply, Request } from "./protocol.js" */

/**
 * @typedef {object} RunOptions
 * @property {AbortSignal} signal Stops the run at once.
 * @property {number} seconds How long the run may take, once it has started.
 * @property {(reply: Reply) => void} onReply It throws on a reply that it refuses.
 */

/**
 * Judges code, and tells what it finds in the replies of protocol.js. It never rejects.
 * @typedef {{ run(request: Request, options: RunOptions): Promise<import("./protocol.js").Ending["kind"]> }} Runner
 */

/**
 * @typedef {object} Language
 * @property {string} name
 * @property {string[]} extensions The usual one first.
 * @property {Runner | undefined} runner A page in one file has none.
 * @property {(context: import("./view.js").Context) => unknown} [pane] For a language that is run
 *   elsewhere: what stands under the editor. It takes over from Run and the call line.
 */

/** @param {import("./compiled/recognise.js").CompiledLanguage} language */
const runElsewhere = (language) => ({ runner: reportRunner(language), pane: createPane(language) });

/** @satisfies {Record<string, Language>} */
const LANGUAGES = {
  python: { name: "Python", extensions: [".py", ".pyw"], runner: pythonTools?.python },
  javaScript: {
    name: "JavaScript",
    extensions: [".js", ".mjs", ".cjs"],
    runner: pythonTools?.javaScript,
  },
  java: { name: "Java", extensions: [".java"], ...runElsewhere("java") },
  c: { name: "C", extensions: [".c"], ...runElsewhere("c") },
  cpp: { name: "C++", extensions: [".cpp", ".cc", ".cxx"], ...runElsewhere("cpp") },
};

/**
 * @param {string} code
 * @returns {Language} Python, unless it is plainly another.
 */
export function languageOf(code) {
  const other = !isPython(code) && isJavaScript(code) ? "javaScript" : "python";
  return LANGUAGES[compiledLanguageOf(code) ?? other];
}

/**
 * @param {string} name
 * @returns {Language | undefined}
 */
export function languageOfFile(name) {
  return Object.values(LANGUAGES).find(({ extensions }) =>
    extensions.some((extension) => name.toLowerCase().endsWith(extension)),
  );
}
