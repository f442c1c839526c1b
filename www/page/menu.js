import { button, h, iconButton, setAttribute, setChildren } from "../player/dom.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowDown: 1, ArrowUp: -1 };

/**
 * A button that opens a list under itself.
 * @param {string} label
 * @param {(close: () => void) => import("../player/dom.js").Child[]} content Made at each opening.
 * @param {string} [icon] A drawing to show in place of the label.
 */
export function menu(label, content, icon) {
  const list = h("div", { class: "menu-list", hidden: true, tabindex: -1 });
  const toggle = () => setOpen(list.hidden === true);
  const opener = icon ? iconButton(icon, label, toggle) : button(label, toggle);
  let isByPointer = false;
  setAttribute(opener, "aria-expanded", "false");
  const element = h("div", { class: "menu", onkeydown, onfocusout }, opener, list);

  /** @param {boolean} isOpen */
  function setOpen(isOpen) {
    if (isOpen) setChildren(list, ...content(close));
    list.hidden = !isOpen;
    setAttribute(opener, "aria-expanded", String(isOpen));
    if (isOpen) document.addEventListener("pointerdown", onPress);
    else document.removeEventListener("pointerdown", onPress);
  }

  function close() {
    // Whoever chose with a pointer expects Space to play, and not to open the menu again.
    if (!isByPointer) opener.focus();
    setOpen(false);
  }

  /** @param {PointerEvent} event */
  function onPress(event) {
    isByPointer = true;
    if (!event.composedPath().includes(element)) setOpen(false);
  }

  /** @param {FocusEvent} event */
  function onfocusout({ relatedTarget }) {
    if (relatedTarget instanceof Node && !element.contains(relatedTarget)) setOpen(false);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    isByPointer = false;
    if (list.hidden || !(event.key === "Escape" || event.key in ARROWS)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "Escape") return close();
    const stops = [opener, ...list.querySelectorAll("button, input:enabled")];
    const at = stops.findIndex((stop) => stop.matches(":focus"));
    const next = stops.at((at + ARROWS[event.key]) % stops.length);
    if (next instanceof HTMLElement) next.focus();
  }

  return element;
}

/**
 * @param {string} label
 * @param {string} hint
 * @param {() => void} action
 */
export function menuItem(label, hint, action) {
  const item = button(label, action, { class: "menu-item" });
  if (hint) item.append(" ", h("span", { class: "note" }, hint));
  return item;
}

/** @param {string} text */
export function menuHeading(text) {
  return h("p", { class: "menu-heading note" }, text);
}
