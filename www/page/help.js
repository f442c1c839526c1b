import { html } from "lit-html";

/** @type {Record<keyof import("../locales/page.js").PageWords["help"]["keys"], string[]>} */
const KEYS = {
  play: ["Space", "K"],
  step: ["←", "→"],
  clicker: ["PageUp", "PageDown"],
  ends: ["Home", "End"],
  deadEnd: ["P", "N"],
  solution: ["I", "O"],
  skip: ["S"],
  costliest: ["W"],
  lane: ["L"],
  enlarge: ["T"],
  zoom: ["+", "−", "0"],
  edit: ["E"],
  practice: ["1–9", "U", "H"],
  answer: ["A"],
  lesson: ["[", "]"],
  present: ["F"],
  menu: ["M"],
  help: ["?"],
};

/** @param {import("./page.js").Page} page */
export function openHelp(page) {
  const words = page.words.help;
  const rows = /** @type {(keyof typeof KEYS)[]} */ (Object.keys(KEYS)).map(
    (action) => html`<dt>${KEYS[action].map((key) => html`<kbd>${key}</kbd>`)}</dt>
      <dd>${words.keys[action]}</dd>`,
  );
  page.openDialog({ title: words.title, render: () => html`<dl class="key-list">${rows}</dl>` });
}
