// A button that opens a list. Whether it is open is kept in the DOM, as with a `<select>`.

import { html, nothing } from "lit-html";
import { icon } from "./buttons.js";
import { returnKeys } from "./focus.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowDown: 1, ArrowUp: -1 };
const MARGIN = 6;

/**
 * @param {unknown} label
 * @param {unknown} items
 * @param {{ name?: string, class?: string, isIcon?: boolean }} [options]
 *   `name` is for screen readers, where the label alone doesn't say what the menu is for.
 */
export function menu(label, items, { name, class: className = "", isIcon } = {}) {
  return html`<div class="menu ${className}" @keydown=${onKey} @focusout=${onFocusOut}>
    <button type="button" part="button" class=${isIcon ? "icon" : nothing} aria-expanded="false"
      aria-label=${name ?? nothing} title=${isIcon ? name : nothing} @click=${onOpenerClick}
      >${label}${!isIcon ? icon("down") : nothing}</button>
    <div class="menu-list" tabindex="-1" hidden>${items}</div>
  </div>`;
}

/**
 * Choosing it closes the menu, and returns the focus to the player.
 * @param {unknown} label
 * @param {() => unknown} action
 * @param {{ hint?: string, isCurrent?: boolean }} [options]
 */
export function menuItem(label, action, { hint, isCurrent } = {}) {
  /** @param {Event} event */
  function choose(event) {
    const element = menuOf(event);
    setOpen(element, false);
    leave(element);
    action();
  }
  return html`<button type="button" class="menu-item" aria-current=${isCurrent ? "true" : nothing}
    @click=${choose}>${label}${hint ? html` <span class="note">${hint}</span>` : nothing}</button>`;
}

/**
 * A choice that leaves the menu open.
 * @param {string} label
 * @param {boolean} isChecked
 * @param {(isChecked: boolean) => unknown} action
 * @param {{ type?: "checkbox" | "radio", isDisabled?: boolean }} [options]
 */
export function menuSwitch(label, isChecked, action, { type = "checkbox", isDisabled } = {}) {
  return html`<label class="menu-item"><input type=${type} .checked=${isChecked}
    ?disabled=${isDisabled} @change=${() => action(!isChecked)}>${label}</label>`;
}

/** @param {string} text */
export function menuHeading(text) {
  return html`<p class="menu-heading note">${text}</p>`;
}

/** @param {Event} event */
const menuOf = ({ target }) =>
  /** @type {Element} */ (/** @type {Element} */ (target).closest(".menu"));

/** @param {Element} element */
const partsOf = (element) => /** @type {HTMLElement[]} */ ([...element.children]);

/**
 * @param {Element} element
 * @param {boolean} isOpen
 */
function setOpen(element, isOpen) {
  const [opener, list] = partsOf(element);
  opener.setAttribute("aria-expanded", String(isOpen));
  // A phone widens its window to hold a list that sticks out, so the window is measured first.
  const screen = [innerWidth, innerHeight];
  list.hidden = !isOpen;
  if (!isOpen) return;
  // Safari doesn't focus a button that is clicked, and losing the focus is what closes the menu.
  opener.focus({ preventScroll: true });
  fit(list, opener, screen);
}

/**
 * In a form the focus stays on the field. Elsewhere it goes back to the player.
 * @param {Element} element A menu that has just closed.
 */
function leave(element) {
  if (element.closest("form")) partsOf(element)[0].focus();
  else returnKeys(element);
}

/**
 * The player around `element`, or a nearer box that scrolls and so would cut a list off.
 * @param {Element | null} element
 * @returns {Element | null}
 */
function containerOf(element) {
  if (!element || element.matches(".stage")) return element;
  const scrolls = getComputedStyle(element).overflowY === "auto";
  return scrolls ? element : containerOf(element.parentElement);
}

/**
 * Opens the list on the side with more room, inside the window and its container.
 * @param {HTMLElement} list
 * @param {HTMLElement} opener
 * @param {number[]} screen
 */
function fit(list, opener, [width, height]) {
  const from = opener.getBoundingClientRect();
  const stage = containerOf(opener)?.getBoundingClientRect();
  const scale = from.width / opener.offsetWidth;
  const [left, right] = [stage?.left ?? MARGIN, stage?.right ?? width - MARGIN];
  const above = from.top - Math.max(stage?.top ?? 0, 0);
  const below = Math.min(stage?.bottom ?? Infinity, height) - from.bottom;
  list.classList.toggle("upward", above > below);
  list.style.maxHeight = `${Math.max(above, below) / scale - MARGIN}px`;
  list.style.maxWidth = `${(right - left) / scale}px`;
  const overhang = (from.left - right) / scale + list.offsetWidth;
  list.style.left = `${-Math.max(overhang, 0)}px`;
}

/** @param {Event} event */
function onOpenerClick(event) {
  const element = menuOf(event);
  const isOpening = partsOf(element)[1].hidden === true;
  setOpen(element, isOpening);
  if (!isOpening) leave(element);
}

/** @param {FocusEvent} event */
function onFocusOut(event) {
  const element = menuOf(event);
  if (!element.contains(/** @type {Node | null} */ (event.relatedTarget))) setOpen(element, false);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const element = menuOf(event);
  const [opener, list] = partsOf(element);
  if (list.hidden || !(event.key === "Escape" || event.key in ARROWS)) return;
  event.preventDefault();
  event.stopPropagation();
  if (event.key === "Escape") {
    setOpen(element, false);
    leave(element);
    return;
  }
  const stops = [opener, ...list.querySelectorAll("a, button:enabled, input:enabled")];
  const at = stops.findIndex((stop) => stop.matches(":focus"));
  /** @type {HTMLElement} */ (stops.at((at + ARROWS[event.key]) % stops.length)).focus();
}
