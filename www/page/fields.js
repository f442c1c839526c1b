// The form controls that the views share.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { readInteger } from "../api/options.js";
import { strategyNames } from "../api/strategy.js";
import { menu } from "../ui/menu.js";
import { pickOne } from "../ui/strategy-picker.js";
import { laneWords } from "../ui/strategy-words.js";

/**
 * @template Value
 * @typedef {object} Choice
 * @property {string} label
 * @property {readonly Value[]} values
 * @property {Value} chosen
 * @property {(value: Value) => unknown} nameOf
 * @property {(value: Value) => void} onChoose
 */

/**
 * @template Value
 * @param {Choice<Value>} choice
 */
export function selectField({ label, values, chosen, nameOf, onChoose }) {
  /** @param {{ target: HTMLSelectElement }} event */
  const onChange = ({ target }) => onChoose(values[target.selectedIndex]);
  const options = values.map(
    (value) =>
      html`<option value=${value} .selected=${live(value === chosen)}>${nameOf(value)}</option>`,
  );
  return html`
    <label class="field">
      <span>${label}</span>
      <select @change=${onChange}>${options}</select>
    </label>`;
}

/**
 * @param {import("../locales/player.js").Words} words
 * @param {string} label
 * @param {string} chosen A link may have put anything here.
 * @param {(name: string) => void} onChoose
 * @param {import("../replay/shape.js").Problem} [problem]
 */
export function strategyField(words, label, chosen, onChoose, problem) {
  const isKnown = strategyNames().some((name) => name === chosen);
  const shown = isKnown ? laneWords(words, chosen).short : "?";
  return html`
    <div class="field">
      <span>${label}</span>
      ${menu(shown, pickOne(words, chosen, onChoose, problem), { name: `${label}: ${shown}` })}
    </div>`;
}

/**
 * Radio buttons that look like a row of tabs.
 * @template Value
 * @param {Choice<Value>} choice
 */
export function chips({ label, values, chosen, nameOf, onChoose }) {
  const radios = values.map(
    (value) => html`
      <label>
        <input type="radio" name=${values.join("-")} .checked=${live(value === chosen)}
          @change=${() => onChoose(value)}>
        ${nameOf(value)}
      </label>`,
  );
  return html`<fieldset class="chips"><legend class="unseen">${label}</legend>${radios}</fieldset>`;
}

/**
 * It holds what was typed, right or wrong. `readNumber` checks that when it is needed.
 * @param {string} label
 * @param {string} text
 * @param {(text: string) => void} onInput
 */
export function numberField(label, text, onInput) {
  /** @param {{ target: HTMLInputElement }} event */
  const listener = ({ target }) => onInput(target.value);
  return html`
    <label class="field">
      <span>${label}</span>
      <input inputmode="numeric" autocomplete="off" .value=${live(text)} @input=${listener}>
    </label>`;
}

/**
 * The whole number in `typed`, which may have commas between its thousands. Throws if there is none.
 * @param {string} name For the error.
 * @param {string} typed
 * @param {number} min
 * @param {number} max
 */
export function readNumber(name, typed, min, max) {
  // A Chinese keyboard types full-width digits.
  const text = typed.normalize("NFKC").trim();
  const isNumber = /^(\d+|\d{1,3}(,\d{3})+)$/.test(text);
  return readInteger(name, isNumber ? Number(text.replaceAll(",", "")) : text, min, max);
}

/**
 * A listener for a form's `submit` that stays on the page.
 * @param {() => void} action
 */
export function submitting(action) {
  return (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    action();
  };
}

/**
 * @param {(files: File[]) => void} take Called only if a file is chosen.
 * @param {{ multiple?: boolean, webkitdirectory?: boolean }} [kinds]
 */
export function chooseFile(take, kinds) {
  const input = Object.assign(document.createElement("input"), { type: "file", ...kinds });
  input.addEventListener("change", () => input.files?.length && take([...input.files]));
  input.click();
}
