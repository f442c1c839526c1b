import base64 from "#wasm-deflated";

/**
 * The wasm as offline.html and the package get it: unpacked from a string, with no request.
 * @returns {Promise<ArrayBuffer>}
 */
export function wasmBytes() {
  const binary = atob(base64);
  const deflated = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) deflated[index] = binary.charCodeAt(index);
  const stream = new Response(deflated).body?.pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).arrayBuffer();
}
