// The bar under the lanes in which `predict` and `practice` ask and answer.

import { html } from "lit-html";
import { button } from "../buttons.js";
import { digitsOf } from "../model/shape.js";

/**
 * @param {import("../stage.js").Context} context
 * @param {"predict" | "practice"} panel
 * @param {string[]} sentence A lead and the rest.
 * @param {unknown} answers
 */
export function exercise({ words }, panel, [lead, rest], answers) {
  return html`<div class="exercise ${panel}" part="panel ${panel}" role="group"
    aria-label=${words.panels.names[panel]}>
    <p><b>${lead}</b> ${rest}</p>
    <div class="answers">${answers}</div>
  </div>`;
}

/**
 * @param {import("../model/shape.js").Shape} shape
 * @param {(digit: number) => void} onPress
 * @param {string} [prompt] See `focusPrompt`.
 */
export function digitPad(shape, onPress, prompt) {
  return html`<div class="digits">${digitsOf(shape).map((digit) =>
    button(digit, () => onPress(digit), { prompt: digit === 1 ? prompt : undefined }),
  )}</div>`;
}
