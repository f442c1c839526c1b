/**
 * Each element's session, for the page around it. It is no part of the element's public API.
 * @type {WeakMap<Element, import("./model/session.js").Session>}
 */
export const SESSIONS = new WeakMap();
