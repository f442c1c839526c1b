// For any language: the line to add, and a place for what the solver then prints.

import { html, nothing } from "lit-html";
import { button, copyText } from "../../player/shared.js";
import { PRINT_LINES } from "./print-lines.js";
import { LIMITS } from "./python/protocol.js";

/** A text box lays out all that it is given, which for a long log would hold the page up. */
const MOST_SHOWN_CHARACTERS = 20_000;

/** @param {import("../page.js").Page} page */
export function createLogPane(page) {
  /** @type {keyof typeof PRINT_LINES} */
  let language = "Java";
  let text = "";

  /** @param {import("./view.js").Context} context */
  return ({ bench, actions, hasPython, words: { log: words, python } }) => {
    /** @param {ClipboardEvent} event */
    function onPaste(event) {
      const pasted = event.clipboardData?.getData("text") ?? "";
      event.preventDefault();
      text = pasted.length <= MOST_SHOWN_CHARACTERS ? pasted : "";
      actions.review(new Blob([pasted]));
    }
    /** @param {Event} event */
    function onInput({ target }) {
      text = /** @type {HTMLTextAreaElement} */ (target).value;
      page.redraw();
    }
    /** @param {MouseEvent} event */
    async function copy({ currentTarget }) {
      const source = /** @type {HTMLElement} */ (currentTarget);
      if (await copyText(PRINT_LINES[language], source)) page.tell(words.copied);
    }
    const tabs = /** @type {(typeof language)[]} */ (Object.keys(PRINT_LINES)).map((name) => {
      const choose = () => {
        language = name;
        page.redraw();
      };
      return button(name, choose, { isPressed: name === language });
    });

    return html`${hasPython ? nothing : html`<p class="note">${words.offline}</p>`}
      <h2 class="task">${words.add}</h2>
      <div class="actions">
        <div class="actions" role="group" aria-label=${words.language}>${tabs}</div>
        ${button(words.copy, copy, { class: "quiet switch" })}
      </div>
      <pre class="print-line">${PRINT_LINES[language]}</pre>
      <h2 class="task"><label for="solver-log">${words.paste}</label></h2>
      <textarea id="solver-log" wrap="off" spellcheck="false" .value=${text} @paste=${onPaste} @input=${onInput}></textarea>
      <div class="actions">
        ${button(
          bench.task ? python.stop : words.review,
          () => (bench.task ? bench.stop() : actions.review(new Blob([text]))),
          {
            class: "primary run",
            isDisabled: !bench.task && !text,
          },
        )}
        ${button(words.open, actions.chooseFile)}
        ${hasPython ? button(words.back, () => actions.setMode("python"), { class: "quiet switch" }) : nothing}
      </div>
      <p class="note">${words.limit(LIMITS.boards)}</p>`;
  };
}
