// A lecture as it is stored and sent. Teachers keep these for years, so every release reads version 1.

import { VIAS } from "../stop.js";

export const VERSION = 1;

/**
 * @typedef {import("../stop.js").Stop & {
 *   id: string,
 *   line: string,
 *   note: string,
 *   hasQr?: boolean,
 *   isDeleted?: boolean,
 * }} LectureStop The class sees its `line`, and a QR code of its link if it `hasQr`. The `note` is the teacher's.
 */

/** @typedef {{ title: string, stops: LectureStop[], isDeleted?: boolean, time?: number }} Lecture */

/** @typedef {"missing" | "damaged" | "newer"} LectureFault */

/**
 * @param {unknown} data From storage or a link, so it may be anything.
 * @returns {Lecture | LectureFault}
 */
export function readLecture(data) {
  if (data === undefined) return "missing";
  const { version, title, stops } = Object(data);
  if (version > VERSION) return "newer";
  const isWhole =
    version === VERSION && typeof title === "string" && Array.isArray(stops) && stops.every(isStop);
  return isWhole ? /** @type {Lecture} */ (data) : "damaged";
}

/** @param {unknown} stop */
function isStop(stop) {
  const { id, link, line, note, via } = Object(stop);
  const hasTexts = [id, link, line, note].every((text) => typeof text === "string");
  return hasTexts && (via === undefined || VIAS.includes(via));
}

/** @param {Lecture} lecture Those that have not been deleted. */
export const stopsOf = ({ stops }) => stops.filter(({ isDeleted }) => !isDeleted);

/**
 * What a link or a copy carries: nothing that was deleted.
 * @param {Lecture} lecture
 */
export function writeLecture(lecture) {
  const stops = stopsOf(lecture).map(({ link, via, line, note, hasQr }, index) => {
    return { id: String(index), link, via, line, note, hasQr };
  });
  return { version: VERSION, title: lecture.title, stops };
}
