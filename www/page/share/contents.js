// What Share hands out. The link, its QR code, the tag, the frame and the saved file are all made from
// the one place that `sharedPlace` gives, so an option holds for every one of them.

import { CLASSIC } from "../../player/attributes.js";
import { geometryOf, shapeOf } from "../../replay/shape.js";
import { recall, remember } from "../storage.js";
import { hasKeys, seedOf, seedParams } from "../worksheet/link.js";

/** @import { Attributes } from "../../player/attributes.js" */
/** @import { Place } from "../link.js" */

/** @typedef {"fresh" | "keys"} Option A different puzzle for each reader, or a worksheet's keys. */

const STORED_FRESH = "share-fresh";

/** @type {(player: Attributes, panel: string) => boolean} */
const shows = (player, panel) => player.panels?.split(",").includes(panel) ?? false;

/** @param {Place} place */
export function isExercise({ view, player }) {
  const isOnShow = view === "watch" || view === "learn";
  return isOnShow && (shows(player, "practice") || shows(player, "predict"));
}

/**
 * The option that suits `place`, if any, and whether it starts ticked. Keys never do.
 * @param {Place} place
 * @returns {{ name: Option, isOn: boolean } | undefined}
 */
export function optionFor(place) {
  if (place.view === "worksheet" && hasKeys(place.params)) return { name: "keys", isOn: false };
  if (place.view !== "watch" || !isExercise(place)) return undefined;
  if (!geometryOf(shapeOf(place.player.puzzle ?? CLASSIC)).hasGivens) return undefined;
  return { name: "fresh", isOn: recall(STORED_FRESH) !== undefined };
}

/**
 * Share copies a link as it opens, so a teacher who asked for different puzzles must get them again.
 * @param {{ name: Option, isOn: boolean }} option
 */
export function rememberOption({ name, isOn }) {
  if (name === "fresh") remember(STORED_FRESH, isOn ? "on" : undefined);
}

/**
 * @param {Place} place What is on screen.
 * @param {ReturnType<typeof optionFor>} option
 * @returns {Place}
 */
export function sharedPlace(place, option) {
  const { view, params, player, sudoku = player.puzzle } = place;
  const isOn = option?.isOn ?? false;
  switch (view) {
    case "watch":
    case "learn":
      if (!isExercise(place)) return place;
      return {
        ...place,
        player: withoutProgress(player, isOn),
        isFresh: isOn,
        // A lesson's words are about its own puzzle alone.
        lesson: isOn ? undefined : place.lesson,
      };
    case "solver":
    case "check":
      // They use the race's puzzle. A draft or a row means something only in this browser, and a
      // review may hold code.
      return {
        ...place,
        lesson: undefined,
        player: { puzzle: sudoku },
        params: { ...params, draft: undefined, row: undefined, review: undefined },
      };
    case "lab": {
      const original = params.source === "disguises" ? (params.original ?? sudoku) : undefined;
      return withoutRace(place, { original });
    }
    case "worksheet":
      return withoutRace(place, seedParams(seedOf(params), isOn ? "everyone" : "nobody"));
    case "lectures":
      return withoutRace(place, { outline: undefined });
    case "files":
    case "guide":
      return withoutRace(place, {});
  }
}

/** @type {(place: Place, params: Attributes) => Place} */
function withoutRace(place, params) {
  return { ...place, lesson: undefined, player: {}, params: { ...place.params, ...params } };
}

/**
 * An exercise without the sender's answers. A Predict question stays where the sender stopped, as it
 * may be the very thing to share, unless the reader will get another puzzle.
 * @param {Attributes} player
 * @param {boolean} isFresh
 * @returns {Attributes}
 */
function withoutProgress({ answer, revealed, ...player }, isFresh) {
  if (!isFresh && !shows(player, "practice")) return player;
  const { start = player.step, line, question, ...rest } = player;
  return { ...rest, step: start };
}
