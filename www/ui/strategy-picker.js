// The one list of strategies to pick from, as the items of a menu.

import { html } from "lit-html";
import { strategiesFor, suits } from "../replay/shape.js";
import { menuHeading, menuItem, menuSwitch } from "./menu.js";
import { laneWords, PARTS, partWords } from "./strategy-words.js";

/** @import { StrategyInfo } from "#wasm" */
/** @import { Problem } from "../replay/shape.js" */
/** @import { Words } from "../locales/player.js" */

/** The combinations that "Build your own" starts from, where a preset is chosen. */
const NEAREST = { forward: "first-fc", optimized: "mrv", book: "mrv", singles: "mrv" };

/**
 * Picks any one strategy.
 * @param {Words} words
 * @param {string} current
 * @param {(name: string) => void} take
 * @param {Problem} [problem]
 */
export function pickOne(words, current, take, problem = "sudoku") {
  return [
    namedStrategies(words, problem, (name, label, hint) =>
      menuItem(label, () => take(name), { hint, isCurrent: name === current }),
    ),
    menuHeading(words.strategies.menu.build),
    builder(words, current, take, problem),
  ];
}

/**
 * Picks from one to `most`, among the named strategies and any others that are chosen.
 * @param {Words} words
 * @param {string[]} chosen
 * @param {(names: string[]) => void} take
 * @param {number} [most]
 * @param {Problem} [problem]
 */
export function pickSeveral(words, chosen, take, most = Infinity, problem = "sudoku") {
  /** @type {(name: string, label: string) => unknown} */
  const item = (name, label) => {
    const others = chosen.filter((other) => other !== name);
    const isOn = chosen.includes(name);
    return menuSwitch(label, isOn, () => take(isOn ? others : [...chosen, name]), {
      isDisabled: isOn ? others.length === 0 : chosen.length >= most,
    });
  };
  const { presets, menu } = words.strategies;
  const built = [...new Set(chosen)].filter((name) => !(name in presets || name in menu.usual));
  return [
    namedStrategies(words, problem, item),
    built.map((it) => item(it, laneWords(words, it).name)),
  ];
}

/**
 * The presets, and then the textbook's usual combinations.
 * @param {Words} words
 * @param {Problem} problem
 * @param {(name: string, label: string, hint: string) => unknown} item
 */
function namedStrategies(words, problem, item) {
  const { presets, menu } = words.strategies;
  /** @type {<Value>(table: Record<string, Value>) => [string, Value][]} */
  const offered = (table) => Object.entries(table).filter(([name]) => suits(name, problem));
  return [
    offered(presets).map(([name, it]) => item(name, it.name, `${it.rule} · ${it.inTextbook}`)),
    menuHeading(menu.textbook),
    offered(menu.usual).map(([name, it]) => item(name, it, laneWords(words, name).rule)),
  ];
}

/**
 * A row of choices for each part. Choosing one changes that part, and leaves the menu open.
 * @param {Words} words
 * @param {string} current
 * @param {(name: string) => void} take
 * @param {Problem} problem
 */
function builder(words, current, take, problem) {
  const combinations = strategiesFor(problem).filter(({ isPreset }) => !isPreset);
  const start = NEAREST[/** @type {keyof typeof NEAREST} */ (current)] ?? current;
  const base = combinations.find(({ name }) => name === start) ?? combinations[0];
  /** @type {(parts: StrategyInfo) => string} */
  const nameOf = (parts) =>
    (combinations.find((it) => PARTS.every((part) => it[part] === parts[part])) ?? base).name;
  return PARTS.map((part) => {
    const label = words.strategies.menu[part];
    const offered = Object.entries(partWords(words, part)).filter(([value]) =>
      combinations.some((it) => it[part] === value),
    );
    const choices = offered.map(([value, { name }]) => {
      const isOn = base.name === current && base[part] === value;
      return menuSwitch(name, isOn, () => take(nameOf({ ...base, [part]: value })), {
        type: "radio",
      });
    });
    return html`<div class="part" role="radiogroup" aria-label=${label}><b>${label}</b>${choices}</div>`;
  });
}
