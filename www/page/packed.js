// Carries someone's work in a link: JSON, deflated, in base64url.

/** A short link can inflate a thousandfold. */
const MOST_BYTES = 2_000_000;

/** @param {unknown} data Anything that JSON holds. */
export async function pack(data) {
  const stream = new Blob([JSON.stringify(data)]).stream();
  const deflated = new Response(stream.pipeThrough(new CompressionStream("deflate")));
  const bytes = new Uint8Array(await deflated.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * Rejects a text that is cut short or changed, which deflate's checksum shows, or that is too large.
 * @param {string} text
 * @returns {Promise<unknown>} Check its shape: anyone can make a link.
 */
export async function unpack(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const stream = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]).stream();
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new RangeError(`it holds more than ${MOST_BYTES} bytes`);
      output.enqueue(chunk);
    },
  });
  const inflated = stream.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
  return new Response(inflated).json();
}
