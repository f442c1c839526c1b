// Reads a file of code as its language does.

import { pythonTools } from "#python";
import { toUtf8 } from "../../api/decode.js";
import { languageOf, languageOfFile } from "./languages.js";

const DECODE_SECONDS = 10;

/**
 * @param {File} file
 * @param {AbortSignal} signal
 * @param {() => void} [onWait] It has to load Python first.
 * @returns {Promise<string | { undecodable?: string }>} Python's own words, if it loaded and can't read it.
 */
export async function readSource(file, signal, onWait) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = new TextDecoder().decode(toUtf8()(bytes));
  const isPython = (languageOfFile(file.name) ?? languageOf(text)).name === "Python";
  // Python knows its own encodings, but ASCII needn't wait for it to load.
  if (!isPython || bytes.every((byte) => byte < 128)) return text;
  onWait?.();
  /** @type {{ text?: string, undecodable?: string }} */
  const decoded = {};
  const onReply = (/** @type {unknown} */ reply) => Object.assign(decoded, reply);
  await pythonTools?.python.run({ decode: bytes }, { signal, seconds: DECODE_SECONDS, onReply });
  return decoded.text ?? decoded;
}
