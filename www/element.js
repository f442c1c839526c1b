// The package's `undoku/element` entry. A server has no DOM, and importing it there must not throw.

import { init } from "./engine/load.js";

const Base = /** @type {typeof HTMLElement} */ (globalThis.HTMLElement ?? Object);

export class UndokuPlayer extends Base {
  ready = init();
}

if (globalThis.customElements && !customElements.get("undoku-player")) {
  customElements.define("undoku-player", UndokuPlayer);
}
