// Keyboard shortcuts. A player handles them only while it has the focus, and stops their propagation.

/** @typedef {Record<string, () => unknown>} Keys */

/** @type {Record<string, import("../player/attributes.js").Command>} */
const COMMAND_KEYS = {
  " ": "toggle",
  k: "toggle",
  ArrowLeft: "back",
  ArrowRight: "forward",
  Home: "start",
  End: "end",
  n: "next-dead-end",
  p: "previous-dead-end",
  o: "next-solution",
  i: "previous-solution",
  s: "guess-undone",
  w: "costliest-guess",
  l: "next-lane",
  t: "enlarge",
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  0: "zoom-whole",
};

/**
 * @param {(command: import("../player/attributes.js").Command) => unknown} perform
 * @returns {Keys}
 */
export function commandKeys(perform) {
  const pairs = Object.entries(COMMAND_KEYS).map(([key, command]) => [key, () => perform(command)]);
  return Object.fromEntries(pairs);
}

/**
 * Acts on a key, unless the focused control has its own use for it.
 * @param {KeyboardEvent} event
 * @param {Keys} keys
 */
export function handleKey(event, keys) {
  if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const action = Object.hasOwn(keys, key) ? keys[key] : undefined;
  const isNative = isForControl(event);
  if (action || isNative) event.stopPropagation();
  if (!action || isNative) return;
  event.preventDefault();
  action();
}

/** @param {KeyboardEvent} event */
function isForControl(event) {
  const [target] = event.composedPath();
  if (!(target instanceof HTMLElement) || /^(Tab|Escape)$/.test(event.key)) return false;
  const field = "select, textarea, input:not([type=range], [type=checkbox])";
  if (target.isContentEditable || target.matches(field)) return true;
  return target.matches("button, a, summary, [type=checkbox]") && /^( |Enter)$/.test(event.key);
}
