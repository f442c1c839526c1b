// Puts what is pasted, dropped or chosen where it belongs: in a draft, on the board or in a review.

import { pythonTools } from "#python";
import { takePuzzles } from "../race/intake.js";
import { classify } from "./classify.js";
import { languageOfFile } from "./languages.js";

/** @import { Context } from "./view.js" */

const MAX_CODE_BYTES = 500_000;
/** A text box lays out all that it is given, which for a long log would hold the page up. */
export const MAX_BOX_CHARACTERS = 20_000;
const DECODE_SECONDS = 10;

/**
 * @param {Context} context
 * @param {string} text
 */
export async function takeText({ page, words, actions, editor, mode }, text) {
  const kind = await classify(new Blob([text]));
  const isCode = kind === "code" || kind === "lines";
  const isFragment = (kind === "lines" || kind === "no-board") && text.length <= MAX_BOX_CHARACTERS;
  if (kind === "puzzles") takePuzzles(page, text, actions.takePuzzle);
  else if (isFragment && editor && mode === "code") editor.insert(text);
  else if (isCode && text.length > MAX_CODE_BYTES) page.fault(words.code.tooLarge);
  else if (isCode && pythonTools) actions.addDraft("code", text);
  else if (text.length > MAX_BOX_CHARACTERS) actions.attach(new File([text], words.log.pasted));
  else {
    actions.addDraft("log", text);
    actions.run();
  }
}

/**
 * @param {Context} context
 * @param {File[]} files
 */
export async function takeFiles(context, files) {
  const { page, words, actions } = context;
  const [file] = files;
  if (files.length > 1) return page.fault(page.words.intake.oneFile(files.length));
  try {
    const kind = languageOfFile(file.name) ? "code" : await classify(file);
    if (kind === "puzzles") await takePuzzles(page, file, actions.takePuzzle);
    else if (kind !== "code" && kind !== "lines") actions.attach(file);
    else if (file.size > MAX_CODE_BYTES) page.fault(words.code.tooLarge);
    else await openPythonFile(context, file);
  } catch {
    page.fault(page.words.intake.refused(file.name, words.notAFile));
  }
}

/**
 * @param {Context} context
 * @param {File} file
 */
async function openPythonFile({ page, words, actions }, file) {
  if (!pythonTools) return page.fault(words.log.offline);
  const { name } = file;
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Python knows its own encodings, but ASCII needn't wait for it to load.
  if (bytes.every((byte) => byte < 128))
    return actions.addDraft("code", await file.text(), { name });
  page.tell(words.busy.opening(name));
  /** @type {{ text?: string, undecodable?: string }} */
  const decoded = {};
  const onReply = (/** @type {unknown} */ reply) => Object.assign(decoded, reply);
  await pythonTools.python.run(
    { decode: bytes },
    { signal: new AbortController().signal, seconds: DECODE_SECONDS, onReply },
  );
  if (decoded.text !== undefined) return actions.addDraft("code", decoded.text, { name });
  const { undecodable, unavailable } = words.code;
  const cause = decoded.undecodable ? undecodable(decoded.undecodable) : unavailable;
  page.fault(page.words.intake.refused(name, cause));
}
