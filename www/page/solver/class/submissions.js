// Finds the submissions among a teacher's files, folders and zips.

import { isClutter } from "../../dropped.js";
import { MAX_CODE_BYTES } from "../protocol.js";

/** @typedef {{ name: string, size: number, read: () => Promise<Blob> }} Entry */

/** A course site's zip may hold a zip from each student. */
const MOST_NESTED_ZIPS = 3;
const MOST_INNER_ZIP_BYTES = 100e6;
const RUNS_HERE = /\.(pyw?|[cm]?js)$/i;

/**
 * @param {File[]} files
 * @param {(zip: Blob) => Promise<Entry[]>} entriesOf
 * @param {AbortSignal} signal
 * @returns {Promise<{ found: (Entry & { fault?: "tooLarge" | "unreadable" })[], skipped: string[] }>}
 *   Each is in the order of its names. `skipped` are the files that hold no code to run.
 */
export async function findSubmissions(files, entriesOf, signal) {
  /** @type {Awaited<ReturnType<typeof findSubmissions>>} */
  const { found, skipped } = { found: [], skipped: [] };

  /** @type {(entry: Entry, depth: number) => Promise<unknown>} */
  async function take(entry, depth) {
    signal.throwIfAborted();
    const { name, size, read } = entry;
    if (name.split("/").some(isClutter)) return;
    if (RUNS_HERE.test(name))
      return found.push(size > MAX_CODE_BYTES ? { ...entry, fault: "tooLarge" } : entry);
    if (!/\.zip$/i.test(name)) return skipped.push(name);
    if (depth > 0 && (size > MOST_INNER_ZIP_BYTES || depth >= MOST_NESTED_ZIPS)) {
      return found.push({ ...entry, fault: "tooLarge" });
    }
    const inside = await read()
      .then(entriesOf)
      .catch(() => {});
    if (!inside) return found.push({ ...entry, fault: "unreadable" });
    // The name of the only zip says nothing about a student.
    const folder = depth === 0 && files.length === 1 ? "" : `${name}/`;
    for (const each of inside) await take({ ...each, name: folder + each.name }, depth + 1);
  }

  for (const file of files) {
    await take(
      { name: file.webkitRelativePath || file.name, size: file.size, read: async () => file },
      0,
    );
  }
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return {
    found: found.sort((one, other) => compare(one.name, other.name)),
    skipped: skipped.sort(compare),
  };
}

/**
 * Two students may hand in the same name. The later one becomes such as `solver (2).py`.
 * @template {{ name: string }} T
 * @param {T[]} entries
 * @param {string[]} taken
 */
export function withOwnNames(entries, taken) {
  const names = new Set(taken);
  return entries.map((entry) => {
    let { name } = entry;
    for (let copy = 2; names.has(name); copy++) name = entry.name.replace(/\.\w+$/, ` (${copy})$&`);
    names.add(name);
    return { ...entry, name };
  });
}
