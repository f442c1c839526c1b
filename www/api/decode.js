import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/**
 * Makes a function that turns the chunks of one file, in order, into the UTF-8 that the engine
 * reads. The file is UTF-8, or UTF-16 with a byte-order mark.
 * @internal
 * @returns {(chunk: Uint8Array) => Uint8Array}
 */
export function toUtf8() {
  /** @type {TextDecoder | undefined} */
  let decoder;
  return (chunk) => {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8");
    return new TextEncoder().encode(decoder.decode(chunk, { stream: true }));
  };
}
