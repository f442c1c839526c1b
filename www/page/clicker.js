// What a clicker's two keys do to a list of stops.

import { readState } from "../player/attributes.js";
import { readLink } from "./link.js";
import { END } from "./stop.js";
import { VIEWS } from "./views.js";

/** @import { Place } from "./link.js" */
/** @import { Page } from "./page.js" */
/** @import { Stop } from "./stop.js" */

/** The attributes that say where in its run a player stands. */
const POSITION = ["step", "line", "start", "until", "revealed"];

/** @type {Map<string, Place>} */
const places = new Map();

/** @param {Stop} stop */
export function placeOf({ link }) {
  let place = places.get(link);
  if (!place) {
    place = readLink(link).place;
    // A player's snapshot always names these, and a link need not.
    const { puzzle, strategies } = readState(place.player).state;
    place.player = { ...place.player, puzzle, strategies: strategies.join() };
    places.set(link, place);
  }
  return place;
}

/** @param {Place} place */
const runOf = ({ player }) => [player.puzzle, player.strategies, player["all-solutions"]];

/** @param {Place} place What it is about: a screen of Learn, a lesson, a race or another view. */
function subjectOf(place) {
  const { view, lesson, params } = place;
  if (view === "watch") return lesson?.id ?? JSON.stringify(runOf(place));
  return view === "learn" ? `learn ${params.screen}` : view;
}

/** @type {(page: Page, stop: Stop) => boolean} Whether the page shows the stop's subject, at any step. */
export const showsSubject = (page, stop) => subjectOf(page.place) === subjectOf(placeOf(stop));

/** @type {(one: Stop, other: Stop) => boolean} */
function isSameRun(one, other) {
  const [first, second] = [one, other]
    .map(placeOf)
    .map((place) => JSON.stringify([subjectOf(place), runOf(place), place.params.choice]));
  return first === second && VIEWS[placeOf(one).view].hasPlayer === true;
}

/**
 * Above 0 if `one` is further on than `other`: by step, then by line, then by the choice made in Learn.
 * @param {Place} one
 * @param {Place} other
 * @param {number} [end] Any later step counts as this one.
 */
function compare(one, other, end = END) {
  const [first, second] = [one, other].map(({ player, params }) => [
    Math.min(Number(player.step ?? 0), end),
    Number(player.line ?? 0),
    Number(params.choice ?? 0),
  ]);
  return first.map((value, index) => value - second[index]).find(Boolean) ?? 0;
}

/** @type {(page: Page, stop: Stop) => number} Above 0 if the page is past the stop, and below if before it. */
export function offsetFrom(page, stop) {
  const { step, lanes } = page.player.state;
  return compare(page.place, placeOf(stop), lanes.every(({ outcome }) => outcome) ? step : END);
}

/** @type {(from: Stop | undefined, to: Stop | undefined) => boolean} Whether `to` is later in the same run. */
export function leadsTo(from, to) {
  return !!from && !!to && isSameRun(from, to) && compare(placeOf(to), placeOf(from)) > 0;
}

/** @type {(stops: Stop[], index: number) => Stop["via"]} */
export function viaTo(stops, index) {
  return leadsTo(stops[index - 1], stops[index]) ? stops[index].via : undefined;
}

/**
 * Puts a stop on screen. Within a run only what differs is set, so the run isn't counted again,
 * and a panel that the teacher has added stays.
 * @param {Page} page
 * @param {Stop} stop
 * @param {Stop} [left] The stop that was on screen.
 * @param {boolean} [keepsPosition] The player has got there by itself.
 */
export function showStop(page, stop, left, keepsPosition = false) {
  if (!left || !isSameRun(left, stop) || !showsSubject(page, stop)) return page.openStop(stop.link);
  const [before, after] = [left, stop].map((each) => placeOf(each).player);
  const differing = Object.keys({ ...before, ...after }).filter(
    (name) => before[name] !== after[name] && !POSITION.includes(name),
  );
  const names = [...differing, ...(keepsPosition ? ["revealed"] : POSITION)];
  page.player.pause();
  page.player.configure(Object.fromEntries(names.map((name) => [name, after[name]])));
}

/**
 * Acts on one click, at the stop `at` or on the way from it to the next.
 * @param {Page} page
 * @param {Stop[]} stops
 * @param {number} at
 * @param {1 | -1} direction
 * @returns {number | undefined} The stop to show, unless the click has moved the player. It may be
 *   one beyond either end.
 */
export function click(page, stops, at, direction) {
  if (!showsSubject(page, stops[at])) return direction > 0 ? at + 1 : at;
  if (!VIEWS[page.view].hasPlayer) return at + direction;
  return (direction > 0 ? forward : back)(page, stops, at);
}

/** @type {(page: Page, stops: Stop[], at: number) => number | undefined} */
function forward(page, stops, at) {
  const { player } = page;
  const via = viaTo(stops, at + 1);
  if (!via || player.state.playing || offsetFrom(page, stops[at + 1]) >= 0) return at + 1;
  if (via === "step") return stepOnce(player, 1) ? undefined : at + 1;
  const { step } = placeOf(stops[at + 1]).player;
  player.configure({ until: Number(step) < END ? step : undefined });
  player.play();
  return undefined;
}

/** @type {(page: Page, stops: Stop[], at: number) => number | undefined} */
function back(page, stops, at) {
  const { player } = page;
  const isPast = offsetFrom(page, stops[at]) > 0;
  // Whoever has turned to lines, or gone on by them, goes back by them too.
  const isByLine = player.snapshot.pace === "line" && (isPast || !placeOf(stops[at]).player.pace);
  const isByStep = viaTo(stops, isPast ? at + 1 : at) === "step";
  if ((isByLine || isByStep) && stepOnce(player, -1)) return undefined;
  return isPast && leadsTo(stops[at], stops[at + 1]) ? at : at - 1;
}

/** @type {(player: Page["player"], direction: 1 | -1) => boolean} Returns whether it moved. */
function stepOnce(player, direction) {
  const before = player.snapshot;
  // The controls never make a move in an exercise, but a teacher's clicker shows it.
  if (direction > 0 && before.panels?.includes("practice")) player.seek(player.state.step + 1);
  else player.command(direction > 0 ? "forward" : "back");
  const { step, line } = player.snapshot;
  return step !== before.step || line !== before.line;
}

/**
 * Acts on one click among stops that share a subject, and so are told apart by their position.
 * @param {Page} page
 * @param {Stop[]} stops
 * @param {1 | -1} direction
 * @returns {boolean} Whether there was anywhere to go.
 */
export function clickWithin(page, stops, direction) {
  const reached = stops.findLastIndex((stop) => offsetFrom(page, stop) >= 0);
  const at = Math.max(reached, 0);
  const target = click(page, stops, at, direction);
  if (target !== undefined && target in stops) showStop(page, stops[target], stops[at]);
  return target === undefined || target in stops;
}
