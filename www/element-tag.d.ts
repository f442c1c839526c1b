// JSDoc cannot add to a global interface, so this one declaration is written by hand.

import type { UndokuPlayer } from "./element.js";

declare global {
  interface HTMLElementTagNameMap {
    "undoku-player": UndokuPlayer;
  }
}
