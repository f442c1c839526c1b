// Controls that are made once and follow the language, so that they keep their values and focus.

import { readInteger } from "../../api/options.js";
import { h } from "../../player/dom.js";

/** @import { Page } from "../page.js" */
/** @import { Wording } from "./job.js" */

/**
 * A text that follows the language.
 * @param {Page} page
 * @param {Wording} wording
 */
export function say(page, wording) {
  const text = new Text();
  page.onLanguage(() => {
    text.data = wording();
  });
  return text;
}

/**
 * @param {Page} page
 * @param {Wording} wording
 * @param {HTMLElement} control
 */
export function labelled(page, wording, control) {
  return h("label", { class: "labelled" }, h("span", {}, say(page, wording)), control);
}

/**
 * @template {string} Name
 * @param {Page} page
 * @param {readonly Name[]} names
 * @param {(name: Name) => string} wording
 */
export function selectOf(page, names, wording) {
  const options = names.map((value) =>
    h(
      "option",
      { value },
      say(page, () => wording(value)),
    ),
  );
  return /** @type {HTMLSelectElement & { value: Name }} */ (h("select", {}, ...options));
}

/**
 * Radio buttons that look like a row of tabs. The first is chosen.
 * @template {string} Name
 * @param {Page} page
 * @param {Wording} title
 * @param {readonly Name[]} names
 * @param {(name: Name) => import("../../player/dom.js").Child[]} content
 * @param {(name: Name) => void} onChoose
 */
export function chips(page, title, names, content, onChoose) {
  const choices = names.map((name, index) => {
    const props = { type: "radio", name: names.join("-"), checked: index === 0 };
    const radio = h("input", { ...props, onchange: () => onChoose(name) });
    return h("label", {}, radio, ...content(name));
  });
  const legend = h("legend", { class: "unseen" }, say(page, title));
  return h("fieldset", { class: "chips" }, legend, ...choices);
}

/** @param {string} [value] */
export function numberField(value) {
  return h("input", { class: "number-field", inputmode: "numeric", autocomplete: "off", value });
}

/**
 * The whole number in a field, which may have commas between its thousands. Throws if there is none.
 * @param {HTMLInputElement} field
 * @param {string} name
 * @param {number} min
 * @param {number} max
 */
export function readNumberField(field, name, min, max) {
  // A Chinese keyboard types full-width digits.
  const text = field.value.normalize("NFKC").trim();
  const isNumber = /^(\d+|\d{1,3}(,\d{3})+)$/.test(text);
  return readInteger(name, isNumber ? Number(text.replaceAll(",", "")) : text, min, max);
}

/**
 * A form that stays on the page when it is submitted.
 * @param {string} className
 * @param {() => void} action
 * @param {import("../../player/dom.js").Child[]} children
 */
export function form(className, action, ...children) {
  const element = h("form", { class: className }, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
  return element;
}

/** @param {(file: File) => void} take Called only if a file is chosen. */
export function chooseFile(take) {
  const input = h("input", { type: "file" });
  input.addEventListener("change", () => input.files?.[0] && take(input.files[0]));
  input.click();
}
