// What the table and its CSV say of each submission.

import { rivalOf } from "../wording.js";

/**
 * @typedef {Omit<import("./submissions.js").Entry, "size"> & {
 *   fault?: "tooLarge" | "unreadable" | "undecodable",
 *   isRunning?: boolean, code?: string, result?: import("../result.js").Result }} Row
 *   A `fault` kept it from being run.
 */

/** @typedef {typeof import("../../../locales/en/solver.js").default} Words */

const COLUMNS = /** @type {const} */ ([
  "file",
  "verdict",
  "cause",
  "line",
  "strategy",
  "undos",
  "puzzle",
  "summary",
]);
const ORDER = ["wrong", "unknown", "right", ""];

/**
 * A row that hasn't run has only its file.
 * @param {Row} row
 * @param {Words} words
 */
export function factsOf({ name, fault, result }, words) {
  const { verdict, suspects = [] } = result?.watched ?? {};
  const told = verdict
    ? words.judge.cause(verdict)
    : { title: fault ? words.class.faults[fault] : "", text: "" };
  // A run that was cut short has no count to compare.
  const { review } = (result?.watched?.play?.recorded?.isWhole && result.play) || {};
  const steps = review?.placements ? review : undefined;
  return {
    file: name,
    verdict: verdict?.verdict ?? (fault ? "unknown" : ""),
    cause: verdict?.cause.kind ?? fault ?? "",
    /** @type {number | undefined} */
    line: suspects[0]?.line ?? Object(verdict?.cause).line ?? undefined,
    strategy: steps && rivalOf(steps),
    undos: steps?.undos,
    puzzle: steps?.puzzle,
    title: told.title,
    summary: [told.title, told.text].filter(Boolean).join(". "),
  };
}

/**
 * Rows with the same verdict and cause: the commonest mistake first, and those still to run last.
 * @param {Row[]} rows
 * @param {Words} words
 */
export function groupsOf(rows, words) {
  /** @type {Map<string, (ReturnType<typeof factsOf> & { index: number })[]>} */
  const groups = new Map();
  rows.forEach((row, index) => {
    const facts = { ...factsOf(row, words), index };
    const title =
      Object(words.class.groups)[facts.cause] ??
      words.class.groups[facts.verdict ? "other" : "waiting"];
    groups.set(title, [...(groups.get(title) ?? []), facts]);
  });
  return [...groups].sort(
    ([, one], [, other]) =>
      ORDER.indexOf(one[0].verdict) - ORDER.indexOf(other[0].verdict) || other.length - one.length,
  );
}

/**
 * It starts with a byte order mark, without which Excel misreads names that aren't ASCII.
 * @param {Row[]} rows
 * @param {Words} words
 */
export function csvOf(rows, words) {
  const lines = rows
    .map((row) => factsOf(row, words))
    .map((facts) => COLUMNS.map((name) => field(facts[name])));
  return `\ufeff${[COLUMNS, ...lines].map((line) => `${line.join()}\r\n`).join("")}`;
}

/** @param {string | number | undefined} value */
function field(value) {
  if (typeof value !== "string") return value ?? "";
  // Students name the files, and a spreadsheet would run a name that starts like a formula.
  const text = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
