// What a page that is one file (offline.html, or one saved from Share) knows about itself.

/** Saved pages are kept for years, so every release must go on reading this attribute of `<html>`. */
export const LINK_ATTRIBUTE = "data-link";

/** The file's own text, taken before the page changes it. The site has none. */
export const OWN_TEXT = document.getElementById("embed-source")
  ? `<!doctype html>\n${document.documentElement.outerHTML}\n`
  : undefined;

/** The link to show: the address's, or else the one that the file was saved with. */
export function currentHash() {
  return location.hash || document.documentElement.getAttribute(LINK_ATTRIBUTE) || "";
}
