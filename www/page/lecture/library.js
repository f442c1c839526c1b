// Finds a lecture by its name, and keeps a teacher's own. A name is that of a built-in lecture,
// `own-ID` for one in this browser, or `sent-DATA` for one that is all in its link, and is never stored.

import en from "../../locales/en/lectures.js";
import zh from "../../locales/zh/lectures.js";
import { pack, unpack } from "../packed.js";
import { loadWork, recallInTab, rememberInTab, saveWork, storedNames } from "../storage.js";
import { BUILT_IN, builtInLecture } from "./built-in.js";
import { readLecture, writeLecture } from "./format.js";

/** @import { Lecture, LectureFault } from "./format.js" */
/** @import { Page } from "../page.js" */

export const STORED = "lecture-";
const [OWN, SENT] = ["own-", "sent-"];
/** Holds the name of the lecture that this tab's screens are added to. */
const TAB_LECTURE = "open-lecture";

/** @type {Map<string, Lecture | LectureFault>} */
const unpacked = new Map();

/** @param {Page} page */
export const wordsOf = (page) => ({ en, zh })[page.language];

/** @param {string} name */
export const isOwn = (name) => name.startsWith(OWN);

export const newId = () => Math.random().toString(36).slice(2);

/** @param {string} name After this, `findLecture` knows it. */
export async function loadLecture(name) {
  if (!name.startsWith(SENT) || unpacked.has(name)) return;
  const lecture = await unpack(name.slice(SENT.length)).then(readLecture, () => undefined);
  unpacked.set(name, lecture ?? "damaged");
}

/**
 * @param {Page} page
 * @param {string} name
 * @returns {Lecture | LectureFault}
 */
export function findLecture(page, name) {
  const builtIn = BUILT_IN.find((each) => each === name);
  if (builtIn) return builtInLecture(builtIn, wordsOf(page));
  return isOwn(name) ? readLecture(loadWork(STORED + name)) : (unpacked.get(name) ?? "missing");
}

/**
 * The name under which any browser can open this lecture.
 * @param {Page} page
 * @param {string} name
 */
export async function sentName(page, name) {
  const lecture = findLecture(page, name);
  return isOwn(name) && typeof lecture !== "string"
    ? SENT + (await pack(writeLecture(lecture)))
    : name;
}

/** Those in this browser, the newest first, deleted ones too. */
export function ownLectures() {
  const found = storedNames(STORED + OWN).flatMap((stored) => {
    const lecture = readLecture(loadWork(stored));
    return typeof lecture === "string" ? [] : { ...lecture, name: stored.slice(STORED.length) };
  });
  return found.sort((one, other) => Number(other.time) - Number(one.time));
}

/**
 * @param {Lecture} lecture
 * @returns {string} The name of a new lecture of one's own, with its title and stops.
 */
export function saveCopy(lecture) {
  const name = OWN + newId();
  saveWork(STORED + name, { ...writeLecture(lecture), time: Date.now() });
  return name;
}

/**
 * Edits what is stored now, and not what this tab last read, so that another tab's edits stay.
 * @param {string} name
 * @param {(lecture: Lecture) => unknown} edit
 */
export function editLecture(name, edit) {
  const lecture = readLecture(loadWork(STORED + name));
  if (typeof lecture === "string") return;
  edit(lecture);
  saveWork(STORED + name, lecture);
}

/** @param {string} name */
export const setOpenLecture = (name) => rememberInTab(TAB_LECTURE, name);

/** The own lecture that this tab last had open, or else the newest. */
export function openLecture() {
  const kept = ownLectures().filter(({ isDeleted }) => !isDeleted);
  return (kept.find(({ name }) => name === recallInTab(TAB_LECTURE)) ?? kept.at(0))?.name;
}
