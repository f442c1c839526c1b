// Under the editor for Java, C and C++: take the test program, run it, and paste its report.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button } from "../../../ui/buttons.js";
import { copyText } from "../../../ui/clipboard.js";
import { download } from "../../download.js";
import { callLine } from "../call-line.js";
import { TestProgram } from "./program.js";

/** @import { Context } from "../view.js" */

/** Several times a whole report. More would hold the page up, and fill its storage. */
const MAX_OUTPUT_CHARACTERS = 200_000;

/** @param {import("./recognise.js").CompiledLanguage} language */
export function createPane(language) {
  /** @type {{ text: string, call?: string, program: TestProgram } | undefined} */
  let latest;

  /** @param {Context} context */
  return (context) => {
    const { text } = context.drafts.current;
    const call = context.drafts.current.call?.trim() || undefined;
    if (latest?.text !== text || latest.call !== call) {
      latest = { text, call, program: new TestProgram(language, text, call) };
    }
    return pane(context, latest.program);
  };
}

/**
 * @param {Context} context
 * @param {string} text What the test program printed, and perhaps what came before it.
 */
export function takeOutput({ page, words, drafts, actions, language, editor }, text) {
  if (!language.pane || !editor?.element.isConnected) return page.fault(words.compiled.needsCode);
  drafts.setOutput(text.slice(-MAX_OUTPUT_CHARACTERS));
  actions.run();
}

/**
 * @param {Context} context
 * @param {TestProgram} program
 */
function pane(context, program) {
  const { page, drafts, actions, language, result, isOld } = context;
  const words = context.words.compiled;
  const source = () => program.source(page.sudoku);
  const command = program.command(navigator.userAgent.includes("Windows"));
  const save = () => download(program.file, new Blob([source()]));
  /** @param {() => string} text */
  const copy =
    (text) =>
    async (/** @type {MouseEvent} */ { currentTarget }) => {
      if (await copyText(text(), /** @type {HTMLElement} */ (currentTarget)))
        page.tell(context.words.log.copied);
    };
  /** @param {ClipboardEvent} event A report replaces the last one, wherever the cursor is. */
  function onPaste(event) {
    event.preventDefault();
    takeOutput(context, event.clipboardData?.getData("text") ?? "");
  }
  /** @param {{ target: HTMLTextAreaElement }} event */
  const onInput = ({ target }) => takeOutput(context, target.value);
  const { output = "" } = drafts.current;
  const isDisabled = !program.call;
  const isCallInDoubt = !program.call || result?.watched?.verdict?.cause.kind === "call";

  return html`<div class="test-program">
    ${callLine(context, program.call, isCallInDoubt && words.callHelp(program.plan.size))}
    ${program.showsSteps ? nothing : stepLine(context, program)}
    <div class="actions"><h2 class="task">${words.take(language.name)}</h2>
      ${button(context.words.drafts.download, save, { class: "primary", isDisabled })}
      ${button(context.words.log.copy, copy(source), { isDisabled })}</div>
    <div class="actions"><h2 class="task">${words.run}</h2>
      ${button(
        words.copyCommand,
        copy(() => command),
        { class: "link" },
      )}</div>
    <code>${command}</code>
    <div class="actions"><h2 class="task" id="solver-output-label">${words.paste}</h2>
      ${output && (!result || isOld) ? button(words.check, actions.run, { class: "link" }) : nothing}</div>
    <textarea id="solver-output" aria-labelledby="solver-output-label" rows="2" wrap="off" spellcheck="false"
      .value=${live(output)} @paste=${onPaste} @input=${onInput}></textarea>
  </div>`;
}

/**
 * @param {Context} context
 * @param {TestProgram} program
 */
function stepLine({ drafts, words: { compiled: words } }, { stepLine: { text, place, code } }) {
  const [before, after] = place ? words.stepLine(place.name, place.line) : words.stepLineAnywhere;
  return html`<p class="note">${before}<code>${text}</code>${after}
    ${code ? button(words.addStepLine, () => drafts.restore({ text: code }), { class: "link" }) : nothing}</p>`;
}
