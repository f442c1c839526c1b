// Elements are built from nodes, never from markup, so that any text stays text.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => void)>} Props */

/**
 * Makes an element. A function among `props` listens for the event that its key names after `on`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, props = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else setAttribute(element, name, value);
  }
  setChildren(element, ...children);
  return element;
}

/**
 * @param {ParentNode} parent
 * @param {Child[]} children Those that are false or missing are left out.
 */
export function setChildren(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => child || []));
}

/**
 * @param {string} label
 * @param {() => void} action
 * @param {Props} [props]
 */
export function button(label, action, props = {}) {
  return h("button", { type: "button", part: "button", onclick: () => action(), ...props }, label);
}

/**
 * A button that shows a drawing and is named by `label`.
 * @param {string} path An SVG path on a 16×16 square.
 * @param {string} label
 * @param {() => void} action
 */
export function iconButton(path, label, action) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 16 16");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", path);
  const element = button("", action, { class: "icon", "aria-label": label, title: label });
  element.append(svg);
  return element;
}

/**
 * Writes only a change, so that a selection survives and nothing is announced twice.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * `true` sets an empty attribute, and `false` or `undefined` removes it.
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean | undefined} value
 */
export function setAttribute(element, name, value) {
  const text = value === true ? "" : value === false || value === undefined ? null : String(value);
  if (element.getAttribute(name) === text) return;
  if (text === null) element.removeAttribute(name);
  else element.setAttribute(name, text);
}
