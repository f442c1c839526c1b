// The worker that holds Python. It is served from the folder that holds Pyodide's files.

import { installWatcher } from "./interpreter.js";

/** @typedef {import("./protocol.js").Reply} Reply */

const PYODIDE_DISTRIBUTION = `https://cdn.jsdelivr.net/pyodide/v${PYODIDE_VERSION}/full/`;

/** @param {Reply} message */
const reply = (message) => postMessage(message);

const loading = load();

/** @param {MessageEvent<import("./protocol.js").Request>} event */
globalThis.onmessage = async ({ data: request }) => {
  const watch = await loading;
  // Running out of memory or of the browser's own stack ends the interpreter.
  await watch?.(request, reply).catch(() => reply({ ending: { kind: "crashed" } }));
};

async function load() {
  const plainFetch = fetch;
  globalThis.fetch = countingFetch(plainFetch);
  try {
    const indexURL = new URL(".", import.meta.url).href;
    const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
      import(`${indexURL}pyodide.js`),
      import(`${indexURL}pyodide.asm.js`),
    ]);
    const options = { indexURL, createPyodideModule, packageBaseUrl: PYODIDE_DISTRIBUTION };
    return installWatcher(await loadPyodide({ ...options, jsglobals: {} }));
  } catch {
    reply({ ending: { kind: "unavailable" } });
  } finally {
    globalThis.fetch = plainFetch;
  }
}

/**
 * Pyodide reports neither its progress nor every failed download, so its requests pass through this.
 * @param {typeof fetch} plainFetch
 * @returns {typeof fetch}
 */
function countingFetch(plainFetch) {
  let bytes = 0;
  /** @param {Request | URL | string} address */
  async function counted(address) {
    const response = await plainFetch(address);
    if (!response.ok || !response.body) throw new Error(`${address}: ${response.status}`);
    const parts = [];
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      bytes += part.value.length;
      reply({ loaded: Math.min(1, bytes / PYTHON_DOWNLOAD_BYTES) });
    }
    // Some hosts send wasm with another type, which streaming compilation refuses.
    const type = String(address).endsWith(".wasm") ? "application/wasm" : "";
    return new Response(new Blob(parts, { type }));
  }
  return (address) =>
    counted(address).catch((error) => {
      reply({ ending: { kind: "unavailable" } });
      throw error;
    });
}
