import css from "./player.css" with { type: "text" };

/** @type {CSSStyleSheet | undefined} */
let sheet;

/** One sheet for all players. A strict policy blocks `<style>`, but not an adopted sheet. */
export function playerStyles() {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
  }
  return sheet;
}
