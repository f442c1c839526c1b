// For any language: the line to add, and a place for what the solver then prints.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { pythonTools } from "#python";
import { button } from "../../ui/buttons.js";
import { copyText } from "../../ui/clipboard.js";
import { draftsMenu } from "./drafts/menu.js";
import { MAX_BOX_CHARACTERS } from "./intake.js";
import { PRINT_LINES } from "./print-lines.js";
import { LIMITS } from "./protocol.js";

/** @import { Context } from "./view.js" */

/** @param {import("../page.js").Page} page */
export function createLogPane(page) {
  /** @type {keyof typeof PRINT_LINES} */
  let language = "Java";

  /** @param {Context} context */
  return (context) => {
    const { actions, attachment, drafts } = context;
    const words = context.words.log;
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

    return html`${pythonTools ? nothing : html`<p class="note">${words.offline}</p>`}
      <h2 class="task">${words.add}</h2>
      <div class="actions">
        <div class="actions" role="group" aria-label=${words.language}>${tabs}</div>
        ${button(words.copy, copy, { class: "quiet switch" })}
      </div>
      <pre class="print-line">${PRINT_LINES[language]}</pre>
      <h2 class="task" id="solver-log-label">${words.paste}</h2>
      ${attachment ? attached(context, attachment) : logBox(context)}
      <div class="actions">
        ${button(words.review, actions.run, {
          class: "primary run",
          isDisabled: !attachment && !drafts.current.text,
        })}
        ${draftsMenu(context)}
        ${pythonTools ? button(words.back, () => actions.setMode("code"), { class: "quiet switch" }) : nothing}
      </div>
      <p class="note">${words.limit(LIMITS.boards)}</p>`;
  };
}

/** @param {Context} context */
function logBox({ actions, drafts, words }) {
  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= MAX_BOX_CHARACTERS) return;
    event.preventDefault();
    actions.attach(new File([pasted], words.log.pasted));
  }
  /** @param {InputEvent & { target: HTMLTextAreaElement }} event */
  function onInput({ target, inputType }) {
    drafts.edit(target.value);
    if (inputType === "insertFromPaste") actions.run();
  }
  return html`<textarea id="solver-log" aria-labelledby="solver-log-label" wrap="off" spellcheck="false"
    .value=${live(drafts.current.text)} @paste=${onPaste} @input=${onInput}></textarea>`;
}

/**
 * @param {Context} context
 * @param {File} file
 */
function attached({ actions, words: { log: words } }, file) {
  return html`<div class="attachment"><b>${file.name}</b><p class="note">${words.notKept}</p>
    ${button(words.remove, () => actions.attach(undefined))}</div>`;
}
