// Switches panels and lanes on and off.

import { playerWords } from "../../locales/player.js";
import { MOST_LANES, PANELS } from "../../player/attributes.js";
import { menu, menuHeading, menuSwitch } from "../../ui/menu.js";
import { pickSeveral } from "../../ui/strategy-picker.js";

/** @import { Page } from "../page.js" */

/** @type {(page: Page, attribute: string) => string[]} */
const listed = (page, attribute) =>
  page.player.snapshot[attribute]?.split(",").filter(Boolean) ?? [];

/** @type {(names: string[], name: string, isOn: boolean) => string} */
const switched = (names, name, isOn) =>
  (isOn ? [...new Set([...names, name])] : names.filter((other) => other !== name)).join();

/**
 * @param {Page} page
 * @param {string} name
 * @param {boolean} isOn
 */
function switchPanel(page, name, isOn) {
  page.player.configure({ panels: switched(listed(page, "panels"), name, isOn) });
  // Outside a lesson, opening the scoreboard also reveals hidden totals.
  if (isOn && name === "score" && !page.state.lesson) page.player.configure({ revealed: "" });
}

/** @param {Page} page */
export function panelsMenu(page) {
  const words = page.words.panels;
  const [panels, lanes] = [listed(page, "panels"), listed(page, "strategies")];
  const names = { ...words.names, ...(!page.hasSudoku && page.words.queens.panels) };
  const offered = PANELS.filter(
    (name) => name !== "steps" && (name !== "tables" || page.hasSudoku || panels.includes(name)),
  );
  const panelSwitches = offered.map((name) =>
    menuSwitch(names[name], panels.includes(name), (isOn) => {
      switchPanel(page, name, isOn);
      if (isOn) page.player.configure({ tab: name });
    }),
  );
  const setLanes = (/** @type {string[]} */ names) =>
    page.player.configure({ strategies: names.join() });
  const laneSwitches = page.state.isReady
    ? pickSeveral(
        playerWords(page.language, page.problem),
        lanes,
        setLanes,
        MOST_LANES,
        page.problem,
      )
    : [];
  return menu(words.title, [panelSwitches, menuHeading(words.lanes), laneSwitches]);
}
