/** A browser may go on reading the file for a while after the click. */
const KEPT_MS = 60_000;

/**
 * Hands `blob` to the browser to save.
 * @param {string} name
 * @param {Blob} blob
 */
export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
