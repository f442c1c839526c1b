import { strategyNames } from "../../api/strategy.js";
import { PLAYER_WORDS } from "../../locales/player.js";
import { h } from "../../player/dom.js";
import { MOST_LANES, PANELS } from "../../player/settings.js";
import { menu, menuHeading } from "../menu.js";

/**
 * Switches panels and lanes on and off.
 * @param {import("../page.js").Page} page
 */
export function panelsMenu(page) {
  const words = page.words.panels;

  /**
   * @param {"panels" | "strategies"} list
   * @param {string} name
   * @param {string} label
   */
  function option(list, name, label) {
    /** @returns {string[]} */
    const chosen = () => page.session?.settings[list] ?? [];
    const box = h("input", { type: "checkbox", checked: chosen().includes(name) });
    box.addEventListener("change", () => {
      const next = box.checked ? [...chosen(), name] : chosen().filter((other) => other !== name);
      if (list === "panels") page.setAttributes({ panels: next.join() });
      else if (next.length < 1 || next.length > MOST_LANES) box.checked = !box.checked;
      else page.setAttributes({ strategies: next.join(), step: undefined });
    });
    return h("label", { class: "menu-item" }, box, label);
  }

  const element = menu(words.title, () => [
    ...PANELS.map((name) => option("panels", name, words.names[name])),
    menuHeading(words.lanes),
    ...strategyNames().map((name) =>
      option("strategies", name, PLAYER_WORDS[page.language].strategies[name].name),
    ),
  ]);
  element.classList.add("at-end");
  return element;
}
