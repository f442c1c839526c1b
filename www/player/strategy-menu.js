import { strategyNames } from "../api/strategy.js";
import { laneWords } from "./lane-words.js";
import { menu, menuItem } from "./menu.js";

/**
 * A lane's name, as a menu of the strategies that could take its place.
 * @param {import("./stage.js").Context} context
 * @param {number} lane
 * @param {unknown} label
 */
export function strategyMenu({ session, words, choose }, lane, label) {
  const { strategies } = session.state;
  const items = strategyNames().map((strategy) => {
    const { name, rule } = laneWords(words, strategy);
    const take = () => choose({ strategies: strategies.with(lane, strategy).join() });
    return menuItem(name, take, { hint: rule, isCurrent: strategy === strategies[lane] });
  });
  const name = words.strategyOf(lane + 1, laneWords(words, strategies[lane]).name);
  return menu(label, items, { name, class: "strategy" });
}
