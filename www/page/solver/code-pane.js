// The editor, with Run above it, and below it what was printed and how the code was called.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button } from "../../ui/buttons.js";
import { menu, menuHeading, menuItem } from "../../ui/menu.js";
import { callLine } from "./call-line.js";
import { draftsMenu } from "./drafts/menu.js";
import { EXERCISES, RIGHT_SOLVER } from "./examples/examples.js";
import { shownTake } from "./report.js";

/** @import { Context } from "./view.js" */

/** On a touch screen, focus in the editor would raise a keyboard over the verdict. */
const HAS_MOUSE = matchMedia("(pointer: fine)");

/** @param {Context} context */
export function codePane(context) {
  const { actions, editor, language } = context;
  const words = context.words.code;
  /** @type {(label: string, name: string, code: string) => unknown} */
  const example = (label, name, code) =>
    menuItem(label, () => actions.addDraft("code", code, { name, isExample: true }));
  const examples = [
    example(words.right, words.right, RIGHT_SOLVER),
    menuHeading(words.exercises),
    Object.values(EXERCISES).map((code, index) =>
      example(words.exercise(index + 1), words.exercise(index + 1), code),
    ),
  ];
  /** @param {MouseEvent} event */
  function onRun({ detail: clicks }) {
    if (clicks > 0 && HAS_MOUSE.matches) editor?.focus();
    if (clicks < 2) actions.run();
  }
  return html`<div class="actions">
      ${language.pane ? nothing : button(words.run, onRun, { class: "primary run", isDisabled: !editor })}
      ${draftsMenu(context)}${menu(words.examples, examples)}
    </div>
    ${editor?.element ?? html`<div class="code-editor"></div>`}
    ${language.pane?.(context) ?? [output(context), callMade(context), following(context)]}
    <p class="note"><span class="aside">${language.pane ? context.words.compiled.private : words.private}</span>
      ${button(context.words.class.open, () => actions.showClass(), { class: "link" })}
      ${button(words.otherLanguage, () => actions.setMode("log"), { class: "link" })}</p>`;
}

/** @param {Context} context */
function output(context) {
  const [take, words] = [shownTake(context), context.words.code];
  if (!take?.recording.output) return nothing;
  return html`<pre class="printed" role="region" tabindex="0" aria-label=${words.output}
    >${take.recording.output}${take.recorded?.outputCut ? `\n${words.outputCut}` : ""}</pre>`;
}

/** @param {Context} context The call that the last Run made. */
function callMade(context) {
  const { result, drafts, words, language } = context;
  const { call, verdict } = result?.watched ?? {};
  const written = drafts.current.call;
  if (!written && !call && verdict?.cause.kind !== "no-solver") return nothing;
  const isInDoubt =
    verdict?.verdict === "unknown" && !result?.isRunning && (written || !call?.isSure);
  return callLine(
    context,
    call?.line ?? "",
    isInDoubt && Object(words.judge.callHelp)[language.name],
  );
}

/** @param {Context} context */
function following(context) {
  const { target, choices = [] } = shownTake(context)?.following ?? {};
  if (!target || choices.length < 2) return nothing;
  const words = context.words.code;
  const nameOf = (/** @type {typeof target} */ { board, function: name }) =>
    words.target(board, name === "<module>" ? words.topLevel : name);
  const options = choices
    .map(nameOf)
    .map((name) => html`<option .selected=${live(name === nameOf(target))}>${name}</option>`);
  /** @param {{ target: HTMLSelectElement }} event */
  const choose = (event) => context.actions.follow(choices[event.target.selectedIndex]);
  return html`<div class="note setting">
    <label>${words.following}<select @change=${choose}>${options}</select></label></div>`;
}
