import { h } from "../player/dom.js";
import { openDialog } from "./dialog.js";

/** @type {Record<keyof import("../locales/page.js").PageWords["help"]["keys"], string[]>} */
const KEYS = {
  play: ["Space", "K"],
  step: ["←", "→"],
  clicker: ["PageUp", "PageDown"],
  ends: ["Home", "End"],
  deadEnd: ["P", "N"],
  skip: ["S"],
  costliest: ["W"],
  lane: ["L"],
  enlarge: ["T"],
  zoom: ["+", "−", "0"],
  edit: ["E"],
  present: ["F"],
  help: ["?"],
};

/** @param {import("./page.js").Page} page */
export function openHelp(page) {
  const words = page.words.help;
  const rows = /** @type {(keyof typeof KEYS)[]} */ (Object.keys(KEYS)).flatMap((action) => [
    h("dt", {}, ...KEYS[action].map((key) => h("kbd", {}, key))),
    h("dd", {}, words.keys[action]),
  ]);
  openDialog(page, words.title, h("dl", { class: "key-list" }, ...rows));
}
