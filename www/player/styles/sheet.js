import css from "./player.css" with { type: "text" };

/** @type {WeakMap<Document, CSSStyleSheet>} */
const sheets = new WeakMap();

/**
 * One sheet for all of a document's players. A strict policy blocks `<style>`, but not this.
 * @param {Document} document
 */
export function playerStyles(document) {
  let sheet = sheets.get(document);
  if (!sheet && document.defaultView) {
    sheet = new document.defaultView.CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(document, sheet);
  }
  return sheet;
}
