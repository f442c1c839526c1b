// Puts what is pasted, dropped or chosen where it belongs: in a draft, a class or a review, or on the board.

import { pythonTools } from "#python";
import { takePuzzles } from "../race/intake.js";
import { classify } from "./classify.js";
import { isReport } from "./compiled/output.js";
import { takeOutput } from "./compiled/pane.js";
import { languageOfFile } from "./languages.js";
import { MAX_CODE_BYTES } from "./protocol.js";
import { readSource } from "./source-file.js";

/** @import { Context } from "./view.js" */

/** A text box lays out all that it is given, which for a long log would hold the page up. */
export const MAX_BOX_CHARACTERS = 20_000;

/**
 * @param {Context} context
 * @param {string} text
 */
export async function takeText(context, text) {
  const { page, words, actions, editor } = context;
  if (isReport(text)) return takeOutput(context, text);
  const kind = await classify(new Blob([text]));
  const isCode = kind === "code" || kind === "lines";
  const isFragment = (kind === "lines" || kind === "no-board") && text.length <= MAX_BOX_CHARACTERS;
  if (kind === "puzzles") takePuzzles(page, text, actions.takePuzzle);
  else if (isFragment && editor?.element.isConnected) editor.insert(text);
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
  if (files.length > 1 || /\.zip$/i.test(file.name)) {
    return pythonTools ? actions.takeClass(files) : page.fault(words.log.offline);
  }
  try {
    const kind = languageOfFile(file.name) ? "code" : await classify(file);
    const text = kind === "code" ? "" : await file.slice(0, MAX_CODE_BYTES).text();
    if (isReport(text)) return takeOutput(context, text);
    if (kind === "puzzles") await takePuzzles(page, file, actions.takePuzzle);
    else if (kind !== "code" && kind !== "lines") actions.attach(file);
    else if (file.size > MAX_CODE_BYTES) page.fault(words.code.tooLarge);
    else await openSource(context, file);
  } catch {
    page.fault(page.words.intake.refused(file.name, words.notAFile));
  }
}

/**
 * @param {Context} context
 * @param {File} file
 */
async function openSource({ page, words, actions }, file) {
  if (!pythonTools) return page.fault(words.log.offline);
  const { name } = file;
  const onWait = () => page.tell(words.busy.opening(name));
  const decoded = await readSource(file, new AbortController().signal, onWait);
  if (typeof decoded === "string") return actions.addDraft("code", decoded, { name });
  const { undecodable, unavailable } = words.code;
  const cause = decoded.undecodable ? undecodable(decoded.undecodable) : unavailable;
  page.fault(page.words.intake.refused(name, cause));
}
