// The editor, with Run above it, and below it what was followed and printed.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button, menu, menuHeading, menuItem } from "../../player/shared.js";
import { EXERCISES, RIGHT_SOLVER } from "./examples/examples.js";

/** @import { Context } from "./view.js" */

/** @param {Context} context */
export function pythonPane(context) {
  const { bench, actions, editor } = context;
  const words = context.words.python;
  const examples = [
    menuItem(words.right, () => actions.replaceCode(RIGHT_SOLVER)),
    menuItem(words.open, actions.chooseFile),
    menuHeading(words.exercises),
    Object.values(EXERCISES).map((code, index) =>
      menuItem(words.exercise(index + 1), () => actions.replaceCode(code)),
    ),
  ];
  return html`<div class="actions">
      ${button(
        bench.task ? words.stop : words.run,
        () => (bench.task ? bench.stop() : actions.run()),
        {
          class: "primary run",
          isDisabled: !editor,
        },
      )}
      ${menu(words.examples, examples)}
      ${button(words.otherLanguage, () => actions.setMode("log"), { class: "quiet switch" })}
    </div>
    ${editor?.element ?? html`<div class="code-editor"></div>`}
    ${output(context)}${following(context)}
    <p class="note">${words.private} ${notes(context)}</p>`;
}

/** @param {Context} context */
function output({ bench, words: { python: words } }) {
  const watched = bench.task?.kind === "run" ? bench.task.watched : bench.shown?.watched;
  if (!watched?.recording.output) return nothing;
  return html`<pre class="printed" role="region" tabindex="0" aria-label=${words.output}
    >${watched.recording.output}${watched.ending?.outputCut ? `\n${words.outputCut}` : ""}</pre>`;
}

/** @param {Context} context */
function following({ bench, actions, choice, words: { python: words } }) {
  const { target, choices = [] } = bench.shown?.watched?.following ?? {};
  if (!target) return nothing;
  const nameOf = (/** @type {typeof target} */ { board, function: name }) =>
    words.target(board, name === "<module>" ? words.topLevel : name);
  const names = choices.map(nameOf);
  const chosen = nameOf(choice && names.includes(nameOf(choice)) ? choice : target);
  const options = names.map(
    (name) => html`<option .selected=${live(name === chosen)}>${name}</option>`,
  );
  const choose = (/** @type {Event} */ event) =>
    actions.choose(choices[/** @type {HTMLSelectElement} */ (event.target).selectedIndex]);
  return html`<label class="note following">${words.following}
    <select ?disabled=${bench.task} @change=${choose}>${options}</select>
    ${chosen === nameOf(target) ? nothing : words.runAgain}</label>`;
}

/** @param {Context} context */
function notes({ bench, words: { python: words } }) {
  const watched = bench.task?.watched ?? bench.shown?.watched;
  return [
    watched?.following?.call && words.call(watched.following.call),
    watched?.ending?.readInput && words.readInput,
    watched?.packages.length && words.packages(watched.packages.join(", ")),
  ]
    .filter(Boolean)
    .join(" ");
}
