// The page's link: the player's snapshot under the attributes' own names, and the page's few.

import { languageOf } from "../locales/language.js";
import { readState, SNAPSHOT_ATTRIBUTES } from "../player/attributes.js";
import { FIRST_SCREEN } from "./first-screen.js";
import { SCREENS } from "./learn/screens.js";
import { LESSONS } from "./lessons/lessons.js";
import { VIEW_NAMES, VIEWS } from "./views.js";

/** @import { Attributes } from "../player/attributes.js" */

/**
 * All that a link says.
 * @typedef {object} Place
 * @property {import("./views.js").ViewName} view
 * @property {import("./lessons/lessons.js").Lesson} [lesson]
 * @property {{ name: string, stop: number }} [lecture] The one that is being given, and its stop, from 1.
 * @property {boolean} isBare The player alone, for a frame in another site.
 * @property {boolean} [isFresh] Each reader gets a different puzzle in place of the link's.
 * @property {Attributes} params The view's own names.
 * @property {import("../locales/language.js").Language} [lang] Absent unless someone chose it.
 * @property {"light" | "dark"} [theme] The same.
 * @property {Attributes} player The player's snapshot.
 * @property {string} [sudoku] What a view that needs a Sudoku shows. No link names it.
 */

/** A link about a race that names no panels has always opened with the scoreboard. */
const LINK_PANELS = "controls,timeline,why,score";
const PAGE_NAMES = ["lang", "theme", "lesson", "lecture", "stop", "view", "bare", "fresh"];

/**
 * What is wrong with a link is left out and listed, and the rest still opens.
 * @param {string} hash With or without its `#`.
 * @param {boolean} [checksPlayer] The player's attributes can only be checked by a running engine.
 */
export function readLink(hash, checksPlayer = true) {
  const cutAt = /(?:^#?|&)(puzzle|strategies|step|panels)=$/.exec(hash)?.[1];
  const pairs = [...new URLSearchParams(hash.replace(/^#/, ""))]
    .map(([name, value]) => (/^[\d.]{9,}$/.test(name) ? ["puzzle", name] : [name, value]))
    .filter(([name]) => name !== cutAt);
  /** @type {(names: string[]) => Attributes} */
  const only = (names) => Object.fromEntries(pairs.filter(([name]) => names.includes(name)));
  const said = only(PAGE_NAMES);
  const view = VIEW_NAMES.find((name) => name === said.view) ?? "watch";
  const lang = languageOf(said.lang ?? "");
  const theme = /** @type {const} */ (["light", "dark"]).find((name) => name === said.theme);
  const named = LESSONS.find(({ id }) => id === said.lesson);

  const player = only(SNAPSHOT_ATTRIBUTES);
  const { faults, state } = checksPlayer ? readState(player) : { faults: [], state: undefined };
  const unreadText = faults.some(({ attribute }) => attribute === "puzzle") ? player.puzzle : "";
  for (const { attribute = "" } of faults) delete player[attribute];
  // A lesson's words are about its own puzzle alone.
  const isOwnPuzzle = !player.puzzle || !state || state.puzzle === named?.attributes.puzzle;
  const lesson = isOwnPuzzle ? named : undefined;

  const stop = /^[1-9]\d*$/.test(said.stop ?? "") && Number(said.stop);
  const understood = {
    lang,
    lesson,
    stop,
    view: view === said.view,
    theme: theme || said.theme === "auto",
  };
  const known = [...SNAPSHOT_ATTRIBUTES, ...PAGE_NAMES, ...VIEWS[view].params];
  const unknown = [
    ...pairs.flatMap(([name]) => (known.includes(name) ? [] : name)),
    ...Object.entries(understood).flatMap(([name, is]) =>
      said[name] && !is ? `${name}=${said[name]}` : [],
    ),
  ];
  const isBare = said.bare !== undefined;
  const params = only(VIEWS[view].params);
  const screen = view === "learn" ? SCREENS.find(({ id }) => id === params.screen) : undefined;
  /** @type {Place} */
  const place = {
    view,
    lesson,
    lecture: said.lecture ? { name: said.lecture, stop: stop || 1 } : undefined,
    isBare,
    isFresh: said.fresh !== undefined,
    params,
    lang,
    theme,
    player: complete(player, lesson, (screen ?? lesson)?.attributes, isBare),
  };
  return {
    place,
    setsPlayer: Boolean(player.puzzle || screen),
    unknown,
    faults,
    cutAt,
    unreadText,
  };
}

/**
 * Adds what a link leaves unsaid about the player.
 * @param {Attributes} said
 * @param {Place["lesson"]} lesson
 * @param {Attributes | undefined} preset Those of its lesson, or its screen of Learn.
 * @param {boolean} isBare
 */
function complete(said, lesson, preset, isBare) {
  if (Object.keys(said).length === 0 && !preset) return isBare ? {} : FIRST_SCREEN;
  // A link that spells its puzzle out has the last word on what is hidden.
  const player = { panels: isBare ? undefined : LINK_PANELS, ...(!said.puzzle && preset), ...said };
  return { start: impliedStart(player, lesson), ...player };
}

/**
 * A link's step is only where someone had got to, unless it begins a stretch to be played.
 * @param {Attributes} player
 * @param {Place["lesson"]} lesson
 */
function impliedStart({ step = "0", until, loop }, lesson) {
  return until !== undefined || loop !== undefined ? step : (lesson?.attributes.step ?? "0");
}

/**
 * @param {Place} place
 * @returns {string} A hash, with its `#`.
 */
export function writeLink(place) {
  const { view, lesson, lecture, isBare, isFresh, params, lang, theme, player } = place;
  const start = player.start ?? player.step;
  const said = {
    ...player,
    start: start === impliedStart(player, lesson) ? undefined : start,
    ...{ lang, theme, lesson: lesson?.id, view: view === "watch" ? undefined : view },
    ...Object.fromEntries(VIEWS[view].params.map((name) => [name, params[name]])),
    bare: isBare ? "" : undefined,
    fresh: isFresh ? "" : undefined,
    ...{ stop: lecture && String(lecture.stop), lecture: lecture?.name },
  };
  const pairs = Object.entries(said).flatMap(([name, value]) => {
    if (value === undefined) return [];
    // Commas and colons are safe in a hash, and people read these links.
    return value === ""
      ? name
      : `${name}=${encodeURIComponent(value).replace(/%2C|%3A/g, decodeURIComponent)}`;
  });
  return `#${pairs.join("&")}`;
}
