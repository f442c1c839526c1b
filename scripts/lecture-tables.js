// Writes the lectures' tables in the teacher's guide, in each language. Run it after changing a lecture.

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import en from "../www/locales/en/lectures.js";
import zh from "../www/locales/zh/lectures.js";
import { builtInLecture } from "../www/page/lecture/built-in.js";
import { inRoot } from "./support/paths.js";

export const GUIDES = { "docs/teaching.md": en, "docs/teaching.zh.md": zh };

/** A comment that names a lecture, and the table under it. */
const TABLE = /^(<!-- lecture: (\w+) -->)\r?\n(?:\r?\n(?:\|.*\r?\n)+)?/gm;

/**
 * @param {string} guide
 * @param {typeof en} words
 */
export function withTables(guide, words) {
  return guide.replace(TABLE, (_, comment, name) => {
    const { stop, minute, click } = words.columns;
    const head = [stop, minute, click, words.line, words.note];
    let elapsed = 0;
    const rows = builtInLecture(name, words).stops.map(({ minutes, via, line, note }, index) => {
      elapsed += minutes;
      return [index + 1, elapsed - minutes, words.vias[via ?? "jump"], line, note];
    });
    const lines = [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |\n`);
    return `${comment}\n\n${lines.join("")}`;
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [path, words] of Object.entries(GUIDES)) {
    writeFileSync(inRoot(path), withTables(readFileSync(inRoot(path), "utf8"), words));
  }
}
